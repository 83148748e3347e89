# The interface in German. en.yml explains the keys.

date.format: "{day}. {month} {year}"
date.months: Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
number.thousands: "."

nav.home: Über diesen Bericht
nav.evidence: Die Belege
nav.all-chapters: Alle Kapitel
nav.outline: Auf dieser Seite
palette.light: Zu hellen Farben wechseln
palette.dark: Zu dunklen Farben wechseln
palette.auto: Farben des Geräts übernehmen
footer.made: Veröffentlicht mit Anchorpress
search.label: Suche
search.none: Nichts gefunden.
search.count: "Treffer: {count}"
search.more: Weitere anzeigen
search.failed: Der Suchindex konnte nicht geladen werden.

banner.draft: Entwurf.
banner.draft.explained: Diese Ausgabe wurde ohne Rücksicht auf das Ergebnis ihrer Prüfungen erstellt und kann defekte Verweise enthalten.
banner.audience: "Nur für diesen Leserkreis: {audience}."
banner.audience.explained: Die Website hat keine Zugangskontrolle. Wer ihre Adresse oder ihre Dateien hat, kann sie lesen.

kind.chapter: Kapitel
kind.citation: Nachweis
kind.posit: Setzung
kind.assertion: Behauptung
kind.distillate: Destillat
kind.statement: Aussage
kind.source: Quelle
kind.passage: Textstelle
kind.quotation: Zitat
kind.computation: Berechnung
kind.paraphrase: Detail
kind.topic: Thema
kind.term: Begriff
kind.missing: Defekter Verweis

role.assertion: These der Verfassenden
role.posit: eigener Schluss der Verfassenden
role.distillate: Notizen der Verfassenden zu einer Quelle
role.statement: Paraphrase der Verfassenden
role.passage: Wortlaut der Quelle
role.quotation: Wortlaut der Quelle
role.paraphrase: wie die Verfassenden es aus der Quelle notiert haben
role.computation: Ergebnis aus den Daten

status.grounded.label: Verankert
status.grounded.meaning: In Belegen verankert, ohne einen höheren Status erreicht zu haben.
status.validated.label: Validiert
status.validated.meaning: Ein Sprachmodell hat jede Verbindung zu den Belegen als tragend beurteilt.
status.validated.meaning.chapter: Die Form des Kapitels ist geprüft, und ein Sprachmodell hat die Verbindungen unter seinen Behauptungen als tragend beurteilt.
status.verified.label: Verifiziert
status.verified.meaning: Ein Mensch hat es abgenommen, möglicherweise anhand einer Stichprobe.
status.contested.label: Umstritten
status.contested.meaning: Eine andere Behauptung widerspricht; beide werden zusammen gezeigt.
status.superseded.label: Überholt
status.superseded.meaning: Eine neuere Fassung der Quelle ist an seine Stelle getreten.
mark.posit: Setzung
mark.broken: Defekter Verweis
mark.withheld: Zurückgehalten
mark.none: Ohne Status
legend.no-truth: Ein Status sagt, wie weit etwas geprüft wurde, nicht dass es wahr ist.
legend.dates: Die Datumsangaben dazu stammen von den Verfassenden.

standing.checks: "Vermerkte Prüfungen: {checks}."
standing.declared: Die Verfassenden geben „{status}“ an; dieser Status ist nicht erreicht.
check.validation: Form
check.machine-review: Modellprüfung
check.verification: Abnahme
check.quote: Zitate
reason.unknown-status: Der angegebene Status ist dem Format unbekannt.
reason.missing-check: "Eine Prüfung ist nicht vermerkt: {detail}."
reason.stale-check: "Nach einer Prüfung bearbeitet: {detail}."
reason.changed: Ein Text wurde seit seiner Begutachtung geändert.
reason.dead-anchor: Ein Verweis auf die Belege führt ins Leere.
reason.failed-computation: Eine zugrunde liegende Berechnung ist beim Erstellen dieser Ausgabe fehlgeschlagen.
reason.withdrawn: Eine seiner Grundlagen wurde zurückgezogen.
reason.lower-anchor: "Eine seiner Grundlagen hat den Status „{detail}“:"
reason.adverse-verdict: Ein Gutachten hält eine der Verbindungen nicht für voll tragend.

verdict.label: "Urteil zu dieser Verbindung:"
verdict.fully supports: stützt vollständig
verdict.partially supports: stützt teilweise
verdict.overreaches: geht zu weit
verdict.contradicts: widerspricht
verdict.not in the text: steht nicht im Text
reviewer.machine: von einem Modell
reviewer.person: von einem Menschen
reviewer.unknown: von unbekannter Seite
reviewer.named: nach eigener Angabe „{name}“
binding.bound: zu genau diesen Texten abgegeben
binding.changed: zu einem inzwischen geänderten Text abgegeben
binding.unbound: vermerkt, aber nicht an den Text gebunden

withheld.confidential: "Zurückgehalten: Die Quelle ist vertraulich."
withheld.restricted: "Zurückgehalten: Dies wird für den Leserkreis dieser Ausgabe nicht veröffentlicht."
withheld.undisclosed: Der Text wird in dieser Ausgabe nicht veröffentlicht.
withheld.withdrawn: Dieser Text wurde zurückgezogen.
withheld.takedown: "Am {date} zurückgezogen von {by}: {reason}"
missing.explained: Dieser Verweis führt ins Leere und stützt daher nichts.
flag.withheld: zurückgehalten
flag.broken: defekter Verweis

outcome.matched: Beim Erstellen dieser Ausgabe lief das Skript erneut, mit demselben Ergebnis.
outcome.failed: Beim Erstellen dieser Ausgabe lief das Skript erneut und lieferte dieses Ergebnis nicht.
outcome.skipped: Beim Erstellen dieser Ausgabe wurde das Skript nicht erneut ausgeführt.

card.note: Anmerkung {number}
card.close: Schließen
card.sidecar: In den Belegen zeigen
card.other-side: Die Gegenseite
card.nothing: Diese Anmerkung nennt keinen Beleg.
card.whole-source: Genannt ist eine ganze Quelle, keine Stelle darin.
card.uncompared: Der Satz selbst wurde nicht mit dem verglichen, was er anführt.
chain.more.one: Eine weitere
chain.more.other: "{count} weitere"
chain.continued: Zu den Grundlagen
posit.meaning: Die Verfassenden folgern dies selbst und berufen sich dafür auf keine Quelle.
posit.rationale: Begründung
posit.question: Offene Frage

view.label: Ansichten dieses Kapitels
view.text: Text
view.evidence: Belege
view.quotations: Zitate
chapter.help: Zeigen oder tippen Sie auf eine kleine Zahl im Text, um die Belege zu ihrem Satz zu sehen.
chapter.shade: Nach Status färben
chapter.bare: So unterstrichener Text hat keine Fußnote.
chapter.notes: Anmerkungen
chapter.sources.one: Quelle
chapter.sources.other: Quellen
chapter.back: Zurück zum Satz
chapter.uncompared: Der Status einer Anmerkung beschreibt die Belege. Wo kein Urteil zu genau diesem Satz steht, wurde er nicht mit dem verglichen, was er anführt.
chapter.previous: Zurück
chapter.next: Weiter

sidecar.kind: Belege zum Kapitel
sidecar.title: "Belege: {chapter}"
sidecar.intro: Jeder Satz mit Fußnote und alles, worauf er beruht.
sidecar.also: "Auch als Datei:"
sidecar.opening: Anfang
sidecar.empty: Kein Satz dieses Kapitels führt einen Beleg an.
sidecar.given-at: Die ganze Kette steht oben bei Anmerkung {number}.
sidecar.posits: Eigene Schlüsse der Verfassenden
sidecar.references: Quellenverzeichnis
sidecar.source-page: Einzelheiten
quotations.kind: Zitate zum Kapitel
quotations.title: "Zitate: {chapter}"
quotations.intro: Nur der Wortlaut der Quellen, jeweils dort, wo sich das Kapitel zuerst darauf stützt. Paraphrasen und Rechenergebnisse sind weggelassen.
quotations.empty: Dieses Kapitel beruht auf keiner Textstelle und keinem Zitat.

note.beneath: Worauf dies beruht
note.above: Was hierauf beruht
note.supports: Angeführt in
note.more-sentences.one: Ein weiterer Satz
note.more-sentences.other: "{count} weitere Sätze"
note.rest: Außerdem hier genannt
section.statements: Aussagen
section.support: Stützung
section.support.hint: Was jede Aussage nach Darstellung der Verfassenden beiträgt.
section.terms: Begriffe
section.open-questions: Offene Fragen
section.appraisal: Einschätzung
section.appraisal.hint: Die Meinung der Verfassenden über die Quelle, nicht deren Wortlaut.
section.related: Verwandtes
section.other: Weitere Notizen

relation.inverse: "Verweist hierher: {relation}"
relation.in-topic: Themen
relation.in-topic.inverse: Zu diesem Thema
relation.contests: Bestritten durch
relation.contests.inverse: Bestritten durch
relation.superseded-by: Ersetzt durch
relation.superseded-by.inverse: Ersetzt
relation.distils: Quelle
relation.distils.inverse: Notizen der Verfassenden zu dieser Quelle
relation.links-to: Erwähnt
relation.links-to.inverse: Erwähnt in

fact.creator: Urheber
fact.date: Datum
fact.format: Format
fact.identifier: Kennung
fact.scope: Umfang
fact.channel: Bezugsweg
fact.converter: Umgewandelt mit
fact.citation: Zitiert als
fact.checked-against: Abgeglichen mit
fact.quote-checked: Wortlaut geprüft
fact.created: Angelegt
fact.updated: Geändert
fact.part: Teil

source.document: Dokument
source.publication: Publikation
source.data: Datensatz
source.licence: Lizenz
source.no-licence: Keine vermerkt
source.coverage: Abdeckung
source.covered: Aussagen stützen sich auf {anchored} von {blocks} Textstellen
source.shown: Hier veröffentlicht
level.none: Nur die Beschreibung
level.cited: Was der Bericht daraus anführt
level.full: Alles
source.text: Volltext
source.description: Beschreibung
source.outline: Gliederung
source.marked: Ein Balken am Rand kennzeichnet jede Stelle, auf der eine Aussage beruht.
source.dataset: Daten
source.rows: "Gezeigte Zeilen: {shown} von {total}."
source.download: Datensatz herunterladen
source.passages: Angeführte Stellen
source.computations: Berechnungen
source.scripts: Skripte

index.pages: Seiten
index.chapter: Kapitel
index.assertion: Behauptungen
index.assertion.hint: Die Thesen des Berichts, jede mit ihren Belegen.
index.distillate: Destillate
index.distillate.hint: Die Notizen der Verfassenden zu jeder Quelle, als kurze Aussagen in eigenen Worten.
index.source: Quellen
index.source.hint: Die Dokumente, Publikationen und Datensätze, auf denen alles beruht.
index.topic: Themen
index.term: Glossar
index.question: Offene Fragen
index.question.hint: Was die Belege nach Ansicht der Verfassenden noch nicht klären.
index.dispute: Streitpunkte
index.dispute.hint: Behauptungen, die einander widersprechen. Beide Seiten bleiben stehen.
index.finding: Befunde
index.finding.hint: Was die automatischen Prüfungen beim Erstellen dieser Ausgabe gemeldet haben.
index.waiver: Ausnahmen
index.waiver.hint: Befunde, die die Verfassenden hingenommen haben, mit ihren Gründen.
severity.error: Fehler
severity.warning: Warnung
severity.note: Hinweis
finding.line: Zeile {line}
waiver.reason: Grund der Ausnahme

project.kind: Ein Bericht mit seinen Belegen
project.date: Stand {date}
project.all: Alle {count} anzeigen
project.no-chapters: Diese Ausgabe hat keine Kapitel. Ihre Belege lassen sich für sich lesen.
project.floor: Diese Ausgabe enthält nur Kapitel mit dem Status „{status}“ oder einem höheren.
project.left-out.one: Ein Kapitel ist weggelassen.
project.left-out.other: "{count} Kapitel sind weggelassen."
project.layers: Worauf der Bericht beruht
project.layers.hint: Jede Schicht ruht auf der darunter. Setzungen ruhen auf nichts und sind so gekennzeichnet.
project.how: So lesen Sie diese Website
project.how.markers: Eine kleine Zahl in einem Kapitel öffnet die Belege zu den Worten davor, bis hinab zur Quelle. Sätze ohne Zahl berufen sich auf keinen Beleg.
project.how.notes: Jede Seite zeigt, worauf sie beruht und was auf ihr beruht.
project.how.voices: Nur der Wortlaut einer Quelle ist als Zitat gesetzt. Alles andere haben die Verfassenden formuliert.
project.checked: Was geprüft wurde
project.downloads: Downloads
project.build: "Erstellt mit {generator}. Kennung dieser Ausgabe:"
download.bundle: Alle Belege und ihre Verbindungen, für Programme
download.schema: Das Schema dieser Datei
download.digests: Prüfsummen aller Dateien

layer.sentences: Sätze
layer.sentences.hint: Die Stellen der Kapitel, die eine Fußnote tragen.
layer.assertions: Behauptungen
layer.assertions.hint: Thesen, die die Verfassenden aus einer oder mehreren Quellen ziehen.
layer.statements: Aussagen
layer.statements.hint: Was eine einzelne Quelle sagt, in den Worten der Verfassenden.
layer.evidence: Belege
layer.evidence.hint: Der Wortlaut der Quellen und aus ihren Daten berechnete Ergebnisse.
layer.sources: Quellen
layer.sources.hint: Dokumente, Publikationen und Datensätze.
count.marker.one: "{count} Fußnote"
count.marker.other: "{count} Fußnoten"
count.citation.one: "{count} Nachweis"
count.citation.other: "{count} Nachweise"
count.posit.one: "{count} Setzung"
count.posit.other: "{count} Setzungen"
count.assertion.one: "{count} Behauptung"
count.assertion.other: "{count} Behauptungen"
count.statement.one: "{count} Aussage"
count.statement.other: "{count} Aussagen"
count.passage.one: "{count} Textstelle"
count.passage.other: "{count} Textstellen"
count.quotation.one: "{count} Zitat"
count.quotation.other: "{count} Zitate"
count.computation.one: "{count} Berechnung"
count.computation.other: "{count} Berechnungen"
count.source.one: "{count} Quelle"
count.source.other: "{count} Quellen"

established.intro: "Unabhängig von den Vermerken der Verfassenden wurde beim Erstellen dieser Ausgabe festgestellt:"
established.anchors: Jeder Verweis in den Belegketten hat ein Ziel.
established.dead.one: Ein Verweis in den Belegketten führt ins Leere.
established.dead.other: "{count} Verweise in den Belegketten führen ins Leere."
established.matched.one: Eine Berechnung lief erneut und lieferte das angegebene Ergebnis.
established.matched.other: "{count} Berechnungen liefen erneut und lieferten die angegebenen Ergebnisse."
established.failed.one: Eine Berechnung lief erneut und lieferte nicht das angegebene Ergebnis.
established.failed.other: "{count} Berechnungen liefen erneut und lieferten nicht die angegebenen Ergebnisse."
established.skipped.one: Eine Berechnung wurde nicht erneut ausgeführt.
established.skipped.other: "{count} Berechnungen wurden nicht erneut ausgeführt."
established.clean: Die automatischen Prüfungen haben zu dem hier Veröffentlichten keinen Befund.

review.none.one: Zu der einen Verbindung zwischen diesen Schichten ist kein Urteil gespeichert.
review.none.other: Zu keiner der {count} Verbindungen zwischen diesen Schichten ist ein Urteil gespeichert.
review.intro: Begutachtet wird jede Verbindung einzeln, und wer begutachtet, nennt sich selbst. Ein Urteil zählt nur so lange für einen Menschen oder ein Modell, wie es an die jetzigen Texte gebunden ist.
review.link: Verbindung
review.pairs: Insgesamt
review.person: Von Menschen
review.machine: Von Modellen
review.unknown: Von anderen
review.unbound: Nicht gebunden
review.changed: Seither geändert
review.adverse: Mit Einwand
review.scope.chapter: Unter Sätzen
review.scope.assertion: Unter Behauptungen
review.scope.source: Unter Aussagen
