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
map.intro: Von jedem Kasten führen Linien nach rechts zu seinen Belegen.
map.help: Wählen Sie einen Kasten aus, damit seine Belegkette hervorgehoben bleibt und der Link zu seiner Seite erscheint. Erneutes Auswählen oder Escape hebt das auf.
map.pinned: Hervorgehobene Belegkette
map.sentences: "Hervorgehobene Sätze: {count}"
map.open: Zur Seite
map.release: Aufheben
map.notes: Anmerkungen {numbers}
