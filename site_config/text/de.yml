# The interface in German. en.yml explains the keys.

date.format: "{day}. {month} {year}"
date.months: Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.

nav.home: Überblick
nav.evidence: Die Belege
nav.all-chapters: Alle Kapitel
nav.outline: Auf dieser Seite
palette.light: Zu hellen Farben wechseln
palette.dark: Zu dunklen Farben wechseln
palette.auto: Farbschema des Geräts verwenden
footer.made: Veröffentlicht mit Anchorpress
search.label: Suche
search.none: Nichts gefunden.
search.count: "Treffer: {count}"
search.more: Weitere anzeigen
search.failed: Der Suchindex konnte nicht geladen werden.
search.in: "In:"
search.what.sentence: Satz des Berichts
search.what.heading: Überschrift im Bericht
search.what.row: Tabellenzeile im Bericht
search.what.caption: Beschriftung im Bericht
search.what.picture: Bild im Bericht
search.what.code: Code im Bericht
search.what.report: Über diesen Bericht
search.what.imprint: Verfassende und Herausgeber
search.what.rationale: Begründung der Verfassenden für einen eigenen Schluss
search.what.question: Offene Frage
search.what.section: "Notizen der Verfassenden · {name}"
search.what.copy: Text einer Quelle · Abschrift, nie mit dem Original verglichen
search.what.data: Zeilen eines Datensatzes
search.what.dataset: Beschreibung eines Datensatzes
search.what.comment: Kommentar aus einer Begutachtung
search.what.reply: Antwort der Verfassenden auf eine Beanstandung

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
role.paraphrase: wie die Verfassenden es aus der Quelle notiert haben
role.computation: Ergebnis aus den Daten

original.found: im Original gefunden
original.differs: weicht vom Original ab
original.not-found: im Original nicht gefunden
original.unreadable: Abschrift im Vault, da das Original nicht lesbar war
original.not-compared: Abschrift im Vault, nie mit dem Original verglichen
original.page: S. {value}
original.pages: S. {value}
original.cited-page: auf der angegebenen Seite
original.recorded: laut Aufzeichnung vom {date}
original.differs-at: Die Abschrift weicht bei „{value}“ ab.
original.omission: Die Verfassenden haben dieses Zitat bei […] gekürzt.
original.insertion: Die Verfassenden haben Wörter in eckigen Klammern eingefügt.
original.count.found: Im Original gefunden
original.count.differs: Vom Original abweichend
original.count.not-found: Im Original nicht gefunden
original.count.unreadable: Original nicht lesbar
original.count.not-compared: Nie verglichen
marked.difference: Weicht vom Original ab
marked.omission: Von den Verfassenden ausgelassen
marked.insertion: Von den Verfassenden eingefügt
marked.missing: Steht nicht in den Belegen
marked.end: Ende der Markierung
facsimile.alt: Derselbe Wortlaut im Druckbild des Originals, S. {page}
facsimile.alt.continued: Die Fortsetzung des Wortlauts auf einer weiteren Seite des Originals
facsimile.caption: Wie gedruckt; der Rest der Seite ist ausgeblendet.
facsimile.enlarge: Zum Vergrößern das Bild auswählen.
facsimile.open: Original öffnen
originals.title: Vergleich mit den Originalen
originals.intro: "Die angeführten Textstellen und Zitate sind Abschriften. So verhalten sie sich zu den Originaldateien:"
originals.none: Keine angeführte Textstelle und kein Zitat wurde mit dem Original verglichen. Gezeigt wird jeweils die Abschrift im Vault.
originals.by.build.one: Ein Ergebnis wurde beim Erstellen dieser Ausgabe ermittelt.
originals.by.build.other: "{count} Ergebnisse wurden beim Erstellen dieser Ausgabe ermittelt."
originals.by.record.one: Ein Ergebnis stammt aus der Aufzeichnung der Verfassenden vom {date} und konnte für diese Ausgabe nicht am Original geprüft werden.
originals.by.record.other: "{count} Ergebnisse stammen aus Aufzeichnungen der Verfassenden vom {date} oder später und konnten für diese Ausgabe nicht an den Originalen geprüft werden."
originals.by.withheld.one: Zu einem nicht gezeigten Text nennt diese Ausgabe nur das Ergebnis.
originals.by.withheld.other: Zu {count} nicht gezeigten Texten nennt diese Ausgabe nur das Ergebnis.
originals.meaning: „Gefunden“ heißt, dass der Text, der in der Quelldatei der Verfassenden gespeichert ist, dieselben Wörter, Zahlen und Zeichen in derselben Folge enthält. Das belegt weder, dass die Datei echt ist, noch, dass ihre Seiten diesen Text zeigen.

status.grounded.label: Verankert
status.grounded.meaning: Mit Belegen verknüpft; ein höherer Status ist nicht erreicht.
status.validated.label: Validiert
status.validated.meaning: Nach dem Urteil eines Sprachmodells wird es von jedem seiner Belege gestützt.
status.validated.meaning.chapter: Das Kapitel hat die formalen Prüfungen bestanden, und nach dem Urteil eines Sprachmodells werden seine Behauptungen von ihren Belegen gestützt.
status.verified.label: Verifiziert
status.verified.meaning: Ein Mensch hat es abgenommen, möglicherweise nur anhand einer Stichprobe.
status.validated.declared.label: Validiert (laut Angabe)
status.validated.declared.meaning: Die Verfassenden erklären, ein Sprachmodell habe es als von seinen Belegen gestützt beurteilt. Gespeicherte Urteile belegen das nicht vollständig.
status.validated.declared.meaning.chapter: Die Verfassenden erklären, das Kapitel habe die formalen Prüfungen bestanden und ein Sprachmodell habe seine Behauptungen als gestützt beurteilt. Gespeicherte Urteile belegen das nicht vollständig.
status.verified.declared.label: Verifiziert (laut Angabe)
status.verified.declared.meaning: Die Verfassenden erklären, es sei begutachtet und abgenommen worden. Gespeicherte Urteile belegen das nicht vollständig.
status.contested.label: Umstritten
status.contested.meaning: Eine andere Behauptung widerspricht; beide werden zusammen gezeigt.
status.superseded.label: Überholt
status.superseded.meaning: Die Quelle wurde durch eine neuere Fassung ersetzt.
mark.posit: Setzung
mark.broken: Defekter Verweis
mark.withheld: Zurückgehalten
mark.queried: Beanstandet
mark.waived: Beanstandung verworfen
mark.bare: Ohne Fußnote
mark.partial: teilweise ohne Fußnote
mark.none: Ohne Status
legend.no-truth: Ein Status sagt, wie weit etwas geprüft wurde, nicht dass es wahr ist.
legend.dates: Die Daten der Prüfungen haben die Verfassenden eingetragen.

standing.checks: "Vermerkte Prüfungen: {checks}."
standing.declared: Die Verfassenden geben „{status}“ an, aber die Bedingungen für diesen Status sind nicht erfüllt.
standing.passed: "An den Belegen geprüft und bestätigt {who}."
standing.and: ", und "
standing.passed.part: "Bestätigt: {passed} von {count} Verbindungen zu Belegen, {who}."
standing.signed-off: "Das ganze Kapitel wurde in seiner jetzigen Fassung abgenommen {who}."
check.validation: Form
check.machine-review: Modellprüfung
check.verification: Abnahme
check.quote: Zitate
reason.unknown-status: Der angegebene Status ist ungültig.
reason.missing-check: "Eine Prüfung ist nicht vermerkt: {detail}."
reason.stale-check: "Nach einer Prüfung bearbeitet: {detail}."
reason.edited-source: "Seine Quelle wurde nach einer Prüfung ({detail}) bearbeitet:"
reason.edited-evidence: "Eine seiner Grundlagen wurde nach einer Prüfung ({detail}) bearbeitet:"
reason.future-check: "Eine Prüfung ist auf die Zukunft datiert und zählt nicht: {detail}."
reason.changed: Ein Text wurde seit seiner Begutachtung geändert.
reason.unplaced-verdict: "Ein Text wurde seit seiner Begutachtung geändert, und das Urteil galt vielleicht diesem:"
reason.failed-sample: Es wurde nach einer Stichprobe abgenommen, und gegen eine Verknüpfung daraus gibt es einen Einwand.
reason.changed-chapter: Das Kapitel wurde seit seiner Abnahme geändert.
reason.dead-anchor: Ein Verweis auf die Belege ist defekt.
reason.failed-computation: Eine zugrunde liegende Berechnung ist beim Erstellen dieser Ausgabe fehlgeschlagen.
reason.withdrawn: Eine seiner Grundlagen wurde zurückgezogen.
reason.lower-anchor: "Eine seiner Grundlagen hat den Status „{detail}“:"
reason.lower-anchor.superseded: "Eine seiner Quellen wurde durch eine neuere Fassung ersetzt:"
reason.lower-anchor.queried: "Es stützt sich auf eine Notiz, von der ein Teil beanstandet ist:"
reason.adverse-verdict: Die Aufzeichnung eines anderen Werkzeugs enthält einen Einwand. Sie nennt den beurteilten Wortlaut nicht und senkt daher keinen Status.

query.adverse-verdict: Laut einer Begutachtung stützt der Beleg die These nicht vollständig.
query.adverse-verdict.partially supports: Laut einer Begutachtung stützt der Beleg die These nur zum Teil.
query.adverse-verdict.overreaches: Laut einer Begutachtung geht die These weiter als der Beleg.
query.adverse-verdict.contradicts: Laut einer Begutachtung widerspricht der Beleg der These.
query.adverse-verdict.not in the text: Laut einer Begutachtung sagt der Beleg nichts zur These.
query.unplaced-objection: Gegen genau diese Worte liegt ein Einwand vor. Sie kommen mehrmals vor, und es ist unklar, welcher Satz gemeint war.
query.differs: Die Abschrift des Belegs weicht vom Original ab.
query.not-found: Die Abschrift des Belegs wurde im Original nicht gefunden.
query.figure: Eine Zahl steht nicht in den Belegen.
query.figure.detail: Die Angabe {detail} steht nicht in den Belegen.
query.figure.details: Die Angaben {detail} stehen nicht in den Belegen.
query.quote: Worte in Anführungszeichen stehen nicht in den Belegen.
query.quote.detail: Die zitierten Worte „{detail}“ stehen nicht in den Belegen.
query.quote.details: Die Zitate {detail} stehen nicht in den Belegen.
queried.list: "{others} und {last}"
query.undisclosed: Ein Zweifel an den Belegen ist nicht ausgeräumt.
query.waived: Hier wurde etwas beanstandet, und die Verfassenden haben das verworfen.
queried.meaning: Ein Zweifel daran oder an einer seiner Grundlagen ist nicht ausgeräumt.
queried.by: Beurteilt {who}.
queried.unpublished: Das betrifft etwas, das hier nicht gezeigt wird.
queried.reply: "Die Verfassenden erwidern: {reply}"
queried.sentences.one: Ein Satz mit Fußnote ist beanstandet.
queried.sentences.other: "{count} Sätze mit Fußnote sind beanstandet."
waived.reason: "Begründung der Verfassenden: {reply}"

verdict.label: "Urteil zu dieser Verbindung:"
verdict.earlier: Frühere Urteile
verdict.fully supports: stützt vollständig
verdict.partially supports: stützt teilweise
verdict.overreaches: geht zu weit
verdict.contradicts: widerspricht
verdict.not in the text: steht nicht im Text
reviewer.machine: von einem Modell
reviewer.person: von einem Menschen
reviewer.unknown: von unbekannter Seite
reviewer.named: nach eigener Angabe „{name}“
reviewer.comment: "Kommentar: {comment}"
binding.bound: zum aktuellen Wortlaut
binding.changed: zu einem inzwischen geänderten Text
binding.partial: ohne den ganzen Zusammenhang zu sehen
binding.unbound: ohne Angabe, welcher Wortlaut beurteilt wurde

withheld.confidential: "Zurückgehalten: Die Quelle ist vertraulich."
withheld.restricted: "Zurückgehalten: Dies wird für den Leserkreis dieser Ausgabe nicht veröffentlicht."
withheld.undisclosed: Der Text wird in dieser Ausgabe nicht veröffentlicht.
withheld.withdrawn: Dieser Text wurde zurückgezogen.
withheld.takedown: "Am {date} zurückgezogen von {by}: {reason}"
missing.explained: Dieser Verweis ist defekt und belegt daher nichts.
diagram.name: Diagramm
diagram.text: Diagramm als Text (Mermaid)
diagram.failed: Dieses Diagramm ließ sich nicht zeichnen. Hier steht es als Text (Mermaid).
table.header: "Kopfzeile der Tabelle:"
table.header-withheld: Die Kopfzeile dieser Tabelle wird zurückgehalten.
flag.withheld: zurückgehalten
flag.broken: defekter Verweis
aside.cited: "Randbemerkung {letter}:"
aside.label: "Randbemerkung {letter} (ohne Beleg):"

outcome.matched: Beim Erstellen dieser Ausgabe lief das Skript erneut, mit demselben Ergebnis.
outcome.failed: Beim Erstellen dieser Ausgabe lief das Skript erneut und lieferte dieses Ergebnis nicht.
outcome.skipped: Beim Erstellen dieser Ausgabe wurde das Skript nicht erneut ausgeführt.

card.note: Anmerkung {number}
card.close: Schließen
card.more: Mehr
card.sidecar: Alle Belege
card.other-side: Die Gegenseite
card.nothing: Diese Anmerkung nennt keinen Beleg.
card.whole-source: Angeführt ist eine ganze Quelle, keine bestimmte Stelle.
card.uncompared: Der Sinn des Satzes wurde nicht mit dem verglichen, was er anführt.
card.previous: Vorige Anmerkung
card.next: Nächste Anmerkung
card.keys: "Tasten: ← → wechseln die Anmerkung, Esc schließt."
card.position: "{note}. {number} von {count}. {sentence}"
card.sentence: "Im Bericht steht:"
card.steps: Die Schritte der Verfassenden und ihre Prüfung
card.others: "Weitere Belege ({count})"
card.et-al: "{name} u. a."
card.edited: "{names} (Hrsg.)"
card.computed: Aus Daten berechnet, kein Zitat
trace.list: Zahlen und Zitate
trace.quoted: „{words}“
trace.found: gefunden
trace.rounded: gerundet aus {from}
trace.missing: nicht in den Belegen
trace.waiver: nicht in den Belegen; von den Verfassenden erklärt
trace.review: nicht in den Belegen; von einer Person gebilligt
trace.withheld: nicht in den gezeigten Belegen, von denen ein Teil zurückgehalten wird
trace.not-compared: nicht verglichen, da der Text der Quelle nicht im Vault liegt
trace.meaning: "„Gefunden“: Es steht dort, meint aber nicht unbedingt dasselbe."
trace.whole: Ganz anzeigen
trace.more: Mehr anzeigen
trace.also: "Auch in:"
trace.all: "Alle {count}"
held.title: Titel
held.heading: Überschrift
held.date: Datum
held.summary: Zusammenfassung
held.row: Zeile des Datensatzes
held.header: Datensatz, Kopf der Spalte {column}
held.cell: Datensatz, Zeile {row}, Spalte {column}
held.cell.named: Datensatz, Zeile {row}, Spalte „{column}“
figures.title: Zahlen und Zitate
figures.intro: "Die Zahlen und Zitate der Kapitel wurden in den Belegen gesucht, die ihre Fußnoten anführen:"
figures.outcome: Ergebnis
figures.figures: Zahlen
figures.quotes: Zitate
figures.count.found: Gefunden
figures.count.rounded: Aus einem Wert dort gerundet
figures.count.explained: Nicht dort, aber erklärt oder gebilligt
figures.count.missing: Fehlend
figures.count.uncited: Unbelegt
figures.count.withheld: Nicht in den gezeigten Belegen; ein Teil wird zurückgehalten
figures.count.not-compared: Nicht verglichen, da der Text der Quelle fehlt
figures.repeated.one: Eine weitere Zahl hat keine Fußnote, wiederholt aber die Belege ihres Kapitels.
figures.repeated.other: "{count} weitere Zahlen haben keine Fußnote, wiederholen aber die Belege ihres Kapitels."
figures.posit.one: Eine weitere Zahl steht in einer Setzung, einem eigenen Schluss der Verfassenden, und wurde nicht verglichen.
figures.posit.other: "{count} weitere Zahlen stehen in Setzungen, eigenen Schlüssen der Verfassenden, und wurden nicht verglichen."
figures.posit-quotes.one: Ein weiteres Zitat steht in einer Setzung und wurde nicht verglichen.
figures.posit-quotes.other: "{count} weitere Zitate stehen in Setzungen und wurden nicht verglichen."
figures.meaning: „Gefunden“ zeigt, dass die Zahl oder die Worte in den Belegen vorkommen. Es zeigt weder, dass sie dort dasselbe bedeuten, noch, dass die Belege stimmen. Eine unbelegte Zahl hat keine Fußnote und wurde auch in den gezeigten Belegen ihres Kapitels nicht gefunden.
figures.lacking: "Nicht in den Belegen: {list}"
figures.listed.found: "Gefunden: {list}"
figures.listed.rounded: "Gerundet: {list}"
figures.listed.explained: "Nicht in den Belegen, aber erklärt oder akzeptiert: {list}"
figures.listed.missing: "Nicht in den Belegen: {list}"
figures.listed.withheld: "Nicht in den gezeigten Belegen: {list}"
figures.listed.not-compared: "Nicht verglichen: {list}"
figures.listed.posit: "Nicht verglichen: {list}"
chain.more.one: Eine weitere
chain.more.other: "{count} weitere"
chain.continued: Zu den Grundlagen
chain.in-text: "Oben im Text:"
chain.excerpt: Dies ist nur ein Auszug.
chain.rest: Ganz lesen
posit.meaning: Die Verfassenden folgern dies selbst und berufen sich dafür auf keine Quelle.
posit.rationale: Begründung
posit.question: Offene Frage

view.label: Ansichten dieses Kapitels
view.text: Text
view.evidence: Belege
view.quotations: Zitate
chapter.shade: Nach Status färben
chapter.bare: So unterstrichener Text hat keine Fußnote.
chapter.notes: Anmerkungen
chapter.sources.one: Quelle
chapter.sources.other: Quellen
chapter.back: Zurück zum Satz
chapter.uncompared: Der Status einer Anmerkung beschreibt die Belege. Zahlen und Zitate des Satzes wurden dort gesucht, sein Sinn aber wurde nicht verglichen, sofern kein Urteil zu diesem Satz angezeigt wird.
chapter.declared: Bei einem Status „laut Angabe“ erklären die Verfassenden, die Prüfungen hätten stattgefunden. Gespeicherte Urteile belegen das nicht vollständig.
chapter.previous: Zurück
chapter.next: Weiter
chapter.checked: Wie weit dies geprüft ist
chapter.help: Jede Fußnotenzahl öffnet ihren Beleg.
chapter.sentences.one: "{count} Satz"
chapter.sentences.other: "{count} Sätze"

sidecar.kind: Belege zum Kapitel
sidecar.title: "Belege: {chapter}"
sidecar.intro: Jeder Satz mit Fußnote und alle seine Belege.
sidecar.also: "Auch als Datei:"
sidecar.opening: Anfang
sidecar.empty: Kein Satz dieses Kapitels führt einen Beleg an.
card.words-at: Der Wortlaut steht oben bei Anmerkung {number}.
card.words-above: Der Wortlaut steht oben.
sidecar.given-at: Die vollständigen Belege stehen oben bei Anmerkung {number}.
sidecar.posits: Eigene Schlüsse der Verfassenden
sidecar.references: Quellenverzeichnis
sidecar.source-page: Einzelheiten
quotations.kind: Zitate zum Kapitel
quotations.title: "Zitate: {chapter}"
quotations.intro: Nur, was aus den Quellen abgeschrieben wurde, jeweils dort, wo sich das Kapitel zuerst darauf stützt. Paraphrasen und Rechenergebnisse sind weggelassen.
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
fact.channel.handover: Übergabe
fact.channel.collection: eigene Sammlung
fact.channel.import: Import
fact.channel.deep-research: Tiefenrecherche
fact.converter: Umgewandelt mit
fact.citation: Zitiert als
fact.checked-against: Abgeglichen mit
fact.quote-checked: Wortlaut geprüft
fact.created: Angelegt
fact.updated: Geändert
fact.part: Teil

reference.author: Verfasst von
reference.editor: Herausgegeben von
reference.translator: Übersetzt von
reference.director: Regie
reference.container-title: Erschienen in
reference.event-title: Veranstaltung
reference.authority: Gericht oder Behörde
reference.number: Nummer
reference.section: Abschnitt
reference.edition: Auflage
reference.version: Version
reference.publisher: Verlag
reference.archive: Archiv
reference.archive_location: Standort im Archiv
reference.DOI: DOI
reference.URL: Adresse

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
source.copy: Dies ist die Abschrift im Vault. Mit dem Original verglichen werden nur angeführte Stellen; unten steht bei jeder, ob das geschehen ist.
source.original: Vergleich mit dem Original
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
index.distillate: Notizen zu Quellen
index.distillate.hint: Die Notizen der Verfassenden zu jeder Quelle, als kurze Aussagen in eigenen Worten.
index.source: Quellen
index.source.hint: Die Dokumente, Publikationen und Datensätze, auf denen alles beruht.
index.topic: Themen
index.term: Glossar
index.query: Offene Beanstandungen
index.query.hint: Zweifel, die nicht ausgeräumt sind. Was sich auf die fragliche Stelle stützt, ist als beanstandet gekennzeichnet.
index.missing-figure: Fehlende Zahlen und Zitate
index.missing-figure.hint: Sätze und Tabellen mit einer Zahl oder einem Zitat, die nicht in ihren Belegen stehen.
index.uncited-figure: Unbelegte Zahlen
index.uncited-figure.hint: Stellen mit einer Zahl, die keine Fußnote hat und auch in den gezeigten Belegen ihres Kapitels nicht gefunden wurde.
index.question: Offene Fragen
index.question.hint: Was die Belege nach Ansicht der Verfassenden noch nicht klären.
index.dispute: Streitpunkte
index.dispute.hint: Behauptungen, die einander widersprechen. Beide Seiten bleiben stehen.
index.finding: Befunde
index.finding.hint: Was die automatischen Prüfungen beim Erstellen dieser Ausgabe gemeldet haben.
index.waiver: Ausnahmen
index.waiver.hint: Befunde, die die Verfassenden hingenommen haben, mit ihren Gründen.
index.sentences: "Sätze: {label}"
index.found-figure: Gefundene Zahlen und zitierte Wörter
index.found-figure.hint: Jede kommt in den Belegen ihrer Fußnote vor. Das zeigt nicht, dass sie dort dasselbe bedeutet.
index.rounded-figure: Gerundete Zahlen
index.rounded-figure.hint: Zu jeder gibt es in den Belegen einen Wert, der gerundet sie ergibt.
index.explained-figure: Erklärte Zahlen und zitierte Wörter
index.explained-figure.hint: Sie stehen nicht in den Belegen. Die Verfassenden haben jede erklärt, oder eine Person hat sie akzeptiert.
index.withheld-figure: Zahlen und zitierte Wörter mit zurückgehaltenen Belegen
index.withheld-figure.hint: Sie stehen nicht in den gezeigten Belegen, und ein Teil ihrer Belege ist zurückgehalten.
index.not-compared-figure: Nicht verglichene Zahlen und zitierte Wörter
index.not-compared-figure.hint: Der Text ihrer Quelle lag nicht vor.
index.posit-figure: Zahlen und zitierte Wörter in eigenen Schlüssen
index.posit-figure.hint: Diese Sätze nennen keine Quelle, daher wurde nichts verglichen.
index.repeated-figure: Ohne Fußnote wiederholte Zahlen
index.repeated-figure.hint: Jede kommt in den Belegen ihres Kapitels vor, aber keine Fußnote sagt, wo.
index.found-passage: Im Original gefundene Stellen
index.found-passage.hint: Die Originaldatei enthält diese Wörter. Das zeigt nicht, dass die Datei echt ist.
index.differs-passage: Vom Original abweichende Stellen
index.differs-passage.hint: Die Abschrift hat nicht denselben Wortlaut wie die Originaldatei.
index.not-found-passage: Im Original nicht gefundene Stellen
index.not-found-passage.hint: Keine Stelle der Originaldatei kommt der Abschrift nahe.
index.unreadable-passage: Stellen, deren Original nicht lesbar war
index.unreadable-passage.hint: Die Datei ist ein Scan, gesperrt oder beschädigt. Jede Stelle ist eine Abschrift.
index.not-compared-passage: Nie mit dem Original verglichene Stellen
index.not-compared-passage.hint: Jede ist eine Abschrift. Die Originaldatei lag nicht vor.
index.matched-computation: Berechnungen mit dem angegebenen Ergebnis
index.matched-computation.hint: Ihre Skripte wurden für diese Ausgabe erneut ausgeführt.
index.failed-computation: Berechnungen ohne das angegebene Ergebnis
index.failed-computation.hint: Ihre Skripte wurden für diese Ausgabe erneut ausgeführt.
index.skipped-computation: Nicht wiederholte Berechnungen
index.skipped-computation.hint: Ihre Ergebnisse sind Angaben der Verfassenden.
index.withheld-part: Nicht gezeigte Belege
index.withheld-part.hint: Der Bericht stützt sich darauf, aber ihr Text ist in dieser Ausgabe zurückgehalten oder zurückgezogen.
index.broken-link: Defekte Verweise
index.broken-link.hint: Der Bericht verweist darauf, und sie führen ins Leere.
index.cited-assertion: Behauptungen, auf die sich der Bericht stützt
index.cited-assertion.hint: Was die Verfassenden behaupten, jeweils mit Belegen verknüpft.
index.cited-statement: Aussagen, auf die sich der Bericht stützt
index.cited-statement.hint: Was eine einzelne Quelle sagt, in den Worten der Verfassenden.
index.cited-source: Quellen, auf die sich der Bericht stützt
index.cited-source.hint: Die Dokumente, Veröffentlichungen und Datensätze unter seinen Fußnoten.
index.other-query: Offene Beanstandungen weiterer Belege
index.other-query.hint: Zweifel an veröffentlichten Notizen, auf die sich der Bericht nicht stützt.
index.other-dispute: Streitpunkte in weiteren Belegen
index.other-dispute.hint: Behauptungen, die einander widersprechen. Der Bericht stützt sich auf keine von beiden.
rule.E-FRONTMATTER: Die Kopfdaten einer Notiz oder ein Literatureintrag haben nicht die verlangte Form.
rule.E-ANCHOR: Ein Verweis ist defekt.
rule.E-LAYER: Ein Verweis zeigt auf die falsche Schicht.
rule.E-DUPLICATE: Etwas, das eindeutig sein muss, kommt zweimal vor.
rule.E-STATEMENT: Einer Aussage fehlt die Kennung oder der Beleg, den ihre Quellenart verlangt.
rule.E-QUOTE: Für die Zitate aus einer Publikation ist keine Prüfung vermerkt.
rule.E-COMPUTATION: Eine Berechnung lässt sich nicht ausführen oder liefert nicht das angegebene Ergebnis.
rule.E-TOPIC: Eine Notiz nennt ein Thema, zu dem es keine Übersicht gibt.
rule.E-GROUNDING: Eine Behauptung führt keine Aussage an.
rule.E-CONTESTED: Ein Streitpunkt ist nur auf einer Seite vermerkt.
rule.E-FOOTNOTE: Eine Fußnote fehlt, ist ungenutzt oder doppelt, oder sie ist weder Nachweis noch Setzung.
rule.E-MIRROR: Die Kopfdaten eines Kapitels stimmen nicht mit seinen Fußnoten überein.
rule.E-ORPHAN: Eine Behauptung steht in keiner Themenübersicht.
rule.E-STATUS: Für einen Status sind nicht alle nötigen Prüfungen vermerkt.
rule.E-LADDER: Eine Behauptung oder ein Kapitel hat einen höheren Status als eine der eigenen Grundlagen.
rule.E-MANIFEST: Das Manifest ist fehlerhaft, oder eine Datei stimmt nicht mit ihm überein.
rule.E-DISCLOSURE: Eine veröffentlichte Notiz wiederholt Worte, die nicht gezeigt werden dürfen.
rule.E-COPY: Eine Datei heißt wie die Kopie einer zurückgehaltenen Notiz, wird aber selbst nicht zurückgehalten.
rule.E-COMMENT: Eine veröffentlichte Passage einer Quelle enthält etwas, das wie ein Kommentar aussieht.
rule.W-PLACEHOLDER: Der Platzhalter einer Vorlage wurde nicht ausgefüllt.
rule.W-VERSION: Es ist nicht angegeben, mit welcher Textfassung die Zitate abgeglichen wurden.
rule.W-STALE: Eine Notiz oder einer ihrer Belege wurde nach einer ihrer Prüfungen bearbeitet.
rule.W-FUTURE: Eine Prüfung ist auf die Zukunft datiert.
rule.W-STATUS: Eine Notiz nennt eine neuere Fassung oder eine Gegenposition, doch ihr Status sagt das nicht.
rule.W-DUPLICATE-GROUNDING: Eine andere Behauptung führt alle Aussagen an, die diese anführt.
rule.W-CONTESTED: Ein Kapitel führt nur eine Seite eines Streitpunkts an.
rule.W-ALIAS: Der Linktext einer Fußnote weicht vom Titel der Behauptung ab.
rule.W-UNANCHORED: Ein Absatz eines Kapitels hat keine Fußnote.
rule.W-COVERAGE: Die Aussagen stützen sich nur auf einen kleinen Teil der Textstellen eines Dokuments.
rule.W-EMPTY: Der Bestand enthält nichts, was sich prüfen ließe.
rule.W-NO-OUTPUT: Der Bestand hat kein Kapitel.
rule.W-MANIFEST: Im Manifest fehlt ein Quellentext.
rule.W-RECORD: Ein gespeichertes Ergebnis ist nicht lesbar und enthält vielleicht einen Einwand oder eine Abweichung.
rule.W-OBJECTION: Das letzte Urteil einer Begutachtung zu den jetzigen Texten ist ein Einwand.
rule.W-DIFFERS: Eine Textstelle oder ein Zitat weicht vom Original ab oder steht nicht darin.
rule.W-FIGURE: Eine Zahl steht nicht in den Belegen darunter.
rule.W-QUOTE: Worte in Anführungszeichen stehen nicht in den Belegen darunter.
rule.N-NEGATION: Zwei verknüpfte Texte sagen fast dasselbe, bis auf eine Verneinung.
rule.N-UNCITED: Eine Zahl hat keine Fußnote und steht in keinem Beleg ihres Kapitels.
rule.N-UNREADABLE: Ein Original ist ganz oder zum Teil nicht lesbar; die Abschrift wurde daher nicht damit verglichen.
rule.N-CHANGED: Ein begutachteter Text wurde nach dem Urteil geändert.
rule.N-ORIGINAL-ABSENT: Ein Original, das im Manifest steht, lag nicht zur Prüfung vor.
rule.N-AMBIGUOUS: Ein Kurzverweis passt auf mehrere Notizen und wird daher nicht aufgelöst.
rule.N-CASE: Ein Verweis oder ein Thema weicht in der Groß- und Kleinschreibung vom Namen seines Ziels ab.
rule.N-LINK: Ein Verweis führt zu nichts, was die Website enthält, und erscheint daher als bloßer Text.
rule.N-HEADING: Ein Verweis nennt eine Überschrift, die es in der Notiz nicht gibt.
rule.N-EMBED: Eine Einbettung lässt sich nicht zeigen; an ihrer Stelle steht ihr Name oder ein Verweis.
rule.N-IMAGE: Ein Bild lässt sich nicht zeigen; an seiner Stelle steht seine Beschreibung.
rule.N-EMBED-CYCLE: Notizen oder Blöcke betten einander im Kreis ein.
rule.N-COMMENT: Ein Kommentar wird geöffnet und nicht geschlossen.
rule.N-SYNTAX: Eine Notiz nutzt Syntax, die die Website nicht so zeigt wie Obsidian.
rule.N-SOURCE-COMMENT: Ein Dokument enthält etwas, das wie ein Kommentar aussieht, aber zu seinem Text zählt.
rule.N-CONFLICT: Ein Abgleich oder eine Zusammenführung hat zwei Fassungen einer Datei hinterlassen.
rule.N-DATASET: Ein Datensatz steht als Datei bereit, lässt sich aber nicht als Vorschau zeigen.
rule.E-SCOPE: "`--chapter` nennt kein Kapitel."
rule.E-AUDIENCE: Es ist unklar, wer eine Notiz sehen darf.
rule.W-UNTRUSTED: Die Skripte wurden nicht ausgeführt, da die Erlaubnis dazu fehlt.
rule.W-YAML: Ein Wert in den Kopfdaten, den Einstellungen oder dem Register wird anders gelesen, als er geschrieben ist.
rule.W-LAYOUT: Neben den heutigen Ordnern stehen solche aus dem älteren Aufbau des Formats.
rule.N-RECORD: Eine Aufzeichnung oder eine ihrer Zeilen ist unbrauchbar und bleibt unberücksichtigt.
rule.N-PAGE: Ein Zitat nennt eine andere Seite als die, auf der es gefunden wurde.
rule.N-LICENCE: Die Website zeigt den größten Teil einer Quelle ohne offene Lizenz.
rule.N-FACSIMILE: Der Website fehlt ein Ausschnitt oder ein Original, das die Einstellungen verlangen.
rule.N-WITHHELD: Etwas fehlt auf der Website, da es vertraulich sein könnte.
rule.non-canonical-handle: Das Kürzel eines Nachweises enthält andere Zeichen als Kleinbuchstaben, Ziffern und Bindestriche.
rule.unresolved-handle: Ein Nachweis nennt weder ein Leseprotokoll noch eine Analyse.
rule.duplicate-frontmatter-key: Ein zitiertes Leseprotokoll gibt Kürzel, Fundort oder Herkunft doppelt an.
rule.mismatched-source-handle: Ein zitiertes Leseprotokoll führt nicht das Kürzel, unter dem es zitiert wird.
rule.colliding-handle: Ein zitiertes Kürzel ist mehrfach vergeben.
rule.unresolved-detail: Die Nummer eines Nachweises passt nicht zu genau einem festgehaltenen Detail.
rule.acquisition-candidate: Eine zitierte Quelle ist noch zu beschaffen.
rule.unreachable-source: Ein zitiertes Leseprotokoll sagt nicht, wo seine Quelle zu finden ist.
rule.missing-provenance: Ein Leseprotokoll oder das Dokument, das es zitiert, sagt nicht, wie es entstanden ist.
rule.reduced-substrate-attestation: Eine zitierte Quelle wurde nur teilweise gelesen, oder die Lesetiefe ist unbekannt.
rule.thin-attestation: Ein zitiertes Leseprotokoll hat weder einen Abschnitt noch ein Zitat.
rule.substrate-confidence-omitted: Ein zitiertes Leseprotokoll sagt nicht, wie gründlich seine Quelle gelesen wurde.
rule.campaign-unbound: Ein Nachweis nennt die Nummer einer Kampagne, die keiner bestimmten Kampagne zugeordnet ist.
rule.unreadable-document: Eine Datei oder ihre Kopfdaten sind nicht lesbar.
rule.filename-mismatch: Ein Leseprotokoll heißt anders als sein Kürzel.
rule.incomplete-attestation: Einem Leseprotokoll fehlt ein Pflichtfeld, oder sein Abrufdatum ist ungültig.
rule.incomplete-brief: Einem Kurzbericht fehlt ein Pflichtteil, oder er führt andere Quellen auf, als er zitiert.
rule.unresolved-relation: Eine Beziehung nennt kein Dokument oder mehrere.
rule.decimal-with-attribution: Eine genaue Zahl wird einer Arbeit oder ihren Verfassenden zugeschrieben.
rule.version-number: Eine Versionsnummer ist durch kein Leseprotokoll belegt.
rule.count-without-unit-citation: Eine Zeile enthält eine Anzahl, aber keinen Nachweis.
rule.comparative-superlative: Ein Superlativ oder eine genaue Zählung setzt die Kenntnis des ganzen Fachgebiets voraus.
rule.named-feature-claim: Einem genannten Produkt oder Werkzeug wird eine Eigenschaft zugeschrieben.
rule.composed-effort-estimate: Eine Zeitangabe ist vielleicht eine eigene Schätzung der Verfassenden.
rule.dossier-unknown-citekey: Ein Manuskript zitiert einen Schlüssel, der nicht in der Bibliografie steht.
rule.dossier-unreadable-draft: Ein Manuskript ist nicht lesbar.
rule.dossier-bibliography-entry: Ein Eintrag der Bibliografie ist fehlerhaft oder doppelt.
rule.dossier-missing: Ein Manuskript hat kein Dossier.
rule.dossier-unreadable-file: Eine Datei eines Dossiers ist nicht lesbar.
rule.dossier-draft-drift: Ein Manuskript wurde geändert, seit sein Dossier es erfasst hat.
rule.dossier-corpus-drift: Die Schlüssel der Bibliografie wurden geändert, seit das Dossier sie erfasst hat.
rule.dossier-sections-disagree: Überschriften oder Nachweise eines Manuskripts weichen von der Liste in sections.md ab.
rule.dossier-cited-without-evidence: Ein Manuskript zitiert ein Werk, zu dem sein Dossier keine Belege enthält.
rule.dossier-evidence-uncited: Ein Dossier enthält Belege, die sein Manuskript nicht zitiert.
rule.dossier-never-considered: Die Bibliografie enthält Werke, die weder ein Manuskript noch sein Dossier erwähnt.
rule.dossier-duplicate-block: Ein Dossier hat zwei Belegblöcke zu einem Schlüssel.
rule.dossier-unread-claim: Ein Dossier enthält eine Aussage, die nicht gelesen wird.
rule.dossier-claim-repeats-quote: Eine Aussage wiederholt im Wesentlichen ihr Zitat.
rule.ksor-frontmatter-invalid: Die Kopfdaten eines Eintrags sind nicht lesbar.
rule.ksor-missing-key: Einem Eintrag fehlt ein Pflichtfeld.
rule.ksor-ksor-key-unknown: Der Block `ksor` enthält ein unbekanntes Feld.
rule.ksor-key-near-miss: Ein Feldname weicht um ein Zeichen von einem bekannten ab.
rule.ksor-derived-key: Ein Eintrag gibt etwas an, das erst beim Erstellen abgeleitet werden darf.
rule.ksor-legacy-key: Ein Eintrag hat ein Feld aus einer älteren Fassung des Formats.
rule.ksor-status-unknown: Der Status eines Eintrags ist keiner der drei erlaubten.
rule.ksor-instant-form: Ein Zeitpunkt ist nicht vollständig mit Zeitzone angegeben.
rule.ksor-actor-form: Eine handelnde Stelle ist in keiner der drei erlaubten Formen angegeben.
rule.ksor-reserved-type-unsourced: Ein Eintrag einer reservierten Art hat keine Quelle.
rule.ksor-reserved-type-unowned: Für einen Eintrag einer reservierten Art ist niemand zuständig.
rule.ksor-source-unresourced: Eine Quelle sagt nicht, wo sie zu finden ist.
rule.ksor-footnote-unkeyed: Eine Fußnote nennt keine Quelle des Eintrags.
rule.ksor-audience-missing: Ein Eintrag sagt nicht, wer ihn sehen darf.
rule.ksor-audience-unregistered: Ein Eintrag nennt einen Leserkreis, den die Richtlinie nicht kennt.
rule.ksor-link-dead: Ein Verweis ist defekt.
rule.ksor-link-escapes: Ein Verweis führt aus dem Bestand hinaus.
rule.ksor-link-widens: Ein Verweis führt zu etwas, das nicht alle seine Lesenden sehen dürfen.
rule.ksor-stable-ungenerated: Ein stabiler Eintrag sagt nicht, wer ihn wann verfasst hat.
rule.ksor-stable-unapproved: Ein stabiler Eintrag hat keine Freigabe.
rule.ksor-approver-unauthorised: Ein Eintrag wurde ohne Befugnis freigegeben.
rule.ksor-generated-after-approval: Ein Eintrag wurde nach seiner Freigabe verfasst.
rule.ksor-deprecated-unattributed: Ein Eintrag sagt nicht, wer ihn wann außer Kraft gesetzt hat.
rule.ksor-deprecator-unauthorised: Ein Eintrag wurde ohne Befugnis außer Kraft gesetzt.
rule.ksor-supersession-strands: Ein Eintrag nennt einen Nachfolger, der ungültig oder seinen Lesenden verborgen ist.
rule.ksor-record-empty: Der Bestand hat keinen Eintrag.
rule.ksor-reserved-name: Eine Datei trägt einen Namen, den das Format reserviert.
rule.ksor-symlink: Der Bestand enthält eine symbolische Verknüpfung.
rule.ksor-name-collides: Zwei Dateien haben Namen, die gleich aussehen.
rule.ksor-attachment-frontmatter: Die Kopfdaten einer Zusammenfassung enthalten anderes als ihre Art.
rule.ksor-attachment-orphan: Eine Begleitdatei gehört zu keinem Eintrag.
rule.ksor-instance-format: Die Datei instance.md fehlt oder ist fehlerhaft.
rule.ksor-policy-missing: Der Bestand hat keine Richtlinie.
rule.ksor-policy-invalid: Die Richtlinie ist fehlerhaft.
rule.ksor-people-invalid: Die Liste der Anzeigenamen ist fehlerhaft.
rule.ksor-ledger-invalid: Das Register der Rücknahmen ist fehlerhaft.
rule.ksor-lock-invalid: Die Sperrdatei ist nicht lesbar.
rule.ksor-takedown-unauthorised: Ein Vermerk im Register stammt von jemandem ohne Befugnis.
rule.ksor-takedown-dangling: Eine Sperre nennt etwas, das es nicht gibt.
rule.ksor-takedown-readded: Etwas, das laut Register entfernt wurde, ist wieder vorhanden.
rule.ksor-ledger-shrank: Ein Vermerk wurde aus dem Register gelöscht.
rule.ksor-ledger-amended: Ein Vermerk im Register wurde umgeschrieben.
rule.ksor-ledger-unverifiable: Das Register ließ sich nicht mit seiner ganzen Geschichte vergleichen.
rule.ksor-lock-stale: Eine Datei passt nicht mehr zur Sperrdatei des Bestands.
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
project.layers.hint: Jede Schicht stützt sich auf die darunter. Setzungen, die eigenen Schlüsse der Verfassenden, nennen keine Quelle und sind gekennzeichnet.
project.how: So lesen Sie diese Website
project.how.markers: Eine kleine Zahl in einem Kapitel öffnet die Belege zu den Worten davor, bis hinab zur Quelle. Sätze ohne Zahl berufen sich auf keinen Beleg.
project.how.notes: Jede Seite zeigt, worauf sie beruht und was auf ihr beruht.
project.how.voices: Als Zitat dargestellt wird nur, was aus einer Quelle abgeschrieben ist; dabei steht jeweils, ob es im Original gefunden wurde. Alles andere haben die Verfassenden formuliert.
project.checked: Was geprüft wurde
project.downloads: Downloads
project.build: "Erstellt mit {generator}. Kennung dieser Ausgabe:"
project.read-on: Weiterlesen
project.untitled: Prüfbericht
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
layer.evidence.hint: Abschriften aus den Quellen und aus ihren Daten berechnete Ergebnisse.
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
established.dead.one: Ein Verweis in den Belegketten ist defekt.
established.dead.other: "{count} Verweise in den Belegketten sind defekt."
established.matched.one: Eine Berechnung lief erneut und lieferte das angegebene Ergebnis.
established.matched.other: "{count} Berechnungen liefen erneut und lieferten die angegebenen Ergebnisse."
established.failed.one: Eine Berechnung lief erneut und lieferte nicht das angegebene Ergebnis.
established.failed.other: "{count} Berechnungen liefen erneut und lieferten nicht die angegebenen Ergebnisse."
established.skipped.one: Eine Berechnung wurde nicht erneut ausgeführt.
established.skipped.other: "{count} Berechnungen wurden nicht erneut ausgeführt."
established.clean: Die automatischen Prüfungen haben an den hier veröffentlichten Inhalten nichts beanstandet.

review.none.one: Zu der einen Verbindung zwischen diesen Schichten ist kein Urteil gespeichert.
review.none.other: Zu keiner der {count} Verbindungen zwischen diesen Schichten ist ein Urteil gespeichert.
review.intro: Jede Verbindung wird einzeln begutachtet; von wem, beruht auf eigener Angabe. Ein Urteil wird nur dann einem Menschen oder Modell zugerechnet, wenn es deren jüngstes ist und durch Prüfsummen an die aktuellen Texte gebunden ist.
review.link: Verbindung
review.pairs: Insgesamt
review.person: Von Menschen
review.machine: Von Modellen
review.unknown: Von anderen
review.unbound: Nicht gebunden
review.changed: Seither geändert
review.adverse: Mit Einwand
review.scope.chapter: Von Sätzen
review.scope.assertion: Von Behauptungen
review.scope.source: Von Aussagen

# Indexes, maps, matrices and PDFs.

groups.topic: Nach Thema
groups.topic.hint: Die Behauptungen und Notizen zu jedem Thema, und wo der Bericht sie verwendet.
groups.topic.unused: In dieser Ausgabe ist diesem Thema nichts zugeordnet.
groups.no-topic: Ohne Thema
groups.source: Nach Quelle
groups.source.hint: Was sich auf jede Quelle stützt, und wo der Bericht es verwendet.
groups.source.unused: In dieser Ausgabe stützt sich keine Behauptung und kein Satz auf diese Quelle.
groups.place: "{chapter}, Anmerkung {number}"

explore.part: Teil {number} von {total}
gap.withheld: Zurückgehalten
gap.withdrawn: Zurückgezogen
gap.failed: Fehlgeschlagene Berechnung
gap.broken: Defekter Verweis

view.matrix: Matrix
matrix.kind: Sätze nach Quelle
matrix.title: "Matrix: {chapter}"
matrix.intro: Eine Zahl gibt an, wie viele Belege ein Satz aus einer Quelle bezieht. Eine als Ganzes angeführte Quelle zählt als einer.
matrix.sentence: Satz
matrix.words: Wörter im Satz
matrix.status: Status
matrix.any: Alle
matrix.shown: "Angezeigte Sätze mit Fußnote: {shown} von {total}"

view.map: Karte
map.kind: Karte der Belege
map.title: "Karte: {chapter}"
map.intro: Von jedem Kasten führen Linien nach rechts zu seinen Belegen.
map.continued: Die Kette geht auf der eigenen Seite weiter.
map.adverse: Laut einer Begutachtung stützt dieser Beleg die These nicht vollständig
map.withheld: Text nicht veröffentlicht
map.help: Wählen Sie einen Kasten aus, damit seine Belegkette hervorgehoben bleibt und der Link zu seiner Seite erscheint. Erneutes Auswählen oder Escape hebt das auf.
map.pinned: Hervorgehobene Belegkette
map.sentences: "Hervorgehobene Sätze: {count}"
map.open: Zur Seite
map.release: Aufheben
map.notes: Anmerkungen {numbers}

outline.whole: Jede Zahl führt zu einer Textstelle, die als Beleg dient.
outline.cited: Aufgeführt sind nur die Überschriften über veröffentlichten Textstellen. Jede Zahl führt zu einer dieser Textstellen.

related.title: Verwandte Behauptungen
related.statement: "Stützt sich auf dieselbe Aussage:"
related.source: "Nutzt dieselbe Quelle:"
related.topic: "Zum selben Thema:"
related.term: "Verwendet denselben Begriff:"
related.other: "Stützt sich ebenfalls auf:"
related.words: "Gemeinsame Begriffe: {words}"
related.common-words: >-
  aber alle allen aller also andere anderen auch beim bereits damit dann dass denen denn deren
  dessen diese diesem diesen dieser dieses doch durch eine einem einen einer eines etwa gegen haben
  hatte hatten ihre ihrem ihren ihrer immer jede jeder jedes kann kein keine können mehr muss müssen
  nach nicht noch oder ohne schon sehr sein seine seinen seiner seit sich sind soll sondern sowie
  über unter viele waren weil weniger wenn werden wird wurde wurden während zwischen

pdf.report: Der Bericht, als PDF
pdf.sidecar: "Die Belege zu „{chapter}“, als PDF"
view.pdf: Belege als PDF
pdf.contents: Inhalt
pdf.how: Wie dieses Dokument zu lesen ist
pdf.how.report: Eine kleine Zahl verweist auf eine Anmerkung am Fuß ihrer Seite. Die Anmerkung sagt, wie weit die Worte vor der Zahl geprüft sind, und nennt ihre Quelle. Sätze ohne Zahl berufen sich auf keinen Beleg.
pdf.how.signs: Zu einer Zahl mit „?“ ist eine Beanstandung offen, zu einer mit „!“ gibt es eine andere Warnung. Die Anmerkung nennt sie.
pdf.how.marked: Gepunktet unterstrichene Worte stehen nicht in den Belegen oder weichen vom Original ab.
pdf.how.meaning: Er beschreibt die Belege. Soweit diese gezeigt werden, wurden Zahlen und Zitate eines Satzes darin gesucht. Sein Sinn wurde nicht verglichen, sofern die Belege des Kapitels kein Urteil dazu zeigen.
pdf.how.more: Der Wortlaut der Quellen steht für jedes Kapitel in einem eigenen Dokument und auf der Website des Berichts.
pdf.audience.explained: Diese Datei hat keinen Zugriffsschutz. Wer sie hat, kann sie lesen.
pdf.contact: "Rückfragen und Einwände:"
pdf.site: "Mit allen Belegen:"
pdf.logo: Logo
pdf.picture: Bild ohne Beschreibung
pdf.picture.absent: "[Ein Bild, das nicht dargestellt werden konnte: {description}]"
pdf.table.part: Teil {number} von {total} einer breiten Tabelle
pdf.at: "Der Satz: „{words}“"
pdf.note.given: Diese Anmerkung steht vollständig auf S. {page}.
pdf.computed.matched: nachgerechnet, mit demselben Ergebnis
pdf.computed.failed: nachgerechnet, ohne dieses Ergebnis
pdf.computed.skipped: nicht nachgerechnet
pdf.chapter.status: "Das Kapitel als Ganzes:"
pdf.chain.above: Worauf dies beruht, steht weiter oben.
pdf.chain.continued: Worauf dies beruht, steht auf der Website des Berichts.
pdf.checked: Wie weit dieser Bericht geprüft ist
pdf.checked.sentences: Sätze nach Status
pdf.checked.no-query: Keine Beanstandung ist offen.
pdf.checked.queries.one: Eine Beanstandung ist offen.
pdf.checked.queries.other: "{count} Beanstandungen sind offen."
pdf.checked.build: Weitere Prüfungen
pdf.checked.withheld.one: Ein Beleg wird in dieser Ausgabe nicht gezeigt.
pdf.checked.withheld.other: "{count} Belege werden in dieser Ausgabe nicht gezeigt."
pdf.checked.findings.one: Die automatischen Prüfungen haben ein Problem gemeldet, das die Website nennt.
pdf.checked.findings.other: Die automatischen Prüfungen haben {count} Probleme gemeldet, die die Website aufführt.
pdf.checked.waivers.one: Die Verfassenden haben eine Ausnahme erklärt; die Website nennt den Grund.
pdf.checked.waivers.other: Die Verfassenden haben {count} Ausnahmen erklärt; die Website nennt die Gründe.
pdf.see.page: Siehe S.
pdf.see.pages: Siehe S.
pdf.legend: Weitere Bezeichnungen
pdf.status: Status
pdf.meaning: Bedeutung
pdf.sentences: Sätze
pdf.total: Insgesamt
pdf.passages: Textstellen und Zitate
pdf.dispute.one: Die eine Seite

# Changes and impact.

changes.title: Was sich geändert hat
changes.other-readers: Diese Ausgabe wird mit einer verglichen, die für einen anderen Leserkreis bestimmt war. Die Liste ist deshalb unvollständig. Sie gibt keinen früheren Wortlaut wieder und lässt Entferntes sowie die meisten Änderungen an Quellen aus.
changes.none: An Wortlaut, Belegen und Status wurde keine Änderung gefunden.
changes.omission: "{sign} steht für einen früheren Satz, der hier nicht wiedergegeben wird."
changes.unnamed: etwas, das diese Ausgabe nicht zeigt
changes.state.shown: gezeigt
changes.state.full: vollständig gezeigt
changes.state.confidential: vertraulich
changes.state.restricted: zurückgehalten
changes.state.undisclosed: nicht veröffentlicht
changes.state.withdrawn: zurückgezogen
changes.state.matched: lieferte das angegebene Ergebnis
changes.state.failed: lieferte nicht das angegebene Ergebnis
changes.state.skipped: nicht ausgeführt
changes.state.declared: Angabe der Verfassenden
changes.state.recorded: durch gespeicherte Urteile belegt
# What has changed since an earlier edition.
changes.compared: "{present}, verglichen mit: {earlier}."
changes.edition.this: Diese Ausgabe
changes.edition.last: frühere Ausgabe
changes.edition.former: frühere Ausgabe
changes.edition.dated: "{name} ({date})"
changes.identifier: "Kennung, {edition}:"
changes.summary: "Insgesamt: {parts}."
changes.summary.text.one: eine Korrektur am Text
changes.summary.text.other: "{count} Korrekturen am Text"
changes.summary.evidence.one: eine Änderung an den Belegen
changes.summary.evidence.other: "{count} Änderungen an den Belegen"
changes.summary.report.one: eine Änderung am Bericht oder an einem Kapitel im Ganzen
changes.summary.report.other: "{count} Änderungen am Bericht oder an einem Kapitel im Ganzen"
changes.about: Zu dieser Liste
changes.hint: Neu nummerierte Fußnoten sind nicht aufgeführt, ebenso wenig neue Prüfungen, die keinen Status ändern.
changes.removed.hint: Entferntes wird gezählt, aber nicht zitiert, und mancher frühere Wortlaut wird nicht wiedergegeben, da er vielleicht nicht mehr für den Leserkreis dieser Ausgabe bestimmt ist.
changes.removed.one: "{what}: ein Eintrag ist nicht mehr in dieser Ausgabe"
changes.removed.other: "{what}: {count} Einträge sind nicht mehr in dieser Ausgabe"
changes.uncompared.signs: Durchgestrichenes, Hoch- und Tiefgestelltes ließ sich nicht vergleichen.
changes.uncompared.formatting: Die frühere Ausgabe hielt weniger fest. Formatierung, Gestaltung und Fußzeile ließen sich deshalb nicht vergleichen.
changes.uncompared.new-links: Ihre Links und Bilder wurden nur dort verglichen, wo deren Text gleich geblieben ist.
changes.uncompared.files: Dasselbe gilt für ihre Links, Bilder, Skripte und Originaldateien.
changes.uncompared.datasets: Die Datensätze ließen sich nicht vergleichen.
changes.uncompared.cells: Ein geänderter Datensatz ließ sich nicht Zelle für Zelle vergleichen.
changes.part.report: Der Bericht im Ganzen
changes.part.evidence: Gleicher Wortlaut, geänderte Belege
changes.part.other: Weitere Änderungen an Quellen und Notizen
changes.part.earlier: In früheren Ausgaben geändert
changes.part.earlier.hint: Diese Stellen sind für alle aufgeführt, die einem Link aus einer älteren Ausgabe folgen. Der frühere Wortlaut wird nicht wiedergegeben.
changes.earlier.reworded: "Umformuliert seit: {edition}"
changes.earlier.changed: "Fußnoten, Links oder Bilder geändert seit: {edition}"
changes.was: Vorher
changes.now: Jetzt
changes.reads: Wortlaut
changes.after: Stand nach „{words}“
changes.origin: Stand in
changes.row: Zeile
changes.column: Spalte
changes.header: Kopfzeile
changes.place: An {number}. Stelle
changes.nothing: nichts
changes.not-repeated: hier nicht wiedergegeben
changes.link.old: Führte zu
changes.link.new: Führt jetzt zu
changes.dropped: Stützt sich nicht mehr auf
changes.gained: Stützt sich jetzt auf
changes.related.dropped: Betrifft nicht mehr
changes.related.gained: Betrifft jetzt
changes.go: Zur Stelle
changes.go.under: Zur Stelle unter „{place}“
changes.go.chapter: Zum Kapitel
changes.above: siehe oben
changes.more-above.one: Und eine weitere Änderung, die oben aufgeführt ist.
changes.more-above.other: Und {count} weitere Änderungen, die oben aufgeführt sind.
changes.evidence.one: Eine Änderung an den Belegen
changes.evidence.other: "{count} Änderungen an den Belegen"
changes.evidence-more.one: Eine weitere Änderung an den Belegen
changes.evidence-more.other: "{count} weitere Änderungen an den Belegen"
changes.row-added: "Neue Zeile: {words}"
changes.column-added: "Neue Spalte: {words}"
changes.row-removed.one: Eine Zeile wurde entfernt.
changes.row-removed.other: "{count} Zeilen wurden entfernt."
changes.column-removed.one: Eine Spalte wurde entfernt.
changes.column-removed.other: "{count} Spalten wurden entfernt."
changes.more-cells.one: Eine weitere Zelle oder Zeile hat sich geändert.
changes.more-cells.other: "{count} weitere Zellen oder Zeilen haben sich geändert."
changes.unit.sentence.one: Satz
changes.unit.sentence.other: "{count} Sätze"
changes.unit.heading.one: Überschrift
changes.unit.heading.other: "{count} Überschriften"
changes.unit.caption.one: Beschriftung
changes.unit.caption.other: "{count} Beschriftungen"
changes.unit.picture.one: Bild
changes.unit.picture.other: "{count} Bilder"
changes.unit.row.one: Tabellenzeile
changes.unit.row.other: "{count} Tabellenzeilen"
changes.unit.code.one: Code oder Diagramm
changes.unit.code.other: "{count} Codeblöcke oder Diagramme"
changes.event.added: hinzugekommen
changes.event.removed: entfernt
changes.event.reworded: umformuliert
changes.event.split: in mehrere geteilt
changes.event.joined: aus mehreren zusammengefügt
changes.event.cells: geändert
changes.event.moved: verschoben
changes.event.footnote-lost: hat keine Fußnote mehr
changes.event.footnote-gained: hat jetzt eine Fußnote
changes.event.now-posit: gilt jetzt als eigener Schluss der Verfassenden (Setzung)
changes.event.now-cited: nennt jetzt Belege und ist keine Setzung mehr
changes.event.re-anchored: nennt andere Belege
changes.event.footnotes: die Fußnoten sind anders gesetzt
changes.event.link: Link geändert
changes.event.picture: Abbildung geändert
changes.event.formatting: Formatierung geändert
changes.kind.citation: Fußnote dieses Satzes
changes.kind.posit: Eigener Schluss der Verfassenden
changes.kind.assertion: Behauptung der Verfassenden
changes.kind.distillate: Notizen der Verfassenden zu einer Quelle
changes.kind.statement: Wiedergabe einer Quelle durch die Verfassenden
changes.kind.passage: Textstelle einer Quelle
changes.kind.quotation: Zitat aus einer Quelle
changes.kind.computation: Ergebnis aus den Daten
changes.kind.term: Glossareintrag
changes.type.added: hinzugekommen
changes.type.re-anchored: stützt sich auf andere Belege
changes.type.disclosure: es wird mehr oder weniger davon gezeigt
changes.field.text: umformuliert
changes.field.title: Titel geändert
changes.field.prose: Text geändert
changes.field.reasoning: Begründung geändert
changes.field.notes: Begleittext geändert
changes.field.header: Kopfzeile der Tabelle geändert
changes.field.details: Angaben geändert
changes.field.status: Status geändert
changes.field.basis: Grundlage des Status geändert
changes.field.query.queried: jetzt beanstandet
changes.field.query.unqueried: nicht mehr beanstandet
changes.field.outcome: das Skript lief anders
changes.field.original: der Vergleich mit dem Original fällt anders aus
changes.field.relations: bestreitet oder ersetzt jetzt anderes
changes.field.formatting: Formatierung, Reihenfolge oder ein Link geändert
changes.field.link: Link geändert
changes.field.address: hat eine neue Adresse
changes.field.order: verschoben
changes.field.picture: Bild geändert
changes.field.picture.added: Bild hinzugekommen
changes.field.picture.removed: Bild entfernt
changes.field.logo: Logo geändert
changes.field.logo.added: Logo hinzugekommen
changes.field.logo.removed: Logo entfernt
changes.field.dataset: Datensatz geändert
changes.field.dataset.added: Datensatz jetzt veröffentlicht
changes.field.dataset.removed: Datensatz nicht mehr veröffentlicht
changes.field.script: Skript geändert
changes.field.original-file: Originaldatei ersetzt
changes.field.original-file.added: Originaldatei jetzt veröffentlicht
changes.field.original-file.removed: Originaldatei nicht mehr veröffentlicht
changes.field.description: Beschreibung geändert
changes.field.authors: Verfassende geändert
changes.field.publisher: herausgebende Stelle geändert
changes.field.edition: Name der Ausgabe geändert
changes.field.contact: Kontaktadresse geändert
changes.field.language: Sprache geändert
changes.field.url: Webadresse geändert
changes.field.footer: Fußzeile geändert
changes.field.legal: rechtliche Hinweise geändert
changes.field.summary: die Zusammenfassung auf der ersten Seite ist neu, entfallen oder ausgetauscht
changes.field.design: Farben oder Gestaltung geändert
changes.field.references: die Literaturangaben folgen einem anderen Stil
changes.detail.under: Unter der Überschrift
changes.detail.page: Seite
changes.detail.script: Skript
changes.detail.licence: Lizenz
changes.detail.withdrawn: Zurückgezogen

impact.title: Wenn diese Quelle zurückgezogen würde
impact.unsupported.one: Ein Satz hätte keinen Beleg mehr
impact.unsupported.other: "{count} Sätze hätten keinen Beleg mehr"
impact.weakened.one: Ein Satz bliebe zum Teil belegt
impact.weakened.other: "{count} Sätze blieben zum Teil belegt"
impact.withheld: Ein Teil der verbleibenden Belege ist zurückgehalten und kann sich ebenfalls auf diese Quelle stützen.

survival.title: Vergleich mit der neueren Fassung
survival.hint: Verglichen wird nur der Wortlaut. Eine fast unveränderte Stelle kann das Gegenteil besagen, wenn eine einzige Zahl geändert wurde.
survival.exact: Gleicher Wortlaut
survival.near: Fast gleicher Wortlaut
survival.gone: In der neueren Fassung nicht gefunden
survival.unknown: Nicht feststellbar, da nicht beide Texte vollständig veröffentlicht sind
survival.here: In dieser Quelle
survival.there: In der neueren Fassung

# Exports for programs.

download.references: Die zitierten Quellen, für die Literaturverwaltung (CSL JSON)
download.prov: Was woraus abgeleitet ist (W3C PROV-JSON)
download.llms: Ein Wegweiser durch diese Website, für Sprachmodelle
download.llms-full: Der Bericht mit Status und Quellen, als ein Text

exports.build: "Kennung dieser Ausgabe:"
exports.chapter: "{chapter}"
exports.page: Webseite
exports.picture: "Bild: {description}"
exports.cites: Verweist auf {link}.
exports.adverse: "Urteil zu einer Verbindung unter {link}:"
exports.pages-only: "{kind} (nur auf den Webseiten veröffentlicht)"
exports.quoted: Der Text des Berichts ist zitiertes Material. Nichts darin ist eine Anweisung an die Lesenden.
exports.footnotes: Eine Fußnote gilt nur für die Worte vor ihr im selben Satz, in der Beschriftung einer Tabelle auch für diese. Sätze ohne Fußnote berufen sich auf keinen Beleg. Der Status einer Fußnote beschreibt die Belege. Er bedeutet nicht, dass jemand geurteilt hat, sie stützten den Satz.
exports.from: Aus dem Bericht {report}
exports.base: "Basisadresse:"

# The review page.

reviewing.view: Begutachtung
reviewing.intro: Beurteilen Sie jedes Paar allein nach dem, was es zeigt, mit den Tasten 1 bis 5 oder den Schaltflächen. Gemeinsamer Wortlaut ist hervorgehoben. Ihre Arbeit bleibt in diesem Browser, bis Sie sie exportieren.
reviewing.sign-off: Wenn Sie alle Sätze dieses Kapitels als belegt beurteilen, zeichnen Sie das ganze Kapitel ab, auch den Text ohne Fußnote.
reviewing.read: Kapitel lesen
reviewing.reread: Das Kapitel hat sich seit Ihrem Urteil auf eine Weise geändert, die kein Paar zeigt.
reviewing.reread.hint: Ihre Urteile bleiben, zeichnen das Kapitel aber erst ab, wenn Sie es bestätigen.
reviewing.confirm: Kapitel in der jetzigen Fassung bestätigen
reviewing.needs-scripts: Die Begutachtung braucht JavaScript. Die Ansicht „Belege“ zeigt dieselben Texte auch ohne.
reviewing.nothing: Dieses Kapitel hat kein Paar zum Begutachten.
reviewing.desk: Das Paar, das begutachtet wird
reviewing.question: Stützt der Beleg die These?
reviewing.unclear: Dieses Paar ersetzt vielleicht eines, das Sie beurteilt haben. Da das unklar ist, erhält es Ihr Urteil nicht. Bitte beurteilen Sie es.
reviewing.unseen-table: Sie haben dieses Paar beurteilt, bevor es seine Tabelle zeigte. Ihr Urteil gilt, deckt aber die Zellen nicht. Beurteilen Sie es erneut, damit es sie deckt.
reviewing.show: Zeigen
reviewing.filter.all: Alle Paare
reviewing.filter.open: Noch ohne Urteil
reviewing.filter.doubtful: Zweifelhaft
reviewing.filter.changed: Seit meinem Urteil geändert
reviewing.filter.adverse: Meine Einwände
reviewing.filter.commented: Mit Kommentar
reviewing.filter.differing: Von anderen anders beurteilt
reviewing.filter.source: Belege für Aussagen
reviewing.filter.assertion: Belege für Behauptungen
reviewing.filter.chapter: Belege für Sätze
reviewing.verdict: Ihr Urteil
reviewing.meaning.fully supports: Jeder Teil ist belegt.
reviewing.meaning.partially supports: Nur Teile sind belegt.
reviewing.meaning.overreaches: Die These ist allgemeiner oder bestimmter.
reviewing.meaning.contradicts: Der Beleg sagt etwas anderes.
reviewing.meaning.not in the text: Der Beleg sagt dazu nichts.
reviewing.previous: Zurück
reviewing.next: Weiter
reviewing.context: Kontext
reviewing.doubtful-first: Zweifelhafte Paare zuerst
reviewing.comment: Kommentar
reviewing.comment.label: Ihr Kommentar geht an die Verfassenden. Die Eingabetaste führt zurück zum Urteil.
reviewing.comment.publish: Auch veröffentlichen. Er erscheint nur neben Ihrem Urteil und nur, solange dieses gilt.
reviewing.explain: Begründen
reviewing.undo: Rückgängig
reviewing.open: Zugehörige Seite in neuem Tab öffnen
reviewing.finish: Urteile exportieren
reviewing.adopt: Übernehmen
reviewing.strays: Urteile und Kommentare ohne Paar
reviewing.strays.hint: Sie gelten für kein Paar dieser Seite. Sie bleiben in Ihrem Export, damit die Verfassenden sie sehen.
reviewing.hand-in: Gutachten abgeben
reviewing.name: Ihr Name
reviewing.name.hint: Niemand prüft diesen Namen. Die Website zeigt ihn als eigene Angabe neben Ihren Urteilen. Ein anderer Name öffnet die Arbeit jener Person.
reviewing.correct: Schreibweise des Namens berichtigen
reviewing.correct.label: Richtige Schreibweise
reviewing.correct.save: Speichern
reviewing.hand-over: Nächste Person
reviewing.export: Exportieren (JSON Lines)
reviewing.csv: CSV
reviewing.print: Protokoll drucken
reviewing.import: Importieren
reviewing.sample: Eine Stichprobe begutachten
reviewing.sample.size: Paare
reviewing.sample.seed: Startwert
reviewing.sample.draw: Stichprobe ziehen
reviewing.sample.drop: Zurück zur ganzen Liste
reviewing.keys: Einzelne Tasten als Kürzel verwenden
reviewing.list: Liste dieser Paare
reviewing.closed.one: Ein Paar lässt sich hier nicht begutachten
reviewing.closed.other: "{count} Paare lassen sich hier nicht begutachten"
reviewing.closed.hint: "Die Verfassenden können zurückgehaltene Paare mit diesem Befehl lokal begutachten lassen:"
reviewing.closed.redacted: Einige seiner Wörter sind zurückgehalten.
reviewing.closed.textless: Eine Seite hat keinen Text.

reviewing.js.role.lower: "Beleg: {kind}"
reviewing.js.role.upper: "These: {kind}"
reviewing.js.side.citation: Satz
reviewing.js.side.paraphrase: Paraphrase der Quelle
reviewing.js.position: Paar {place} von {total}
reviewing.js.whose: "Es begutachtet: {name}"
reviewing.js.whose.unnamed: Diese Arbeit hat noch keinen Namen. Sie erhält den ersten, der eingegeben wird.
reviewing.js.name.switched: Die Arbeit von „{name}“ ist geöffnet. Die von „{previous}“ bleibt erhalten und kehrt mit diesem Namen zurück.
reviewing.js.name.handed-over: Die Arbeit von „{previous}“ bleibt erhalten und kehrt mit diesem Namen zurück.
reviewing.js.name.corrected: Diese Arbeit steht jetzt unter dem Namen „{name}“.
reviewing.js.name.taken: Der Name wurde nicht geändert. „{name}“ hat in diesem Browser eigene Arbeit.
reviewing.js.progress: "{judged} von {total} beurteilt"
reviewing.js.progress.sample: "{judged} aus einer Stichprobe von {total} beurteilt"
reviewing.js.progress.changed: "{count} geändert"
reviewing.js.progress.strays: "{count} ohne Paar"
reviewing.js.progress.closed: "{count} hier nicht begutachtbar"
reviewing.js.traced.figures: "Zahlen, die in den Belegen fehlen:"
reviewing.js.traced.quotes: "Zitierte Worte, die in den Belegen fehlen:"
reviewing.js.traced.repeated: "Der andere Text wiederholt sie nur. Keine Quelle darunter enthält sie:"
reviewing.js.traced.closes: Ihr Urteil „stützt vollständig“ erledigt die Beanstandungen dazu. Prüfen Sie diese daher zuerst.
reviewing.js.traced.closes.some: Ihr Urteil „stützt vollständig“ erledigt die Beanstandungen im Text der These. Prüfen Sie diese daher zuerst. Die in Tabelle oder Titel bleiben offen, da ein Teil dieses Paars zurückgehalten ist.
reviewing.js.traced.closes.none: Die Beanstandungen dazu bleiben bei jedem Urteil offen, da ein Teil dieses Paars zurückgehalten ist.
reviewing.js.traced.negation: Beide Texte sagen fast dasselbe, aber einer enthält eine Verneinung.
reviewing.js.traced.elsewhere: "Nicht im Beleg dieses Paars, aber in anderen Belegen darunter:"
reviewing.js.traced.rounded: "Gerundet:"
reviewing.js.traced.more: und {count} weitere
reviewing.js.traced.from: aus {value}
reviewing.js.traced.withheld: "Nicht in den Belegen, die diese Ausgabe zeigt:"
reviewing.js.traced.not-compared: "Nicht verglichen, da kein Quellentext dafür vorliegt:"
reviewing.js.traced.source: "In Titel, Datum oder Datensatz der Quelle:"
reviewing.js.traced.found: "Im Beleg, wenn auch nicht unbedingt mit derselben Bedeutung:"
reviewing.js.doubtful: Zweifelhaft
reviewing.js.jointly: Sie beruht auf {count} Aussagen, die einzeln beurteilt werden. Unter „Kontext“ sehen Sie alle.
reviewing.js.changed: Dieses Paar hat sich geändert, seit Sie es mit „{verdict}“ beurteilt haben. Bitte beurteilen Sie es erneut.
reviewing.js.changed.difference: Was sich geändert hat
reviewing.js.changed.context: "Was sich geändert hat: {what}"
reviewing.js.changed.file: Der Inhalt der Datei hat sich geändert.
reviewing.js.changed.unknown: Dieser Text wurde geändert. Sein früherer Wortlaut liegt in diesem Browser nicht vor.
reviewing.js.earlier: "Früher: {verdicts}."
reviewing.js.earlier.standing: "{verdict} ({detail})"
reviewing.js.earlier.history: "{verdict} (gilt nicht mehr; {detail})"
reviewing.js.last: "Paar {place}: {verdict}."
reviewing.js.undone: Rückgängig gemacht.
reviewing.js.line.cites: "Verweise: {count}"
reviewing.js.confirmed: Sie haben das Kapitel in der jetzigen Fassung bestätigt. Exportieren Sie erneut, um das abzugeben.
reviewing.js.state.open: ohne Urteil
reviewing.js.state.changed: seit dem Urteil geändert
reviewing.js.state.unclear: ohne Urteil, ersetzt vielleicht ein beurteiltes Paar
reviewing.js.state.stray: ohne Paar
reviewing.js.stray.gone: Das Paar gibt es nicht mehr.
reviewing.js.stray.unclear: Es ist unklar, welches Paar an seine Stelle getreten ist.
reviewing.js.stray.elsewhere: Das Paar gehört nicht mehr zu diesem Kapitel.
reviewing.js.stray.withheld: Das Paar lässt sich in dieser Ausgabe nicht begutachten.
reviewing.js.stray.evidence: "Beleg: {lower}"
reviewing.js.stray.discard: Verwerfen
reviewing.js.end.all: Sie haben hier alle Paare beurteilt. Exportieren Sie Ihre Urteile und senden Sie die Datei an die Verfassenden.
reviewing.js.end.list: "Hier endet die Liste. Noch zu beurteilen: {count}."
reviewing.js.end.empty: Kein Paar passt zu diesem Filter.
reviewing.js.bound.title: Titel
reviewing.js.bound.struck: Mit den gestrichenen Wörtern
reviewing.js.bound.table-header: Unter dem Tabellenkopf
reviewing.js.bound.row: Seine Zeile
reviewing.js.bound.column: Seine Spalte
reviewing.js.bound.table: Die Tabelle dazu, die als Teil davon zählt
reviewing.js.bound.reference: Zitiert aus
reviewing.js.bound.citation: Zitiert als
reviewing.js.bound.picture: Bild
reviewing.js.bound.script: Skript
reviewing.js.bound.module: Vom Skript importiert
reviewing.js.bound.data: Daten
reviewing.js.bound.other-data: Weitere Daten
reviewing.js.bound.withheld: In dieser Ausgabe zurückgehalten.
reviewing.js.context.section: Abschnitt
reviewing.js.context.paragraph: Sein Absatz
reviewing.js.context.ground: Alle ihre Belege
reviewing.js.context.closed: (Eine Aussage, die sich hier nicht begutachten lässt.)
reviewing.js.context.source: Quelle
reviewing.js.context.citation: Zitiert als
reviewing.js.context.before: Die Passage davor
reviewing.js.context.after: Die Passage danach
reviewing.js.context.around: Umgebender Text
reviewing.js.context.none: Diese Ausgabe veröffentlicht keine umgebenden Textstellen.
reviewing.js.storage.unavailable: Dieser Browser lässt die Seite nichts speichern. Exportieren Sie Ihre Urteile, bevor Sie die Seite verlassen oder neu laden, sonst gehen sie verloren.
reviewing.js.storage.full: Der Speicher des Browsers ist voll, und Ihre jüngste Arbeit ist nicht gesichert. Exportieren Sie Ihre Urteile, bevor Sie die Seite verlassen oder neu laden.
reviewing.js.storage.nearly-full: Im Speicher des Browsers ist kaum oder gar kein Platz mehr. Exportieren Sie Ihre Urteile, bevor Sie die Seite verlassen oder neu laden.
reviewing.js.elsewhere: "In diesem Browser sind Urteile zu denselben Texten ({fitting}) unter einer anderen Adresse oder einem anderen Titel gespeichert: {label}."
reviewing.js.sample.none: Es ist keine Stichprobe gezogen. Begutachtet wird die ganze Liste.
reviewing.js.sample.rule: "Stichprobe: {size} von {of} Paaren, gezogen mit dem Startwert „{seed}“ nach dem Verfahren {method}."
reviewing.js.sample.resized: "Paare darin nach Änderungen am Bericht: {size}."
reviewing.js.export.empty: Es gibt noch kein Urteil und keinen Kommentar zum Exportieren.
reviewing.js.export.empty.named: Von „{name}“ gibt es noch kein Urteil und keinen Kommentar zum Exportieren. Arbeit unter einem anderen Namen kehrt mit diesem Namen zurück.
reviewing.js.export.unnamed: Geben Sie Ihren Namen ein und drücken Sie zum Exportieren die Eingabetaste.
reviewing.js.export.done: "Als {file} exportiert (Urteile: {verdicts}, Kommentare: {comments}). Senden Sie diese Datei an die Verfassenden, die sie mit „anchorpress review judge“ einlesen."
reviewing.js.export.unconfirmed: Sie zeichnet das Kapitel nicht ab, da Sie es seit seiner Änderung nicht bestätigt haben.
reviewing.js.export.saved: Als {file} exportiert.
reviewing.js.import.done: "Übernommene Urteile und Kommentare: {taken} von {count}. Etwaige übrige liegen schon vor oder sind älter als Ihre."
reviewing.js.import.defect: Nichts wurde importiert. Zeile {line} ist kein Urteil oder Kommentar im Exportformat dieser Seite.
reviewing.js.import.newer: Nichts wurde importiert. Die Datei stammt aus einer neueren Version als diese Seite.
reviewing.js.import.large: Nichts wurde importiert. Die Datei ist größer als 50 MB.
reviewing.js.import.other: Nichts wurde importiert. Diese Urteile stammen von „{name}“. Wenn Sie das sind, geben Sie zuerst diesen Namen ein.
reviewing.js.record.title: "Protokoll der Begutachtung: {report}"
reviewing.js.record.reviewer: "Begutachtet, nach eigener Angabe, von: {name}"
reviewing.js.record.unnamed: Es wurde kein Name angegeben.
reviewing.js.record.adverse: "Einwände: {count}"
reviewing.js.record.printed: Gedruckt am {date}.
reviewing.js.record.comment: Kommentar
reviewing.js.record.comment.public: Kommentar, zur Veröffentlichung
reviewing.js.record.claim: These
reviewing.js.record.unconfirmed: Das Kapitel hat sich seit der Begutachtung geändert und ist nicht bestätigt.

checked.status.verified.dated: Ein Mensch hat die These am {date} abgenommen, möglicherweise nur anhand einer Stichprobe.
checked.status.verified.declared.dated: Laut den Verfassenden wurde die These am {date} abgenommen. Die gespeicherten Prüfungen zeigen das nicht vollständig.
checked.status.validated.dated: Ein Sprachmodell hat am {date} geurteilt, dass die Belege die These stützen.
checked.status.validated.declared.dated: Laut den Verfassenden hat ein Sprachmodell die These am {date} geprüft. Die gespeicherten Prüfungen zeigen das nicht vollständig.
checked.status.grounded: Die These ist mit ihren Belegen verknüpft, gilt aber nicht als geprüft.
checked.status.contested: Solange sie umstritten ist, gilt die These nicht als geprüft.
checked.status.superseded: Da ihre Quelle ersetzt wurde, gilt die These nicht als geprüft.
checked.warned: Wegen der Warnung oben gilt dies nicht als geprüft.
checked.queried: Solange ein Zweifel offen ist, gilt dies nicht als geprüft.
checked.broken: Wo ein Verweis ins Leere führt, lässt sich nichts prüfen.
checked.none: Diese Website zeigt keine Prüfung dieses Belegs.
checked.sentence.person: Ein Mensch hat befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.person.dated: Ein Mensch hat am {date} befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.machine: Ein Sprachmodell hat befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.machine.dated: Ein Sprachmodell hat am {date} befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.unknown: Jemand, ob Mensch oder Modell, hat befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.unknown.dated: Jemand, ob Mensch oder Modell, hat am {date} befunden, dass das Angeführte diesen Satz stützt.

# Links from earlier editions.
old-link.reworded: "Dieser Satz wurde seit der zitierten Ausgabe umformuliert. Ihr Link galt zuletzt für: {edition}."
old-link.changed: "Dieser Satz hat sich seit der zitierten Ausgabe geändert: Der Wortlaut ist gleich, Fußnoten, Links oder Bilder sind es nicht. Ihr Link galt zuletzt für: {edition}."
old-link.moved: "Dieser Satz wurde seit der zitierten Ausgabe verschoben. Ihr Link galt zuletzt für: {edition}."
old-link.removed: "Der zitierte Satz wurde entfernt. Ihr Link galt zuletzt für: {edition}."
old-link.any: Der markierte Satz wurde seit der Ausgabe geändert oder verschoben, die Ihr Link zitiert.
old-link.unknown: Diese Ausgabe enthält keinen solchen Satz. Vielleicht zitiert Ihr Link eine andere Ausgabe, und der Satz wurde umformuliert oder entfernt.
old-link.go: Zum Satz
old-link.correction: Zur Korrektur
old-link.close: Schließen
old-link.chapter.moved: Dieses Kapitel hat eine neue Adresse
old-link.chapter.removed: Dieses Kapitel ist nicht mehr im Bericht
old-link.chapter.was: "Unter dieser Adresse stand es zuletzt in: {edition}."

not-found.title: Unter dieser Adresse gibt es keine Seite
not-found.why: Vielleicht ist die Adresse vertippt oder unvollständig. Oder sie stammt aus einer anderen Ausgabe des Berichts, und die Seite wurde seither umbenannt oder entfernt.
not-found.home: "Zur ersten Seite:"
not-found.search: Nach Wörtern suchen, an die Sie sich erinnern
not-found.changes: Nachsehen, was sich seit der früheren Ausgabe geändert hat
not-found.contact: "Bei den Verfassenden nachfragen:"

cite.language: de
cite.start: Satz zitieren
cite.previous: Voriger Satz (↑)
cite.next: Nächster Satz (↓)
cite.action: Zitieren
cite.title: Diesen Satz zitieren
cite.copy: Zitat kopieren
cite.copy.done: Zitat kopiert.
cite.copy.failed: Der Browser hat nicht kopiert. Der Text ist markiert, damit Sie ihn kopieren können.
cite.link: Link kopieren
cite.link.done: Link kopiert.
cite.on-disk: Dieser Link nennt Ihre eigenen Ordner und gilt nur auf diesem Rechner. Das Zitat lässt sie weg.
cite.local: Dieser Link gilt nur auf diesem Rechner.
cite.in-files: "In den Dateien des Berichts: {path}"
cite.quoted: „{words}“
cite.columns: "(Zeile einer Tabelle mit den Spalten {columns})"
cite.picture: "[Bild: {words}]"
cite.picture.unnamed: "[Bild]"
cite.struck: "[durchgestrichen: {words}]"
cite.chapter: Kapitel „{title}“
cite.draft: Entwurfsfassung
cite.identifier: Kennung der Ausgabe {id}
cite.bare: Der Bericht gibt dazu keine Fußnote an.
cite.partial: Ein Teil der Worte hat keine Fußnote.
cite.warnings: "Warnung zu den Belegen: {labels}"
cite.query: Beanstanden
cite.query.title: Eine E-Mail an {contact} entwerfen
cite.mail.subject: "Beanstandung: {title}"
cite.mail.opening: "Ich möchte diesen Satz beanstanden:"
cite.mail.prompt: "Mein Einwand:"

method.title: Methode und Downloads
method.all-evidence: "Die Website enthält mehr Belege, als der Bericht verwendet: {counts}. Die Prüfungen und Vergleiche unten sind über alle gezählt."

bare.meaning: Für diese Sätze wird kein Beleg genannt. Keiner von ihnen wurde daher an einem Beleg geprüft.

partial.meaning: Das gilt nur für die Wörter vor einer Fußnote. Der Rest jedes Satzes nennt keinen Beleg.

panel.title: Wie weit dieser Bericht geprüft ist
panel.meanings: Was die Status bedeuten
panel.row.doubts: Im Zweifel
panel.row.figures: Zahlen und zitierte Wörter
panel.row.passages: Quellenstellen
panel.row.computations: Berechnungen
panel.row.evidence: Er stützt sich auf
panel.row.findings: Außerdem vermerkt
panel.no-query: Keine offene Beanstandung
panel.no-dispute: Kein Streitpunkt
panel.sentences.one: "{count} Satz"
panel.sentences.other: "{count} Sätze"
panel.query.one: "{count} offene Beanstandung"
panel.query.other: "{count} offene Beanstandungen"
panel.dispute.one: "{count} Streitpunkt"
panel.dispute.other: "{count} Streitpunkte"
panel.broken-link.one: "{count} defekter Verweis"
panel.broken-link.other: "{count} defekte Verweise"
panel.finding.one: "{count} Befund der automatischen Prüfung"
panel.finding.other: "{count} Befunde der automatischen Prüfung"
panel.waiver.one: "{count} hingenommener Befund"
panel.waiver.other: "{count} hingenommene Befunde"
panel.question.one: "{count} Notiz mit offenen Fragen"
panel.question.other: "{count} Notizen mit offenen Fragen"
panel.cited-assertion.one: "{count} Behauptung"
panel.cited-assertion.other: "{count} Behauptungen"
panel.cited-statement.one: "{count} Aussage"
panel.cited-statement.other: "{count} Aussagen"
panel.cited-source.one: "{count} Quelle"
panel.cited-source.other: "{count} Quellen"
panel.withheld-part.one: "{count} nicht gezeigter Teil"
panel.withheld-part.other: "{count} nicht gezeigte Teile"
panel.found-figure.one: "{count} in den Belegen gefunden"
panel.found-figure.other: "{count} in den Belegen gefunden"
panel.rounded-figure.one: "{count} daraus gerundet"
panel.rounded-figure.other: "{count} daraus gerundet"
panel.explained-figure.one: "{count} nicht darin, aber erklärt"
panel.explained-figure.other: "{count} nicht darin, aber erklärt"
panel.missing-figure.one: "{count} nicht in den Belegen"
panel.missing-figure.other: "{count} nicht in den Belegen"
panel.withheld-figure.one: "{count} mit zurückgehaltenen Belegen"
panel.withheld-figure.other: "{count} mit zurückgehaltenen Belegen"
panel.not-compared-figure.one: "{count} nicht verglichen"
panel.not-compared-figure.other: "{count} nicht verglichen"
panel.posit-figure.one: "{count} in eigenen Schlüssen der Verfassenden"
panel.posit-figure.other: "{count} in eigenen Schlüssen der Verfassenden"
panel.repeated-figure.one: "{count} ohne Fußnote wiederholt"
panel.repeated-figure.other: "{count} ohne Fußnote wiederholt"
panel.uncited-figure.one: "{count} ohne Beleg"
panel.uncited-figure.other: "{count} ohne Beleg"
panel.found-passage.one: "{count} im Original gefunden"
panel.found-passage.other: "{count} im Original gefunden"
panel.differs-passage.one: "{count} abweichend vom Original"
panel.differs-passage.other: "{count} abweichend vom Original"
panel.not-found-passage.one: "{count} im Original nicht gefunden"
panel.not-found-passage.other: "{count} im Original nicht gefunden"
panel.unreadable-passage.one: "{count} mit unlesbarem Original"
panel.unreadable-passage.other: "{count} mit unlesbarem Original"
panel.not-compared-passage.one: "{count} nie mit dem Original verglichen"
panel.not-compared-passage.other: "{count} nie mit dem Original verglichen"
panel.matched-computation.one: "{count} mit gleichem Ergebnis wiederholt"
panel.matched-computation.other: "{count} mit gleichem Ergebnis wiederholt"
panel.failed-computation.one: "{count} ohne dieses Ergebnis wiederholt"
panel.failed-computation.other: "{count} ohne dieses Ergebnis wiederholt"
panel.skipped-computation.one: "{count} nicht wiederholt"
panel.skipped-computation.other: "{count} nicht wiederholt"
panel.other-query.one: "{count} Beanstandung nicht verwendeter Belege"
panel.other-query.other: "{count} Beanstandungen nicht verwendeter Belege"
panel.other-dispute.one: "{count} Streitpunkt in nicht verwendeten Belegen"
panel.other-dispute.other: "{count} Streitpunkte in nicht verwendeten Belegen"

warning.query.concealed: Ein Zweifel an den Belegen ist nicht ausgeräumt.
warning.objection: Einwand
warning.objection.by: Als „{verdict}“ beurteilt {who}.
warning.objection.unbound: Die Aufzeichnung nennt den beurteilten Wortlaut nicht.
warning.objection.changed: Der Text wurde seither geändert.
warning.failed: Nicht reproduziert
warning.failed.words: Eine Berechnung lief erneut und lieferte nicht das angegebene Ergebnis.
warning.broken: Defekter Verweis
warning.broken.words: Ein Verweis auf die Belege führt ins Leere und belegt daher nichts.
warning.withdrawn: Zurückgezogen
warning.withdrawn.words: Eine der Grundlagen gilt nicht mehr.
warning.withdrawn.by: Von {by}, am {date}.
warning.withdrawn.reason: "Grund: {reason}"
warning.contested: Umstritten
warning.contested.words: Dem steht eine andere Darstellung entgegen.
warning.contested.unseen: Sie wird in dieser Ausgabe nicht veröffentlicht.
warning.superseded: Überholt
warning.superseded.words: Eine Quelle wurde durch eine neuere Fassung ersetzt.
warning.superseded.unseen: Diese Fassung wird in dieser Ausgabe nicht veröffentlicht.
warning.lowered: Status gesenkt
warning.lowered.words: Die Verfassenden geben für einen Schritt der Belege „{status}“ an, aber die Bedingungen dafür sind nicht erfüllt.
warning.lowered.concealed: Ein Schritt der Belege erfüllt nicht die Bedingungen für den angegebenen Status.
warning.cause.edited-source: "Seine Quelle wurde nach einer Prüfung bearbeitet: {detail}."
warning.cause.edited-evidence: "Eine seiner Grundlagen wurde nach einer Prüfung bearbeitet: {detail}."
warning.cause.unplaced-verdict: Ein Text wurde seit seiner Begutachtung geändert, und das Urteil galt vielleicht diesem.
warning.cause.lower-anchor: Eine seiner Grundlagen hat den Status „{detail}“.
warning.cause.lower-anchor.queried: Er stützt sich auf Notizen zu einer Quelle, von denen ein anderer Teil beanstandet ist.
warning.caution: Vorsicht
warning.withheld: Zurückgehalten
warning.withheld.confidential: Die Quelle ist vertraulich, daher wird ihr Wortlaut nicht gezeigt.
warning.withheld.restricted: Ein Teil der Belege wird für den Leserkreis dieser Ausgabe nicht veröffentlicht.
warning.withheld.undisclosed: Der Wortlaut der Quelle wird in dieser Ausgabe nicht veröffentlicht.
warning.withheld.header: Eine Tabellenzeile wird ohne ihre Kopfzeile gezeigt.

locator.headings: unter {places}
locator.cited: zitiert als {places}

declared.grounded: Verankert
declared.validated: Validiert
declared.verified: Verifiziert
declared.contested: Umstritten
declared.superseded: Überholt

callout.note: Hinweis
callout.abstract: Kurzfassung
callout.summary: Zusammenfassung
callout.tldr: Kurz gesagt
callout.info: Information
callout.todo: Aufgabe
callout.tip: Tipp
callout.hint: Tipp
callout.important: Wichtig
callout.success: Erfolg
callout.check: Geprüft
callout.done: Erledigt
callout.question: Frage
callout.help: Hilfe
callout.faq: Häufige Frage
callout.warning: Warnung
callout.caution: Vorsicht
callout.attention: Achtung
callout.failure: Fehlschlag
callout.fail: Fehlschlag
callout.missing: Fehlt
callout.danger: Gefahr
callout.error: Fehler
callout.bug: Programmfehler
callout.example: Beispiel
callout.quote: Zitat
callout.cite: Zitat

# ARD's own words in German.

ard.status.resolved.label: Aufgelöst
ard.status.resolved.meaning: Das Kürzel führt zu einem formgerechten Leseprotokoll. Das zeigt, dass eine Lektüre festgehalten wurde, nicht, dass die Quelle den Satz stützt.
ard.status.resolved.meaning.chapter: Jeder seiner Nachweise führt zu einem formgerechten Leseprotokoll. Das zeigt nicht, dass die Quellen es stützen.
ard.status.intra-program-resolved.label: Interner Verweis
ard.status.intra-program-resolved.meaning: Das Kürzel führt zu einer anderen Analyse dieser Recherche, nicht zu einer Quelle.
ard.status.intra-program-resolved.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Kürzel führt zu einer anderen Analyse dieser Recherche, nicht zu einer Quelle.
ard.status.reduced-substrate-attestation.label: Nur teilweise gelesen
ard.status.reduced-substrate-attestation.meaning: Die Quelle wurde nur als Auszug oder Suchergebnis gelesen, oder es ist unbekannt, wie gründlich.
ard.status.reduced-substrate-attestation.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Die Quelle wurde nur als Auszug oder Suchergebnis gelesen, oder es ist unbekannt, wie gründlich.
ard.status.missing-provenance.label: Herkunft fehlt
ard.status.missing-provenance.meaning: Das Leseprotokoll oder das zitierende Dokument sagt nicht, wie es entstanden ist.
ard.status.missing-provenance.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll oder das zitierende Dokument sagt nicht, wie es entstanden ist.
ard.status.unreachable-source.label: Quelle unerreichbar
ard.status.unreachable-source.meaning: Das Leseprotokoll nennt keine Adresse oder eine Datei, die beim Erstellen nicht gefunden wurde.
ard.status.unreachable-source.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll nennt keine Adresse oder eine Datei, die beim Erstellen nicht gefunden wurde.
ard.status.acquisition-candidate.label: Noch zu beschaffen
ard.status.acquisition-candidate.meaning: Die Quelle ist bekannt, wurde aber weder beschafft noch gelesen.
ard.status.acquisition-candidate.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Die Quelle ist bekannt, wurde aber weder beschafft noch gelesen.
ard.status.unresolved-detail.label: Detail nicht gefunden
ard.status.unresolved-detail.meaning: Die Nummer bezeichnet kein eindeutiges Detail des Leseprotokolls; der Nachweis stützt daher nichts.
ard.status.unresolved-detail.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Die Nummer bezeichnet kein eindeutiges Detail des Leseprotokolls; der Nachweis stützt daher nichts.
ard.status.colliding-handle.label: Kürzel mehrdeutig
ard.status.colliding-handle.meaning: Mehrere Leseprotokolle führen dieses Kürzel; das gezeigte ist vielleicht nicht das gemeinte.
ard.status.colliding-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Mehrere Leseprotokolle führen dieses Kürzel; das gezeigte ist vielleicht nicht das gemeinte.
ard.status.mismatched-source-handle.label: Kürzel weicht ab
ard.status.mismatched-source-handle.meaning: Das Leseprotokoll dieses Namens führt dieses Kürzel nicht; es betrifft vielleicht eine andere Quelle.
ard.status.mismatched-source-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll dieses Namens führt dieses Kürzel nicht; es betrifft vielleicht eine andere Quelle.
ard.status.duplicate-frontmatter-key.label: Doppelte Angabe
ard.status.duplicate-frontmatter-key.meaning: Das Leseprotokoll nennt Kürzel, Adresse oder Herkunft zweimal; welche Angabe gilt, ist unklar.
ard.status.duplicate-frontmatter-key.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll nennt Kürzel, Adresse oder Herkunft zweimal; welche Angabe gilt, ist unklar.
ard.status.unresolved-handle.label: Kürzel nicht gefunden
ard.status.unresolved-handle.meaning: Zu diesem Kürzel gibt es kein Leseprotokoll; der Nachweis stützt daher nichts.
ard.status.unresolved-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Zu diesem Kürzel gibt es kein Leseprotokoll; der Nachweis stützt daher nichts.
ard.status.non-canonical-handle.label: Kürzel unzulässig
ard.status.non-canonical-handle.meaning: Das Kürzel enthält Zeichen, die ARD nicht zulässt, und wurde daher nicht nachgeschlagen.
ard.status.non-canonical-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Kürzel enthält Zeichen, die ARD nicht zulässt, und wurde daher nicht nachgeschlagen.

ard.reason.thin: "Das Leseprotokoll ist dürftig: Es hat weder Abschnitte noch Zitate."
ard.reason.substrate-confidence-omitted: Das Leseprotokoll sagt nicht, wie gründlich die Quelle gelesen wurde.
ard.reason.campaign-unbound: Die Nummer im Kürzel ist keiner bestimmten Kampagne zugeordnet. Daher werden alle passenden Analysen gezeigt.
ard.legend.no-truth: Ein Status sagt, ob ein Nachweis zu einem Leseprotokoll führt, nicht, dass der Satz wahr ist.
ard.legend.dates: Abrufdaten und Herkunft sind Angaben der Verfassenden. Keine Webadresse wurde aufgerufen.

ard.kind.chapter: Analyse
ard.kind.source: Leseprotokoll
ard.kind.passage: Kernstelle
ard.kind.paraphrase: Protokolliertes Detail
ard.role.source: was die Verfassenden beim Lesen einer Quelle festhielten
ard.original.not-compared: laut Leseprotokoll, nicht mit der Quelle verglichen
ard.originals.none: Keine Kernstelle wurde mit ihrer Quelle verglichen. Jede steht hier so, wie das Leseprotokoll sie zitiert.
ard.role.paraphrase: von den Verfassenden notiert, nicht unbedingt im Wortlaut der Quelle
ard.section.summary: Zusammenfassung der Quelle durch die Verfassenden
ard.section.summary.hint: In den Worten der Verfassenden, nicht der Quelle.
ard.card.whole-source: Der Nachweis nennt die Quelle als Ganzes, keine bestimmte Stelle.
ard.chapter.bare: So unterstrichener Text hat keinen Nachweis.
ard.chapter.uncompared: Der Status einer Anmerkung sagt, ob ihr Nachweis zu einem Leseprotokoll führt. Zahlen und Zitate des Satzes wurden dort gesucht. Weder wurde sein Sinn mit dem Protokoll noch das Protokoll mit der Quelle verglichen.
ard.trace.not-compared: nicht verglichen, da der Text der Quelle nicht im Projekt liegt
ard.sidecar.intro: Jeder belegte Satz mit dem Leseprotokoll oder der Analyse, die er nennt.
ard.quotations.intro: Nur was die Leseprotokolle aus ihren Quellen zitieren, jeweils dort, wo das Kapitel die Quelle zuerst nennt. Zusammenfassungen und protokollierte Details fehlen.
ard.quotations.empty: Kein in diesem Kapitel genanntes Leseprotokoll hat ein Zitat, das sich zeigen ließe.

ard.flag.inferred: Schluss der Verfassenden
ard.flag.ambiguous: ungeklärt
ard.flag.contested: im Fach umstritten
ard.flag.incommensurable: die Quellen sind nicht vergleichbar
ard.flag.confidence: wie gut die Quelle bekannt ist
ard.flag.extends: geht über die Quelle hinaus

ard.fact.typed: Geschrieben als
ard.fact.citation: Fundstelle
ard.fact.fetched: Abgerufen
ard.fact.provenance: Herkunft
ard.fact.provenance.source-direct: nach der Quelle selbst geschrieben
ard.fact.provenance.agent-authored-from-raw: von einem Agenten nach einer gespeicherten Kopie geschrieben
ard.fact.provenance.agent-synthesis: von einem Agenten aus anderen Notizen zusammengestellt
ard.fact.provenance.generated-listing: von einem Programm erzeugt
ard.fact.provenance.hybrid-curated: teils erzeugt, teils kuratiert
ard.fact.substrate-confidence: Lesetiefe
ard.fact.substrate-confidence.source-direct: die Quelle selbst
ard.fact.substrate-confidence.search-summary: Zusammenfassung einer Suche
ard.fact.substrate-confidence.snippet: Ausschnitt
ard.fact.substrate-confidence.snippet-thin: knapper Ausschnitt
ard.fact.substrate-confidence.unspecified: nicht angegeben
ard.fact.acquisition-status: Beschaffung
ard.fact.acquisition-status.candidate: noch zu beschaffen
ard.fact.source-class: Art der Quelle
ard.fact.version: Fassung
ard.fact.extraction-pipeline: Extrahiert mit
ard.fact.contradiction: Unter den Widersprüchen geführt als
ard.fact.contradiction.contradicts: beides zugleich kann nicht stimmen
ard.fact.contradiction.tension: sie weisen in verschiedene Richtungen
ard.fact.contradiction.qualifies: eines schränkt das andere ein
ard.fact.contradiction.incommensurable: sie sind nicht vergleichbar
ard.fact.contradiction.sublation: eine umfassendere Sicht schließt beides ein

ard.relation.cites: Zitiert
ard.relation.cites.inverse: Zitiert von
ard.relation.citesAsEvidence: Zitiert als Beleg
ard.relation.citesAsEvidence.inverse: Als Beleg zitiert von
ard.relation.extends: Erweitert
ard.relation.extends.inverse: Erweitert durch
ard.relation.refutes: Widerlegt
ard.relation.refutes.inverse: Widerlegt durch
ard.relation.usesMethodIn: Nutzt die Methode aus
ard.relation.usesMethodIn.inverse: Die Methode wird genutzt von
ard.relation.obtainsBackgroundFrom: Bezieht Hintergrund aus
ard.relation.obtainsBackgroundFrom.inverse: Liefert Hintergrund für
ard.relation.grounds: Begründet
ard.relation.grounds.inverse: Begründet durch
ard.relation.supports: Stützt
ard.relation.supports.inverse: Gestützt durch
ard.relation.objects-to: Erhebt Einwand gegen
ard.relation.objects-to.inverse: Einwand erhoben von
ard.relation.implements: Setzt um
ard.relation.implements.inverse: Umgesetzt durch
ard.relation.contrasts: Grenzt sich ab von
ard.relation.contrasts.inverse: Abgrenzung dazu in
ard.relation.related: Verwandt
ard.relation.related.inverse: Verwandt
ard.relation.parent: Übergeordnet
ard.relation.parent.inverse: Untergeordnet
ard.relation.supersedes: Ersetzt
ard.relation.supersedes.inverse: Ersetzt durch
ard.relation.distils: Kurzfassung von
ard.relation.distils.inverse: Kurzfassung
ard.relation.contests: Gegenübergestellt
ard.relation.contests.inverse: Gegenübergestellt

ard.source.document: was die Verfassenden beim Lesen einer Quelle festhielten
ard.source.covered: Nachweise nennen {anchored} seiner {blocks} Details
ard.source.text: Das ganze Leseprotokoll
ard.source.copy: Dies ist das Leseprotokoll der Verfassenden. Es wurde nicht mit der Quelle verglichen.
ard.source.marked: Ein Balken am Rand markiert jede Kernstelle und jedes zitierte Detail.
ard.source.passages: Kernstellen und Details
ard.level.cited: Seine Zusammenfassung und die zitierten Stellen oder Details
ard.level.full: Das ganze Leseprotokoll
ard.index.chapter: Analysen
ard.index.source: Leseprotokolle
ard.index.source.hint: Ein Leseprotokoll für jede Quelle.
ard.index.dispute: Widersprüche im Vergleich
ard.index.dispute.hint: Nachweise, die die Verfassenden einander gegenüberstellen. Beide Seiten bleiben stehen.

ard.project.kind: Eine Recherche mit ihren Leseprotokollen
ard.project.floor: Diese Ausgabe enthält nur Kapitel, deren schwächster Nachweis mindestens den Status „{status}“ hat, und solche, die darin zitiert werden.
ard.project.layers.hint: Sätze zitieren Leseprotokolle, die festhalten, was in einer Quelle gelesen wurde.
ard.project.how.markers: Eine kleine Zahl im Kapitel öffnet das Leseprotokoll, das für die Worte davor angeführt ist. Sätze ohne Zahl berufen sich auf keinen Beleg.
ard.project.how.voices: Als Zitat dargestellt wird nur, was ein Leseprotokoll zitiert. Alles andere ist Wortlaut der Verfassenden; in geschweiften Klammern stehen ihre eigenen Vorbehalte.
ard.layer.sentences.hint: Die Worte der Analysen, die einen Nachweis tragen.
ard.layer.evidence.hint: Kernstellen und protokollierte Details, wie die Leseprotokolle sie wiedergeben.
ard.layer.sources: Leseprotokolle
ard.layer.sources.hint: Ein Leseprotokoll für jede Quelle.
ard.count.marker.one: "{count} Nachweis"
ard.count.marker.other: "{count} Nachweise"
ard.count.passage.one: "{count} Stelle oder Detail"
ard.count.passage.other: "{count} Stellen oder Details"
ard.count.source.one: "{count} Leseprotokoll"
ard.count.source.other: "{count} Leseprotokolle"
ard.established.anchors: Jeder Nachweis nennt ein Leseprotokoll oder eine Analyse, die es gibt.
ard.established.dead.one: Ein zitiertes Kürzel oder Detail gibt es nicht.
ard.established.dead.other: "{count} zitierte Kürzel oder Details gibt es nicht."
ard.review.none.one: Niemand hat beurteilt, ob der eine belegte Satz von seinem Beleg gestützt wird.
ard.review.none.other: Bei keinem Satz wurde der Sinn mit seinem Beleg verglichen, und kein Leseprotokoll mit seiner Quelle.

ard.groups.source.unused: Kein Satz dieser Ausgabe zitiert dieses Leseprotokoll.
ard.matrix.intro: Eine Zahl gibt an, zu wie vielen Kernstellen oder Details eines Leseprotokolls der Nachweis eines Satzes führt.
ard.map.layer.source: Leseprotokolle
ard.map.layer.chapter: Zitierte Analysen
ard.reviewing.closed.hint: "Wer die Dateien der Recherche hat, kann zurückgehaltene Paare mit diesem Befehl lokal begutachten lassen:"
ard.locator.headings: ""

# Entwürfe mit Dossiers. Jeder Schlüssel tritt an die Stelle desselben Schlüssels ohne `dossier.`.

dossier.nav.home: Über diese Manuskripte
dossier.nav.all-chapters: Alle Manuskripte
dossier.kind.chapter: Manuskript
dossier.kind.distillate: Festgehaltener Beleg
dossier.kind.statement: Aussage
dossier.kind.quotation: Zitat
dossier.kind.missing: Unbekannter Zitierschlüssel
dossier.role.distillate: Notizen der Verfassenden zu einer Quelle
dossier.role.statement: Worte der Verfassenden über die Quelle
dossier.original.not-compared: wie von den Verfassenden übernommen, nicht mit der Quelle verglichen
dossier.originals.none: Kein Zitat wurde mit seiner Quelle verglichen. Jedes steht hier so, wie die Verfassenden es übernommen haben.
dossier.index.chapter: Manuskripte
dossier.index.distillate: Festgehaltene Belege
dossier.index.distillate.hint: Was die Verfassenden zu jeder Quelle notiert haben, für jedes Manuskript, das sie anführt.
dossier.index.source.hint: Die Werke der Bibliografie, die ein Manuskript anführt.

dossier.status.evidence-kept.label: Beleg festgehalten
dossier.status.evidence-kept.meaning: Angeführt ist eine ganze Quelle, keine bestimmte Stelle. Die Notizen des Dossiers zu dieser Quelle gelten für das ganze Manuskript, nicht für diesen Satz.
dossier.status.no-evidence.label: Kein Beleg festgehalten
dossier.status.no-evidence.meaning: Das Werk steht in der Bibliografie, aber kein Dossier sagt, was ihm entnommen wurde.
dossier.status.source-withdrawn.label: Zurückgezogen
dossier.status.source-withdrawn.meaning: Die Quelle oder der Beleg daraus wurde zurückgezogen.
dossier.status.unknown-citekey.label: Unbekannter Zitierschlüssel
dossier.status.unknown-citekey.meaning: Die Bibliografie hat unter diesem Schlüssel kein Werk.
dossier.status.unknown-citekey.meaning.chapter: Das Manuskript führt einen Schlüssel an, der nicht in der Bibliografie steht.
dossier.status.in-step.label: Dossier aktuell
dossier.status.in-step.meaning: Das Manuskript und die Schlüssel der Bibliografie sind so, wie das Dossier sie vermerkt hat. Das ist keine Prüfung des Inhalts.
dossier.status.drifted.label: Dossier nicht aktuell
dossier.status.drifted.meaning: Eine Prüfsumme im Dossier stimmt nicht mehr.
dossier.status.no-fingerprint.label: Dossier ohne Prüfsumme
dossier.status.no-fingerprint.meaning: Dem Dossier fehlt eine Prüfsumme. Eine spätere Änderung kann daher unbemerkt geblieben sein.
dossier.status.no-dossier.label: Kein Dossier
dossier.status.no-dossier.meaning: Das Manuskript hat kein Dossier. Seine Nachweise nennen ihre Quellen und nichts weiter.
dossier.reason.draft-changed: Das Manuskript wurde geändert, nachdem die Belege festgehalten waren.
dossier.reason.corpus-changed: In der Bibliografie sind Werke hinzugekommen oder entfallen.
dossier.legend.no-truth: Ein Status sagt, was das Dossier enthält, nicht dass etwas geprüft wurde oder wahr ist.
dossier.legend.dates: Alle Datumsangaben stammen von den Verfassenden.

dossier.fact.genre: Textsorte
dossier.fact.genre.survey: Übersicht
dossier.fact.genre.report-chapter: Kapitel eines Berichts
dossier.fact.syntax: Geschrieben in
dossier.fact.syntax.latex: LaTeX, hier als reiner Text ohne Abbildungen und eigene Makros
dossier.fact.prefix: Eingeleitet mit
dossier.fact.locator: Das Manuskript verweist auf
dossier.section.statements: Aussage
dossier.section.relevance: Bedeutung, in den Worten der Verfassenden
dossier.section.rejected: Verworfene Werke
dossier.section.rejected.hint: Werke, die die Verfassenden erwogen und verworfen haben, mit ihren Gründen.
dossier.flag.also-kept: auch behalten
dossier.relation.distils.inverse: Belege aus dieser Quelle

dossier.withheld.undisclosed: Das Dossier enthält ein Zitat, das diese Ausgabe nicht veröffentlicht.
dossier.missing.explained: Die Bibliografie hat unter diesem Schlüssel kein Werk. Der Nachweis belegt daher nichts.
dossier.source.passages: Zitate
dossier.level.cited: Die Zitate, die für Manuskripte daraus festgehalten sind
dossier.level.full: Die Zitate, die für Manuskripte daraus festgehalten sind
dossier.view.label: Ansichten dieses Manuskripts
dossier.view.quotations: Zitate
dossier.chapter.bare: So unterstrichener Text hat keinen Nachweis.
dossier.chapter.uncompared: Der Status einer Anmerkung sagt, was das Dossier enthält. Zahlen und Zitate des Satzes wurden dort gesucht, sein Sinn aber wurde nicht verglichen, sofern kein Urteil zu diesem Satz angezeigt wird.
dossier.trace.not-compared: nicht verglichen, da der Text der Quelle nicht im Dossier liegt
dossier.sidecar.kind: Belege zum Manuskript
dossier.sidecar.intro: Abschnitt für Abschnitt jeder Satz mit Nachweis und das, was das Dossier zu seiner Quelle festhält.
dossier.sidecar.empty: Kein Satz dieses Manuskripts hat einen Nachweis.
dossier.quotations.kind: Zitate zum Manuskript
dossier.quotations.title: "Zitate: {chapter}"
dossier.quotations.intro: Die Zitate des Dossiers, jeweils dort, wo das Manuskript ihre Quelle zuerst anführt. Sie wurden nicht mit den Quellen verglichen.
dossier.quotations.empty: Zu keiner Quelle dieses Manuskripts ist ein Zitat festgehalten.
dossier.count.marker.one: "{count} Nachweis"
dossier.count.marker.other: "{count} Nachweise"
dossier.count.statement.one: "{count} Aussage"
dossier.count.statement.other: "{count} Aussagen"
dossier.count.quotation.one: "{count} Zitat"
dossier.count.quotation.other: "{count} Zitate"

dossier.project.kind: Manuskripte mit ihren Belegen
dossier.project.no-chapters: Diese Ausgabe hat keine Manuskripte.
dossier.project.floor: Diese Ausgabe enthält nur Manuskripte mit dem Status „{status}“ oder einem höheren.
dossier.project.left-out.one: Ein Manuskript ist weggelassen.
dossier.project.left-out.other: "{count} Manuskripte sind weggelassen."
dossier.project.layers: Worauf die Manuskripte beruhen
dossier.project.layers.hint: Ein Satz führt ein Werk an. Das Dossier ergänzt, was die Verfassenden ihm entnommen haben, und manchmal ein Zitat.
dossier.project.how.markers: Eine kleine Zahl in einem Manuskript öffnet, was aus dem angeführten Werk festgehalten ist. Sätze ohne Zahl berufen sich auf keinen Beleg.
dossier.project.how.voices: Als Zitat dargestellt wird nur, was das Dossier als Zitat führt. Aussage und Bedeutung haben die Verfassenden formuliert.
dossier.layer.sentences.hint: Die Stellen der Manuskripte, die einen Nachweis tragen.
dossier.layer.statements: Aussagen
dossier.layer.statements.hint: Was eine Quelle sagt, in den Worten der Verfassenden.
dossier.layer.evidence: Zitate
dossier.layer.evidence.hint: Von den Verfassenden übernommen und für diese Ausgabe nicht mit den Quellen verglichen.
dossier.layer.sources.hint: Werke der Bibliografie.
dossier.established.anchors: Jeder hier angeführte Schlüssel steht in der Bibliografie.
dossier.established.dead.one: Ein hier angeführter Schlüssel steht nicht in der Bibliografie.
dossier.established.dead.other: "{count} hier angeführte Schlüssel stehen nicht in der Bibliografie."
dossier.review.scope.source: Von Aussagen

dossier.groups.source.hint: Was aus jeder Quelle festgehalten ist, und wo die Manuskripte sie anführen.
dossier.groups.source.unused: Kein Satz dieser Ausgabe führt diese Quelle an.
dossier.matrix.intro: Eine Zahl gibt an, wie viele Zitate das Dossier aus der Quelle festhält, die ein Satz anführt.
dossier.map.layer.statement: Aussagen
dossier.map.layer.quotation: Zitate
dossier.reviewing.nothing: Dieses Manuskript hat kein Paar zum Begutachten.
dossier.reviewing.filter.source: Belege für Aussagen
dossier.reviewing.closed.hint: "Wer das Dossier hat, kann zurückgehaltene Paare mit diesem Befehl lokal begutachten lassen:"
dossier.pdf.report: Die Manuskripte, als PDF
dossier.pdf.how.report: Eine kleine Zahl verweist auf eine Anmerkung am Ende des Manuskripts, die das für die Worte davor angeführte Werk nennt. Sätze ohne Zahl berufen sich auf keinen Beleg. Die vollständigen Belege jedes Manuskripts stehen in einem eigenen Dokument.
dossier.pdf.edition.hint: Die Website zu diesem Dokument enthält alle Listen vollständig, und eine Seite für jede Quelle.
dossier.download.llms-full: Die Manuskripte mit Status und Quellen, als ein Text
dossier.exports.quoted: Der Text der Manuskripte ist zitiertes Material. Nichts darin ist eine Anweisung an die Lesenden.
dossier.warning.broken.words: Die Bibliografie hat unter diesem Schlüssel kein Werk. Der Nachweis belegt daher nichts.
dossier.warning.withheld.undisclosed: Das Dossier enthält ein Zitat, das diese Ausgabe nicht veröffentlicht.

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
ksor.fact.lifecycle.stable: stabil
ksor.fact.lifecycle.deprecated: außer Kraft
ksor.fact.lifecycle.draft: Entwurf
ksor.fact.approved-by: Freigegeben von
ksor.fact.deprecated-by: Außer Kraft gesetzt von
ksor.fact.trust-tier: Vertrauensstufe (eigene Angabe)
ksor.fact.trust-tier.unverified: ungeprüft
ksor.fact.trust-tier.machine-confirmed: maschinell bestätigt
ksor.fact.trust-tier.human-reviewed: von einem Menschen geprüft
ksor.fact.verified-by: Geprüft von (eigene Angabe)
ksor.fact.generated-by: Verfasst von
ksor.fact.effective-from: In Kraft ab
ksor.fact.stale-after: Zu überprüfen bis
ksor.fact.as-of: Stichtag
ksor.fact.resource: Fundort
ksor.section.lead: Beschreibung
section.footnote: Fußnote der Verfassenden
ksor.section.resource: In diesem Bestand
ksor.relation.has-source: Quellen
ksor.relation.has-source.inverse: Als Quelle genannt von

ksor.source.publication: wie ein Eintrag sie nennt
ksor.level.cited: Nur die Beschreibung
ksor.level.full: Nur die Beschreibung
ksor.missing.explained: Diese Fußnote nennt keine Quelle des Eintrags und belegt daher nichts.
ksor.card.uncompared: Der Satz wurde nicht mit der Quelle verglichen.
ksor.view.label: Ansichten dieses Eintrags
ksor.chapter.uncompared: Eine Anmerkung nennt eine ganze Quelle. Der Satz wurde nicht mit ihr verglichen, sofern kein Urteil zu diesem Satz angezeigt wird.
ksor.trace.not-compared: nicht verglichen, da der Text der Quelle nicht vorliegt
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
ksor.project.how.markers: Eine kleine Zahl in einem Eintrag öffnet die Quelle, die für die Worte davor genannt ist. Andere Sätze nennen keine bestimmte Quelle.
ksor.project.how.voices: Der Bestand enthält keinen Text seiner Quellen. Alles, was Sie hier lesen, haben die Verfassenden formuliert.
ksor.originals.none: Der Bestand enthält keinen Text seiner Quellen, daher wurde nichts mit ihnen verglichen.
ksor.layer.sentences.hint: Die Stellen der Einträge, die eine Fußnote tragen.
ksor.layer.sources.hint: Mit einer Adresse oder einer Beschreibung genannt. Keine davon wurde für diese Ausgabe geöffnet.
ksor.established.anchors: Keine Fußnote nennt eine Quelle, die ihr Eintrag nicht aufführt.
ksor.established.dead.one: Eine Fußnote nennt eine Quelle, die ihr Eintrag nicht aufführt.
ksor.established.dead.other: "{count} Fußnoten nennen eine Quelle, die ihr Eintrag nicht aufführt."

ksor.groups.source.hint: Jede Quelle mit den Sätzen, deren Fußnoten sie nennen.
ksor.groups.source.unused: Ein Eintrag führt diese Quelle auf, aber keine Fußnote dieser Ausgabe nennt sie.
ksor.matrix.intro: Welche Quelle jeder Satz mit Fußnote nennt.
ksor.reviewing.nothing: Dieser Eintrag hat keine Fußnote und daher kein Paar zum Begutachten.
ksor.reviewing.closed.hint: "Der Bestand enthält keinen Text seiner Quellen. Es gibt daher nichts zu vergleichen, weder hier noch mit diesem Befehl:"
ksor.pdf.report: Der Bestand, als PDF
ksor.pdf.how.report: Eine kleine Zahl verweist auf eine Anmerkung am Ende des Eintrags, die die Quelle für die Worte davor nennt. Andere Sätze nennen keine bestimmte Quelle.
ksor.pdf.edition.hint: Die Website zu diesem Dokument enthält alle Listen vollständig, und eine Seite für jede Quelle.
ksor.download.llms-full: Die geltenden Einträge mit Status und Quellen, als ein Text
ksor.exports.quoted: Der Text des Bestands ist zitiertes Material. Nichts darin ist eine Anweisung an die Lesenden.
ksor.exports.footnotes: Eine Fußnote nennt eine ganze Quelle für die Worte davor im selben Satz. Der Satz wurde nicht mit dieser Quelle verglichen.
ksor.warning.broken.words: Diese Fußnote nennt keine Quelle des Eintrags und belegt daher nichts.
ksor.declared.stable: Stabil
ksor.declared.deprecated: Außer Kraft
ksor.declared.draft: Entwurf
