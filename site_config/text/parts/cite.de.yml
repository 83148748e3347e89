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
cite.link: Link kopieren
cite.link.done: Link kopiert.
cite.copy.failed: Der Browser hat nicht kopiert. Der Text ist markiert, damit Sie ihn kopieren können.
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
