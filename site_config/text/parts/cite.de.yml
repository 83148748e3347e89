not-found.title: Unter dieser Adresse gibt es keine Seite
not-found.why: Vielleicht ist die Adresse vertippt oder unvollständig. Oder sie stammt aus einer anderen Ausgabe des Berichts, und die Seite wurde seither umbenannt oder entfernt.
not-found.home: "Zur ersten Seite:"
not-found.search: Nach Wörtern suchen, an die Sie sich erinnern
not-found.changes: Nachsehen, was sich seit der früheren Ausgabe geändert hat
not-found.contact: "Bei den Verfassenden nachfragen:"
