# ARD's own words in German.

ard.status.resolved.label: Aufgelöst
ard.status.resolved.meaning: Das Kürzel führt zu einem formgerechten Leseprotokoll. Das zeigt, dass eine Lektüre festgehalten wurde, nicht, dass die Quelle den Satz stützt.
ard.status.resolved.meaning.chapter: Jeder seiner Nachweise führt zu einem formgerechten Leseprotokoll. Das zeigt nicht, dass die Quellen es stützen.
ard.status.intra-program-resolved.label: Interner Verweis
ard.status.intra-program-resolved.meaning: Das Kürzel führt zu einer anderen Analyse dieser Recherche, nicht zu einer Quelle.
ard.status.intra-program-resolved.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Kürzel führt zu einer anderen Analyse dieser Recherche, nicht zu einer Quelle.
ard.status.reduced-substrate-attestation.label: Nur teilweise gelesen
ard.status.reduced-substrate-attestation.meaning: Die Quelle wurde nur als Auszug oder Suchergebnis gelesen, oder es ist unbekannt, wie gründlich.
ard.status.reduced-substrate-attestation.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Die Quelle wurde nur als Auszug oder Suchergebnis gelesen, oder es ist unbekannt, wie gründlich.
ard.status.missing-provenance.label: Herkunft fehlt
ard.status.missing-provenance.meaning: Das Leseprotokoll oder das zitierende Dokument sagt nicht, wie es entstanden ist.
ard.status.missing-provenance.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll oder das zitierende Dokument sagt nicht, wie es entstanden ist.
ard.status.unreachable-source.label: Quelle unerreichbar
ard.status.unreachable-source.meaning: Das Leseprotokoll nennt keine Adresse oder eine Datei, die beim Erstellen nicht gefunden wurde.
ard.status.unreachable-source.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll nennt keine Adresse oder eine Datei, die beim Erstellen nicht gefunden wurde.
ard.status.acquisition-candidate.label: Noch zu beschaffen
ard.status.acquisition-candidate.meaning: Die Quelle ist bekannt, wurde aber weder beschafft noch gelesen.
ard.status.acquisition-candidate.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Die Quelle ist bekannt, wurde aber weder beschafft noch gelesen.
ard.status.unresolved-detail.label: Detail nicht gefunden
ard.status.unresolved-detail.meaning: Die Nummer bezeichnet kein eindeutiges Detail des Leseprotokolls; der Nachweis stützt daher nichts.
ard.status.unresolved-detail.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Die Nummer bezeichnet kein eindeutiges Detail des Leseprotokolls; der Nachweis stützt daher nichts.
ard.status.colliding-handle.label: Kürzel mehrdeutig
ard.status.colliding-handle.meaning: Mehrere Leseprotokolle führen dieses Kürzel; das gezeigte ist vielleicht nicht das gemeinte.
ard.status.colliding-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Mehrere Leseprotokolle führen dieses Kürzel; das gezeigte ist vielleicht nicht das gemeinte.
ard.status.mismatched-source-handle.label: Kürzel weicht ab
ard.status.mismatched-source-handle.meaning: Das Leseprotokoll dieses Namens führt dieses Kürzel nicht; es betrifft vielleicht eine andere Quelle.
ard.status.mismatched-source-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll dieses Namens führt dieses Kürzel nicht; es betrifft vielleicht eine andere Quelle.
ard.status.duplicate-frontmatter-key.label: Doppelte Angabe
ard.status.duplicate-frontmatter-key.meaning: Das Leseprotokoll nennt Kürzel, Adresse oder Herkunft zweimal; welche Angabe gilt, ist unklar.
ard.status.duplicate-frontmatter-key.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Leseprotokoll nennt Kürzel, Adresse oder Herkunft zweimal; welche Angabe gilt, ist unklar.
ard.status.unresolved-handle.label: Kürzel nicht gefunden
ard.status.unresolved-handle.meaning: Zu diesem Kürzel gibt es kein Leseprotokoll; der Nachweis stützt daher nichts.
ard.status.unresolved-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Zu diesem Kürzel gibt es kein Leseprotokoll; der Nachweis stützt daher nichts.
ard.status.non-canonical-handle.label: Kürzel unzulässig
ard.status.non-canonical-handle.meaning: Das Kürzel enthält Zeichen, die ARD nicht zulässt, und wurde daher nicht nachgeschlagen.
ard.status.non-canonical-handle.meaning.chapter: Das ist der Status seines schwächsten Nachweises. Das Kürzel enthält Zeichen, die ARD nicht zulässt, und wurde daher nicht nachgeschlagen.

ard.reason.thin: "Das Leseprotokoll ist dünn: Es hat weder Abschnitte noch Zitate."
ard.reason.substrate-confidence-omitted: Das Leseprotokoll sagt nicht, wie gründlich die Quelle gelesen wurde.
ard.reason.campaign-unbound: Nichts bindet die Nummer im Kürzel an eine Kampagne. Gezeigt wird jede Analyse, die gemeint sein kann.
ard.legend.no-truth: Ein Status sagt, ob ein Nachweis zu einem Leseprotokoll führt, nicht, dass der Satz wahr ist.
ard.legend.dates: Abrufdaten und Herkunft sind Angaben der Verfassenden. Keine Webadresse wurde aufgerufen.

ard.kind.chapter: Analyse
ard.kind.source: Leseprotokoll
ard.kind.passage: Kernstelle
ard.kind.paraphrase: Protokolliertes Detail
ard.role.source: was die Verfassenden beim Lesen einer Quelle festhielten
ard.role.passage: Wortlaut der Quelle laut Leseprotokoll
ard.role.paraphrase: von den Verfassenden notiert, nicht unbedingt im Wortlaut der Quelle
ard.section.summary: Zusammenfassung der Quelle durch die Verfassenden
ard.section.summary.hint: In den Worten der Verfassenden, nicht der Quelle.
ard.card.whole-source: Der Nachweis nennt diese Quelle als Ganzes und keine Stelle darin.
ard.chapter.bare: So unterstrichener Text hat keinen Nachweis.
ard.chapter.uncompared: Der Status einer Anmerkung sagt, ob ihr Nachweis zu einem Leseprotokoll führt. Weder wurde der Satz mit dem Protokoll noch das Protokoll mit der Quelle verglichen.
ard.sidecar.intro: Jeder belegte Satz mit dem Leseprotokoll oder der Analyse, die er nennt.
ard.quotations.intro: Nur was die Leseprotokolle aus ihren Quellen zitieren, jeweils dort, wo das Kapitel die Quelle zuerst nennt. Zusammenfassungen und protokollierte Details fehlen.
ard.quotations.empty: Kein in diesem Kapitel genanntes Leseprotokoll hat ein Zitat, das sich zeigen ließe.

ard.flag.inferred: Schluss der Verfassenden
ard.flag.ambiguous: ungeklärt
ard.flag.contested: im Fach umstritten
ard.flag.incommensurable: die Quellen sind nicht vergleichbar
ard.flag.confidence: wie gut die Quelle bekannt ist
ard.flag.extends: geht über die Quelle hinaus

ard.fact.typed: Geschrieben als
ard.fact.citation: Fundstelle
ard.fact.fetched: Abgerufen
ard.fact.provenance: Herkunft
ard.fact.provenance.source-direct: source-direct (nach der Quelle selbst geschrieben)
ard.fact.provenance.agent-authored-from-raw: agent-authored-from-raw (von einem Agenten nach einer gespeicherten Kopie geschrieben)
ard.fact.provenance.agent-synthesis: agent-synthesis (von einem Agenten aus anderen Notizen zusammengestellt)
ard.fact.provenance.generated-listing: generated-listing (von einem Programm erzeugt)
ard.fact.provenance.hybrid-curated: hybrid-curated (teils erzeugt, teils kuratiert)
ard.fact.substrate-confidence: Lesetiefe
ard.fact.acquisition-status: Beschaffung
ard.fact.source-class: Art der Quelle
ard.fact.version: Fassung
ard.fact.extraction-pipeline: Extrahiert mit
ard.fact.contradiction: Unter den Widersprüchen geführt als
ard.fact.contradiction.contradicts: contradicts (beides zugleich kann nicht stimmen)
ard.fact.contradiction.tension: tension (sie weisen in verschiedene Richtungen)
ard.fact.contradiction.qualifies: qualifies (eines schränkt das andere ein)
ard.fact.contradiction.incommensurable: incommensurable (sie sind nicht vergleichbar)
ard.fact.contradiction.sublation: sublation (eine weitere Sicht hebt beides auf)

ard.relation.cites: Zitiert
ard.relation.cites.inverse: Zitiert von
ard.relation.citesAsEvidence: Zitiert als Beleg
ard.relation.citesAsEvidence.inverse: Als Beleg zitiert von
ard.relation.extends: Erweitert
ard.relation.extends.inverse: Erweitert durch
ard.relation.refutes: Widerlegt
ard.relation.refutes.inverse: Widerlegt durch
ard.relation.usesMethodIn: Nutzt die Methode aus
ard.relation.usesMethodIn.inverse: Die Methode wird genutzt von
ard.relation.obtainsBackgroundFrom: Bezieht Hintergrund aus
ard.relation.obtainsBackgroundFrom.inverse: Liefert Hintergrund für
ard.relation.grounds: Begründet
ard.relation.grounds.inverse: Begründet durch
ard.relation.supports: Stützt
ard.relation.supports.inverse: Gestützt durch
ard.relation.objects-to: Erhebt Einwand gegen
ard.relation.objects-to.inverse: Einwand erhoben von
ard.relation.implements: Setzt um
ard.relation.implements.inverse: Umgesetzt durch
ard.relation.contrasts: Grenzt sich ab von
ard.relation.contrasts.inverse: Abgrenzung dazu in
ard.relation.related: Verwandt
ard.relation.related.inverse: Verwandt
ard.relation.parent: Übergeordnet
ard.relation.parent.inverse: Untergeordnet
ard.relation.supersedes: Ersetzt
ard.relation.supersedes.inverse: Ersetzt durch
ard.relation.distils: Kurzfassung von
ard.relation.distils.inverse: Kurzfassung
ard.relation.contests: Gegenübergestellt
ard.relation.contests.inverse: Gegenübergestellt

ard.source.document: was die Verfassenden beim Lesen einer Quelle festhielten
ard.source.covered: Nachweise nennen {anchored} seiner {blocks} Details
ard.source.text: Das ganze Leseprotokoll
ard.source.marked: Ein Balken am Rand markiert jede Kernstelle und jedes zitierte Detail.
ard.source.passages: Kernstellen und Details
ard.level.cited: Seine Zusammenfassung und die zitierten Stellen oder Details
ard.level.full: Das ganze Leseprotokoll
ard.index.chapter: Analysen
ard.index.source: Leseprotokolle
ard.index.source.hint: Ein Leseprotokoll für jede Quelle.
ard.index.dispute: Widersprüche im Vergleich
ard.index.dispute.hint: Nachweise, die die Verfassenden einander gegenüberstellen. Beide Seiten bleiben stehen.

ard.project.kind: Eine Recherche mit ihren Leseprotokollen
ard.project.floor: Diese Ausgabe enthält nur Kapitel, deren schwächster Nachweis mindestens den Status „{status}“ hat, und solche, die darin zitiert werden.
ard.project.layers.hint: Sätze zitieren Leseprotokolle, die festhalten, was in einer Quelle gelesen wurde.
ard.project.how.markers: Eine kleine Zahl im Kapitel öffnet das Leseprotokoll, das die Worte davor zitieren. Sätze ohne Zahl beanspruchen keinen Beleg.
ard.project.how.voices: Als Zitat gesetzt ist nur, was ein Leseprotokoll zitiert. Alles andere ist Wortlaut der Verfassenden; in geschweiften Klammern stehen ihre eigenen Vorbehalte.
ard.layer.sentences.hint: Die Worte der Analysen, die einen Nachweis tragen.
ard.layer.evidence.hint: Kernstellen und protokollierte Details, wie die Leseprotokolle sie wiedergeben.
ard.layer.sources: Leseprotokolle
ard.layer.sources.hint: Ein Leseprotokoll für jede Quelle.
ard.count.marker.one: "{count} Nachweis"
ard.count.marker.other: "{count} Nachweise"
ard.count.passage.one: "{count} Stelle oder Detail"
ard.count.passage.other: "{count} Stellen oder Details"
ard.count.source.one: "{count} Leseprotokoll"
ard.count.source.other: "{count} Leseprotokolle"
ard.established.anchors: Jeder Nachweis nennt ein Leseprotokoll oder eine Analyse, die es gibt.
ard.established.dead.one: Ein zitiertes Kürzel oder Detail gibt es nicht.
ard.established.dead.other: "{count} zitierte Kürzel oder Details gibt es nicht."
ard.review.none.one: Der eine belegte Satz wurde nicht mit dem verglichen, was er zitiert.
ard.review.none.other: Kein Satz wurde mit dem verglichen, was er zitiert, und kein Leseprotokoll mit seiner Quelle.

ard.groups.source.unused: Kein Satz dieser Ausgabe zitiert dieses Leseprotokoll.
ard.matrix.intro: Eine Zahl gibt an, zu wie vielen Kernstellen oder Details eines Leseprotokolls der Nachweis eines Satzes führt.
ard.map.layer.source: Leseprotokolle
ard.map.layer.chapter: Zitierte Analysen
ard.reviewing.closed.hint: "Wer die Recherche besitzt, kann zurückgehaltene Paare lokal beurteilen lassen, mit:"
