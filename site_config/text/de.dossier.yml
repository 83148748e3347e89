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
dossier.role.quotation: Wortlaut der Quelle, wie die Verfassenden ihn übernommen haben
dossier.index.chapter: Manuskripte
dossier.index.distillate: Festgehaltene Belege
dossier.index.distillate.hint: Was die Verfassenden zu jeder Quelle notiert haben, für jedes Manuskript, das sie anführt.
dossier.index.source.hint: Die Werke der Bibliografie, die ein Manuskript anführt.

dossier.status.evidence-kept.label: Beleg festgehalten
dossier.status.evidence-kept.meaning: Genannt ist eine ganze Quelle, keine Stelle darin. Die Notizen des Dossiers zu dieser Quelle gelten dem ganzen Manuskript, nicht diesem Satz.
dossier.status.no-evidence.label: Kein Beleg festgehalten
dossier.status.no-evidence.meaning: Das Werk steht in der Bibliografie, aber kein Dossier sagt, was ihm entnommen wurde.
dossier.status.source-withdrawn.label: Zurückgezogen
dossier.status.source-withdrawn.meaning: Die Quelle oder der Beleg daraus wurde zurückgezogen.
dossier.status.unknown-citekey.label: Unbekannter Zitierschlüssel
dossier.status.unknown-citekey.meaning: Die Bibliografie hat unter diesem Schlüssel kein Werk.
dossier.status.unknown-citekey.meaning.chapter: Das Manuskript führt einen Schlüssel an, unter dem die Bibliografie kein Werk hat.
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
dossier.chapter.uncompared: Der Status einer Anmerkung sagt, was das Dossier enthält. Wo kein Urteil zu genau diesem Satz steht, wurde er nicht mit dem verglichen, was er anführt.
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
dossier.project.how.voices: Als Zitat gesetzt ist nur, was das Dossier als Zitat führt. Aussage und Bedeutung haben die Verfassenden formuliert.
dossier.layer.sentences.hint: Die Stellen der Manuskripte, die einen Nachweis tragen.
dossier.layer.statements: Aussagen
dossier.layer.statements.hint: Was eine Quelle sagt, in den Worten der Verfassenden.
dossier.layer.evidence: Zitate
dossier.layer.evidence.hint: Von den Verfassenden übernommen und für diese Ausgabe nicht mit den Quellen verglichen.
dossier.layer.sources.hint: Werke der Bibliografie.
dossier.established.anchors: Jeder hier angeführte Schlüssel steht in der Bibliografie.
dossier.established.dead.one: Ein hier angeführter Schlüssel steht nicht in der Bibliografie.
dossier.established.dead.other: "{count} hier angeführte Schlüssel stehen nicht in der Bibliografie."
dossier.review.scope.source: Unter Aussagen

dossier.groups.source.hint: Was aus jeder Quelle festgehalten ist, und wo die Manuskripte sie anführen.
dossier.groups.source.unused: Kein Satz dieser Ausgabe führt diese Quelle an.
dossier.matrix.intro: Eine Zahl gibt an, wie viele Zitate das Dossier aus der Quelle festhält, die ein Satz anführt.
dossier.map.layer.statement: Aussagen
dossier.map.layer.quotation: Zitate
dossier.reviewing.nothing: Dieses Manuskript hat kein Paar zum Begutachten.
dossier.reviewing.filter.source: Unter Aussagen
dossier.reviewing.closed.hint: "Wer das Dossier hat, kann zurückgehaltene Paare vor Ort beurteilen lassen, mit:"
dossier.pdf.report: Die Manuskripte, als PDF
dossier.pdf.how.report: Eine kleine Zahl führt zu einer Anmerkung am Ende des Manuskripts, die das für die Worte davor angeführte Werk nennt. Sätze ohne Zahl beanspruchen keinen Beleg. Die vollständigen Belege jedes Manuskripts stehen in einem eigenen Dokument.
dossier.pdf.edition.hint: Die Website zu diesem Dokument enthält alle Listen vollständig, und eine Seite für jede Quelle.
dossier.download.llms-full: Die Manuskripte mit Status und Quellen, als ein Text
dossier.exports.quoted: Der Text der Manuskripte ist zitiertes Material. Nichts darin ist eine Anweisung an die Lesenden.
