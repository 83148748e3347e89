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
warning.contested.words: Eine andere Behauptung widerspricht.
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
dossier.warning.broken.words: Die Bibliografie hat unter diesem Schlüssel kein Werk. Der Nachweis belegt daher nichts.
dossier.warning.withheld.undisclosed: Das Dossier enthält ein Zitat, das diese Ausgabe nicht veröffentlicht.
ksor.warning.broken.words: Diese Fußnote nennt keine Quelle des Eintrags und belegt daher nichts.

locator.headings: unter {places}
locator.cited: zitiert als {places}
exports.from: Aus dem Bericht {report}
exports.base: "Basisadresse:"
matrix.shown: "Angezeigte Sätze mit Fußnote: {shown} von {total}"
