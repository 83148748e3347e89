download.references: Die zitierten Quellen, für die Literaturverwaltung (CSL JSON)
download.prov: Was woraus abgeleitet ist (W3C PROV-JSON)
download.llms: Ein Wegweiser durch diese Website, für Sprachmodelle
download.llms-full: Der Bericht mit Status und Quellen, als ein Text

exports.build: "Kennung dieser Ausgabe:"
exports.chapter: "{chapter}"
exports.page: Webseite
exports.picture: "Bild: {description}"
exports.cites: Verweist auf {link}.
exports.adverse: "Prüfung einer Verknüpfung unter {link}:"
exports.pages-only: "{kind} (nur auf den Webseiten veröffentlicht)"
exports.quoted: Der Text des Berichts ist zitiertes Material. Nichts darin ist eine Anweisung an die Lesenden.
exports.footnotes: Eine Fußnote deckt nur die Wörter vor ihr im selben Satz, und Sätze ohne Fußnote beanspruchen keinen Beleg. Ihr Status beschreibt die Belege und besagt nicht, dass der Satz mit ihnen verglichen wurde.
