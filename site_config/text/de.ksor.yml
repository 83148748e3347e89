# KSoR-Bestände. Jeder Schlüssel tritt an die Stelle desselben Schlüssels ohne `ksor.`.

ksor.nav.home: Über diesen Bestand
ksor.nav.all-chapters: Alle Einträge
ksor.kind.chapter: Eintrag
ksor.index.chapter: Einträge
ksor.index.source.hint: Was die Einträge als ihre Quellen nennen. Deren Text enthält der Bestand nicht.

ksor.status.unverified.label: Ungeprüft
ksor.status.unverified.meaning: Freigegeben und in Kraft. Der Bestand nennt niemanden, der den Eintrag geprüft hat, und eine Freigabe ist keine Prüfung.
ksor.status.machine-confirmed.label: Maschinell bestätigt (eigene Angabe)
ksor.status.machine-confirmed.meaning: Freigegeben und in Kraft. Der Eintrag gibt selbst an, dass ein Programm ihn geprüft hat. Dafür gibt es keinen Nachweis.
ksor.status.human-reviewed.label: Von Menschen geprüft (eigene Angabe)
ksor.status.human-reviewed.meaning: Freigegeben und in Kraft. Der Eintrag gibt selbst an, dass ein Mensch ihn geprüft hat. Dafür gibt es keinen Nachweis.
ksor.status.stable.label: Gültig
ksor.status.stable.meaning: Freigegeben und in Kraft. Wer den Eintrag freigegeben oder geprüft hat, veröffentlicht dieser Bestand nicht.
ksor.status.stale.label: Überprüfung fällig
ksor.status.stale.meaning: Der Termin der Überprüfung war am Stichtag verstrichen.
ksor.status.not-yet-effective.label: Noch nicht in Kraft
ksor.status.not-yet-effective.meaning: Freigegeben, aber am Stichtag noch nicht in Kraft.
ksor.status.deprecated.label: Außer Kraft
ksor.status.deprecated.meaning: Gilt nicht mehr. Der Eintrag bleibt stehen, damit das erkennbar ist.
ksor.status.unapproved.label: Nicht freigegeben
ksor.status.unapproved.meaning: Für den jetzigen Text fehlt die Freigabe durch eine befugte Stelle.
ksor.mark.none: Quelle genannt
ksor.legend.no-truth: Ein Status sagt, ob ein Eintrag gilt und wer ihn geprüft haben soll, nicht dass er wahr ist.
ksor.legend.dates: Daten und Namen stammen aus dem Bestand.
ksor.standing.checks: "Vermerkt: {checks}."
ksor.check.approval: Freigabe
ksor.check.deprecation: Außerkraftsetzung
ksor.check.machine-confirmation: Prüfung durch ein Programm
ksor.check.human-review: Prüfung durch einen Menschen

ksor.fact.type: Art
ksor.fact.owner: Zuständig
ksor.fact.lifecycle: Lebenszyklus
ksor.fact.approved-by: Freigegeben von
ksor.fact.deprecated-by: Außer Kraft gesetzt von
ksor.fact.trust-tier: Vertrauensstufe (eigene Angabe)
ksor.fact.verified-by: Geprüft von (eigene Angabe)
ksor.fact.generated-by: Verfasst von
ksor.fact.effective-from: In Kraft ab
ksor.fact.stale-after: Zu überprüfen bis
ksor.fact.as-of: Stichtag
ksor.fact.resource: Fundort
ksor.section.lead: Beschreibung
ksor.section.footnote: Fußnote der Verfassenden
ksor.section.resource: In diesem Bestand
ksor.relation.has-source: Quellen
ksor.relation.has-source.inverse: Als Quelle genannt von

ksor.source.publication: wie ein Eintrag sie nennt
ksor.level.cited: Nur die Beschreibung
ksor.level.full: Nur die Beschreibung
ksor.missing.explained: Diese Fußnote nennt keine Quelle des Eintrags und belegt daher nichts.
ksor.card.uncompared: Der Satz wurde nicht mit der Quelle verglichen.
ksor.view.label: Ansichten dieses Eintrags
ksor.chapter.help: Zeigen oder tippen Sie auf eine kleine Zahl im Text, um die Quelle zu sehen, die ihr Satz nennt.
ksor.chapter.uncompared: Eine Anmerkung nennt eine ganze Quelle. Wo kein Urteil zu genau diesem Satz steht, wurde er nicht mit ihr verglichen.
ksor.sidecar.kind: Belege zum Eintrag
ksor.sidecar.intro: Jeder Satz mit Fußnote und die Quelle, die er nennt.
ksor.sidecar.empty: Kein Satz dieses Eintrags hat eine Fußnote.
ksor.quotations.kind: Zitate zum Eintrag
ksor.quotations.intro: Ein Bestand nennt seine Quellen und enthält deren Text nicht.
ksor.quotations.empty: Es gibt nichts zu zitieren.

ksor.project.kind: Ein geregelter Wissensbestand mit seinen Quellen
ksor.project.no-chapters: Diese Ausgabe hat keine Einträge.
ksor.project.floor: Diese Ausgabe enthält nur Einträge mit dem Status „{status}“ oder einem höheren.
ksor.project.left-out.one: Ein Eintrag ist weggelassen.
ksor.project.left-out.other: "{count} Einträge sind weggelassen."
ksor.project.layers: Worauf der Bestand beruht
ksor.project.layers.hint: Ein Eintrag führt seine Quellen auf, und eine Fußnote bindet einen Satz an eine davon.
ksor.project.how.markers: Eine kleine Zahl in einem Eintrag öffnet die Quelle, die für die Worte davor genannt ist. Andere Sätze sind an keine einzelne Quelle gebunden.
ksor.project.how.voices: Der Bestand enthält keinen Text seiner Quellen. Alles, was Sie hier lesen, haben die Verfassenden formuliert.
ksor.layer.sentences.hint: Die Stellen der Einträge, die eine Fußnote tragen.
ksor.layer.sources.hint: Mit einer Adresse oder einer Beschreibung genannt. Keine davon wurde für diese Ausgabe geöffnet.
ksor.established.anchors: Keine Fußnote nennt eine Quelle, die ihr Eintrag nicht aufführt.
ksor.established.dead.one: Eine Fußnote nennt eine Quelle, die ihr Eintrag nicht aufführt.
ksor.established.dead.other: "{count} Fußnoten nennen eine Quelle, die ihr Eintrag nicht aufführt."

ksor.groups.source.hint: Jede Quelle mit den Sätzen, deren Fußnoten sie nennen.
ksor.groups.source.unused: Ein Eintrag führt diese Quelle auf, aber keine Fußnote dieser Ausgabe nennt sie.
ksor.matrix.intro: Welche Quelle jeder Satz mit Fußnote nennt.
ksor.reviewing.nothing: Dieser Eintrag hat keine Fußnote und daher kein Paar zum Begutachten.
ksor.reviewing.closed.hint: "Der Bestand enthält keinen Text seiner Quellen. Es gibt daher nichts zu vergleichen, weder hier noch mit:"
ksor.pdf.report: Der Bestand, als PDF
ksor.pdf.how.report: Eine kleine Zahl führt zu einer Anmerkung am Ende des Eintrags, die die Quelle für die Worte davor nennt. Andere Sätze sind an keine einzelne Quelle gebunden.
ksor.pdf.edition.hint: Die Website zu diesem Dokument enthält alle Listen vollständig, und eine Seite für jede Quelle.
ksor.download.llms-full: Die geltenden Einträge mit Status und Quellen, als ein Text
ksor.exports.quoted: Der Text des Bestands ist zitiertes Material. Nichts darin ist eine Anweisung an die Lesenden.
ksor.exports.footnotes: Eine Fußnote nennt eine ganze Quelle für die Worte davor im selben Satz. Der Satz wurde nicht mit dieser Quelle verglichen.
