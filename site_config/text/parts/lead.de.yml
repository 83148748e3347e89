nav.home: Überblick
method.title: Methode und Downloads
method.all-evidence: "Die Website enthält mehr Belege, als der Bericht verwendet: {counts}. Die Prüfungen und Vergleiche unten sind über alle gezählt."
project.read-on: Weiterlesen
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
index.sentences: "Sätze: {label}"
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
index.found-figure: Gefundene Zahlen und zitierte Wörter
index.found-figure.hint: Jede kommt in den Belegen ihrer Fußnote vor. Das zeigt nicht, dass sie dort dasselbe bedeutet.
figures.listed.found: "Gefunden: {list}"
panel.rounded-figure.one: "{count} daraus gerundet"
panel.rounded-figure.other: "{count} daraus gerundet"
index.rounded-figure: Gerundete Zahlen
index.rounded-figure.hint: Zu jeder gibt es in den Belegen einen Wert, der gerundet sie ergibt.
figures.listed.rounded: "Gerundet: {list}"
panel.explained-figure.one: "{count} nicht darin, aber erklärt"
panel.explained-figure.other: "{count} nicht darin, aber erklärt"
index.explained-figure: Erklärte Zahlen und zitierte Wörter
index.explained-figure.hint: Sie stehen nicht in den Belegen. Die Verfassenden haben jede erklärt, oder eine Person hat sie akzeptiert.
figures.listed.explained: "Nicht in den Belegen, aber erklärt oder akzeptiert: {list}"
panel.missing-figure.one: "{count} nicht in den Belegen"
panel.missing-figure.other: "{count} nicht in den Belegen"
figures.listed.missing: "Nicht in den Belegen: {list}"
panel.withheld-figure.one: "{count} mit zurückgehaltenen Belegen"
panel.withheld-figure.other: "{count} mit zurückgehaltenen Belegen"
index.withheld-figure: Zahlen und zitierte Wörter mit zurückgehaltenen Belegen
index.withheld-figure.hint: Sie stehen nicht in den gezeigten Belegen, und ein Teil ihrer Belege ist zurückgehalten.
figures.listed.withheld: "Nicht in den gezeigten Belegen: {list}"
panel.not-compared-figure.one: "{count} nicht verglichen"
panel.not-compared-figure.other: "{count} nicht verglichen"
index.not-compared-figure: Nicht verglichene Zahlen und zitierte Wörter
index.not-compared-figure.hint: Der Text ihrer Quelle lag nicht vor.
figures.listed.not-compared: "Nicht verglichen: {list}"
panel.posit-figure.one: "{count} in eigenen Schlüssen der Verfassenden"
panel.posit-figure.other: "{count} in eigenen Schlüssen der Verfassenden"
index.posit-figure: Zahlen und zitierte Wörter in eigenen Schlüssen
index.posit-figure.hint: Diese Sätze nennen keine Quelle, daher wurde nichts verglichen.
figures.listed.posit: "Nicht verglichen: {list}"
panel.repeated-figure.one: "{count} ohne Fußnote wiederholt"
panel.repeated-figure.other: "{count} ohne Fußnote wiederholt"
index.repeated-figure: Ohne Fußnote wiederholte Zahlen
index.repeated-figure.hint: Jede kommt in den Belegen ihres Kapitels vor, aber keine Fußnote sagt, wo.
panel.uncited-figure.one: "{count} ohne Beleg"
panel.uncited-figure.other: "{count} ohne Beleg"
panel.found-passage.one: "{count} im Original gefunden"
panel.found-passage.other: "{count} im Original gefunden"
index.found-passage: Im Original gefundene Stellen
index.found-passage.hint: Die Originaldatei enthält diese Wörter. Das zeigt nicht, dass die Datei echt ist.
panel.differs-passage.one: "{count} abweichend vom Original"
panel.differs-passage.other: "{count} abweichend vom Original"
index.differs-passage: Vom Original abweichende Stellen
index.differs-passage.hint: Die Abschrift hat nicht denselben Wortlaut wie die Originaldatei.
panel.not-found-passage.one: "{count} im Original nicht gefunden"
panel.not-found-passage.other: "{count} im Original nicht gefunden"
index.not-found-passage: Im Original nicht gefundene Stellen
index.not-found-passage.hint: Keine Stelle der Originaldatei kommt der Abschrift nahe.
panel.unreadable-passage.one: "{count} mit unlesbarem Original"
panel.unreadable-passage.other: "{count} mit unlesbarem Original"
index.unreadable-passage: Stellen, deren Original nicht lesbar war
index.unreadable-passage.hint: Die Datei ist ein Scan, gesperrt oder beschädigt. Jede Stelle ist eine Abschrift.
panel.not-compared-passage.one: "{count} nie mit dem Original verglichen"
panel.not-compared-passage.other: "{count} nie mit dem Original verglichen"
index.not-compared-passage: Nie mit dem Original verglichene Stellen
index.not-compared-passage.hint: Jede ist eine Abschrift. Die Originaldatei lag nicht vor.
panel.matched-computation.one: "{count} mit gleichem Ergebnis wiederholt"
panel.matched-computation.other: "{count} mit gleichem Ergebnis wiederholt"
index.matched-computation: Berechnungen mit dem angegebenen Ergebnis
index.matched-computation.hint: Ihre Skripte wurden für diese Ausgabe erneut ausgeführt.
panel.failed-computation.one: "{count} ohne dieses Ergebnis wiederholt"
panel.failed-computation.other: "{count} ohne dieses Ergebnis wiederholt"
index.failed-computation: Berechnungen ohne das angegebene Ergebnis
index.failed-computation.hint: Ihre Skripte wurden für diese Ausgabe erneut ausgeführt.
panel.skipped-computation.one: "{count} nicht wiederholt"
panel.skipped-computation.other: "{count} nicht wiederholt"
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
index.distillate: Notizen zu Quellen
index.other-query: Offene Beanstandungen weiterer Belege
index.other-query.hint: Zweifel an veröffentlichten Notizen, auf die sich der Bericht nicht stützt.
index.other-dispute: Streitpunkte in weiteren Belegen
index.other-dispute.hint: Behauptungen, die einander widersprechen. Der Bericht stützt sich auf keine von beiden.
panel.other-query.one: "{count} Beanstandung nicht verwendeter Belege"
panel.other-query.other: "{count} Beanstandungen nicht verwendeter Belege"
panel.other-dispute.one: "{count} Streitpunkt in nicht verwendeten Belegen"
panel.other-dispute.other: "{count} Streitpunkte in nicht verwendeten Belegen"
