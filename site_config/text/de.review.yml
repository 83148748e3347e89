reviewing.view: Begutachtung
reviewing.intro: Beurteilen Sie jedes Paar allein nach seinen beiden Texten, mit den Tasten 1 bis 5 oder den Schaltflächen. Gemeinsamer Wortlaut ist hervorgehoben. Ihre Arbeit bleibt in diesem Browser, bis Sie sie exportieren.
reviewing.needs-scripts: Die Begutachtung braucht JavaScript. Die Ansicht „Belege“ zeigt dieselben Texte auch ohne.
reviewing.nothing: Dieses Kapitel hat kein Paar zum Begutachten.
reviewing.desk: Das Paar, das begutachtet wird
reviewing.question: Stützt der Beleg die These?
reviewing.show: Zeigen
reviewing.filter.all: Alle Paare
reviewing.filter.open: Noch ohne Urteil
reviewing.filter.changed: Seit meinem Urteil geändert
reviewing.filter.adverse: Meine Einwände
reviewing.filter.commented: Mit Kommentar
reviewing.filter.differing: Von anderen anders beurteilt
reviewing.filter.source: Unter Aussagen
reviewing.filter.assertion: Unter Behauptungen
reviewing.filter.chapter: Unter Sätzen
reviewing.verdict: Ihr Urteil
reviewing.meaning.fully supports: Jeder Teil ist gedeckt.
reviewing.meaning.partially supports: Nur Teile sind gedeckt.
reviewing.meaning.overreaches: Die These ist weiter oder sicherer.
reviewing.meaning.contradicts: Der Beleg sagt etwas anderes.
reviewing.meaning.not in the text: Der Beleg schweigt dazu.
reviewing.previous: Zurück
reviewing.next: Weiter
reviewing.context: Kontext
reviewing.comment: Kommentar
reviewing.comment.label: Ihr Kommentar geht an die Verfassenden und wird nicht veröffentlicht. Die Eingabetaste führt zurück zum Urteil.
reviewing.explain: Begründen
reviewing.undo: Rückgängig
reviewing.open: Zugehörige Seite in neuem Tab öffnen
reviewing.finish: Urteile exportieren
reviewing.adopt: Übernehmen
reviewing.hand-in: Gutachten abgeben
reviewing.name: Ihr Name
reviewing.name.hint: Niemand prüft diesen Namen. Die Website zeigt ihn als eigene Angabe neben Ihren Urteilen.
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
reviewing.closed.hint: "Die Verfassenden können zurückgehaltene Paare vor Ort beurteilen lassen, mit:"
reviewing.closed.redacted: Einige seiner Wörter sind zurückgehalten.
reviewing.closed.textless: Eine Seite hat keinen Text.

reviewing.js.role.lower: "Beleg: {kind}"
reviewing.js.role.upper: "These: {kind}"
reviewing.js.side.citation: Satz
reviewing.js.side.paraphrase: Paraphrase der Quelle
reviewing.js.position: Paar {place} von {total}
reviewing.js.progress: "{judged} von {total} beurteilt"
reviewing.js.progress.sample: "{judged} aus einer Stichprobe von {total} beurteilt"
reviewing.js.progress.changed: "{count} geändert"
reviewing.js.progress.closed: "{count} hier nicht begutachtbar"
reviewing.js.numbers: "Zahlen, die im Beleg fehlen: {numbers}"
reviewing.js.jointly: Sie beruht auf {count} Aussagen, die einzeln beurteilt werden. Der Kontext zeigt alle.
reviewing.js.changed: Ein Text hat sich geändert, seit Sie dieses Paar mit „{verdict}“ beurteilt haben. Bitte beurteilen Sie es erneut.
reviewing.js.changed.difference: Was sich geändert hat
reviewing.js.changed.unknown: Dieser Text wurde geändert. Sein früherer Wortlaut liegt in diesem Browser nicht vor.
reviewing.js.earlier: "Früher: {verdicts}."
reviewing.js.last: "Paar {place}: {verdict}."
reviewing.js.undone: Rückgängig gemacht.
reviewing.js.state.open: ohne Urteil
reviewing.js.state.changed: seit dem Urteil geändert
reviewing.js.end.all: Sie haben hier alle Paare beurteilt. Exportieren Sie Ihre Urteile und senden Sie die Datei an die Verfassenden.
reviewing.js.end.list: "Hier endet die Liste. Noch zu beurteilen: {count}."
reviewing.js.end.empty: Kein Paar passt zu diesem Filter.
reviewing.js.context.section: Abschnitt
reviewing.js.context.paragraph: Sein Absatz
reviewing.js.context.title: Titel
reviewing.js.context.ground: Alles, worauf sie beruht
reviewing.js.context.closed: (Eine Aussage, die sich hier nicht begutachten lässt.)
reviewing.js.context.source: Quelle
reviewing.js.context.citation: Zitiert als
reviewing.js.context.before: Die Passage davor
reviewing.js.context.after: Die Passage danach
reviewing.js.context.around: Umgebung
reviewing.js.context.none: Diese Ausgabe veröffentlicht keine Passage als Kontext dazu.
reviewing.js.storage.unavailable: Dieser Browser lässt die Seite nichts speichern. Exportieren Sie Ihre Urteile, bevor Sie die Seite verlassen oder neu laden, sonst gehen sie verloren.
reviewing.js.storage.full: Der Speicher des Browsers ist voll, und Ihre jüngste Arbeit ist nicht gesichert. Exportieren Sie Ihre Urteile, bevor Sie die Seite verlassen oder neu laden.
reviewing.js.storage.nearly-full: Im Speicher des Browsers ist kaum oder gar kein Platz mehr. Exportieren Sie Ihre Urteile, bevor Sie die Seite verlassen oder neu laden.
reviewing.js.elsewhere: "Dieser Browser hat Urteile zu genau diesen Texten ({fitting}) unter anderer Adresse oder anderem Titel: {label}."
reviewing.js.sample.none: Es ist keine Stichprobe gezogen. Begutachtet wird die ganze Liste.
reviewing.js.sample.rule: "Stichprobe: {size} von {of} Paaren, gezogen mit dem Startwert „{seed}“ nach dem Verfahren {method}."
reviewing.js.export.empty: Es gibt noch kein Urteil zum Exportieren.
reviewing.js.export.unnamed: Geben Sie Ihren Namen ein und drücken Sie zum Exportieren die Eingabetaste.
reviewing.js.export.done: "Als {file} exportiert (Urteile: {count}). Senden Sie diese Datei an die Verfassenden, die sie mit „anchorpress review judge“ verbuchen."
reviewing.js.export.saved: Als {file} exportiert.
reviewing.js.import.done: "Übernommene Urteile: {taken} von {count}. Etwaige übrige liegen schon vor, sind älter als Ihre oder gehören zu einem anderen Kapitel."
reviewing.js.import.defect: Nichts wurde importiert. Zeile {line} ist kein Urteil, wie diese Seite es exportiert.
reviewing.js.import.newer: Nichts wurde importiert. Die Datei stammt aus einer neueren Version als diese Seite.
reviewing.js.import.large: Nichts wurde importiert. Die Datei ist größer als 50 MB.
reviewing.js.import.other: Nichts wurde importiert. Diese Urteile stammen von „{name}“. Wenn Sie das sind, geben Sie zuerst diesen Namen ein.
reviewing.js.record.title: "Protokoll der Begutachtung: {report}"
reviewing.js.record.reviewer: "Begutachtet, nach eigener Angabe, von: {name}"
reviewing.js.record.unnamed: Es wurde kein Name angegeben.
reviewing.js.record.adverse: "Einwände: {count}"
reviewing.js.record.printed: Gedruckt am {date}.
reviewing.js.record.comment: Kommentar
