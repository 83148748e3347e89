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
gap.broken: Führt ins Leere

view.matrix: Matrix
matrix.kind: Sätze nach Quelle
matrix.title: "Matrix: {chapter}"
matrix.intro: Eine Zahl gibt an, wie viele Belege ein Satz aus einer Quelle bezieht. Eine als Ganzes angeführte Quelle zählt als einer.
matrix.sentence: Satz
matrix.words: Wörter im Satz
matrix.status: Status
matrix.any: Alle
matrix.shown: "Angezeigte Sätze: {shown} von {total}"

view.map: Karte
map.kind: Karte der Belege
map.title: "Karte: {chapter}"
map.intro: Jeder Kasten stützt sich auf die, zu denen seine Linien nach rechts führen. Zeigen Sie auf einen, um seine Kette zu verfolgen, und wählen Sie ihn, um ihn zu öffnen.
map.continued: Die Kette geht auf der eigenen Seite weiter.
map.adverse: Eine Begutachtung hielt diese Verbindung nicht für voll tragfähig
map.withheld: Text nicht veröffentlicht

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
pdf.how.report: Eine kleine Zahl führt zu einer Anmerkung am Ende des Kapitels, die die Belege für die Worte davor nennt. Sätze ohne Zahl beanspruchen keinen Beleg. Die vollständigen Belege jedes Kapitels stehen in einem eigenen Dokument.
pdf.edition: Über diese Ausgabe
pdf.edition.hint: Die Website zu diesem Dokument enthält alle Listen vollständig, und eine Seite für jede Behauptung und jede Quelle.
pdf.audience.explained: Diese Datei regelt keinen Zugang. Wer sie hat, kann sie lesen.
