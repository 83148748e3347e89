pdf.how.report: Eine kleine Zahl verweist auf eine Anmerkung am Fuß ihrer Seite. Die Anmerkung sagt, wie weit die Worte vor der Zahl geprüft sind, und nennt ihre Quelle. Sätze ohne Zahl berufen sich auf keinen Beleg.
pdf.how.signs: Zu einer Zahl mit „?“ ist eine Beanstandung offen, zu einer mit „!“ gibt es eine andere Warnung. Die Anmerkung nennt sie.
pdf.how.marked: Gepunktet unterstrichene Worte stehen nicht in den Belegen oder weichen vom Original ab.
pdf.how.meaning: Er beschreibt die Belege. Soweit diese gezeigt werden, wurden Zahlen und Zitate eines Satzes darin gesucht. Sein Sinn wurde nicht verglichen, sofern die Belege des Kapitels kein Urteil dazu zeigen.
pdf.how.more: Der Wortlaut der Quellen steht für jedes Kapitel in einem eigenen Dokument und auf der Website des Berichts.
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
