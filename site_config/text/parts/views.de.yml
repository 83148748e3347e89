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

project.untitled: Prüfbericht
declared.grounded: Verankert
declared.validated: Validiert
declared.verified: Verifiziert
declared.contested: Umstritten
declared.superseded: Überholt
ksor.declared.stable: Stabil
ksor.fact.lifecycle.stable: stabil
ksor.declared.deprecated: Außer Kraft
ksor.fact.lifecycle.deprecated: außer Kraft
ksor.declared.draft: Entwurf
ksor.fact.lifecycle.draft: Entwurf
ksor.fact.trust-tier.unverified: ungeprüft
ksor.fact.trust-tier.machine-confirmed: maschinell bestätigt
ksor.fact.trust-tier.human-reviewed: von einem Menschen geprüft
fact.channel.handover: Übergabe
fact.channel.collection: eigene Sammlung
fact.channel.import: Import
fact.channel.deep-research: Tiefenrecherche
ard.fact.substrate-confidence.source-direct: die Quelle selbst
ard.fact.substrate-confidence.search-summary: Zusammenfassung einer Suche
ard.fact.substrate-confidence.snippet: Ausschnitt
ard.fact.substrate-confidence.snippet-thin: knapper Ausschnitt
ard.fact.substrate-confidence.unspecified: nicht angegeben
ard.fact.acquisition-status.candidate: noch zu beschaffen
ard.locator.headings: ""
dossier.fact.genre.survey: Übersicht
dossier.fact.genre.report-chapter: Kapitel eines Berichts
callout.note: Hinweis
callout.abstract: Kurzfassung
callout.summary: Zusammenfassung
callout.tldr: Kurz gesagt
callout.info: Information
callout.todo: Aufgabe
callout.tip: Tipp
callout.hint: Tipp
callout.important: Wichtig
callout.success: Erfolg
callout.check: Geprüft
callout.done: Erledigt
callout.question: Frage
callout.help: Hilfe
callout.faq: Häufige Frage
callout.warning: Warnung
callout.caution: Vorsicht
callout.attention: Achtung
callout.failure: Fehlschlag
callout.fail: Fehlschlag
callout.missing: Fehlt
callout.danger: Gefahr
callout.error: Fehler
callout.bug: Programmfehler
callout.example: Beispiel
callout.quote: Zitat
callout.cite: Zitat

rule.E-SCOPE: "`--chapter` nennt kein Kapitel."
rule.E-AUDIENCE: Es ist unklar, wer eine Notiz sehen darf.
rule.W-UNTRUSTED: Die Skripte wurden nicht ausgeführt, da die Erlaubnis dazu fehlt.
rule.W-YAML: Ein Wert in den Kopfdaten, den Einstellungen oder dem Register wird anders gelesen, als er geschrieben ist.
rule.W-LAYOUT: Neben den heutigen Ordnern stehen solche aus dem älteren Aufbau des Formats.
rule.N-RECORD: Eine Aufzeichnung oder eine ihrer Zeilen ist unbrauchbar und bleibt unberücksichtigt.
rule.N-PAGE: Ein Zitat nennt eine andere Seite als die, auf der es gefunden wurde.
rule.N-LICENCE: Die Website zeigt den größten Teil einer Quelle ohne offene Lizenz.
rule.N-FACSIMILE: Der Website fehlt ein Ausschnitt oder ein Original, das die Einstellungen verlangen.
rule.N-WITHHELD: Etwas fehlt auf der Website, da es vertraulich sein könnte.
rule.non-canonical-handle: Das Kürzel eines Nachweises enthält andere Zeichen als Kleinbuchstaben, Ziffern und Bindestriche.
rule.unresolved-handle: Ein Nachweis nennt weder ein Leseprotokoll noch eine Analyse.
rule.duplicate-frontmatter-key: Ein zitiertes Leseprotokoll gibt Kürzel, Fundort oder Herkunft doppelt an.
rule.mismatched-source-handle: Ein zitiertes Leseprotokoll führt nicht das Kürzel, unter dem es zitiert wird.
rule.colliding-handle: Ein zitiertes Kürzel ist mehrfach vergeben.
rule.unresolved-detail: Die Nummer eines Nachweises passt nicht zu genau einem festgehaltenen Detail.
rule.acquisition-candidate: Eine zitierte Quelle ist noch zu beschaffen.
rule.unreachable-source: Ein zitiertes Leseprotokoll sagt nicht, wo seine Quelle zu finden ist.
rule.missing-provenance: Ein Leseprotokoll oder das Dokument, das es zitiert, sagt nicht, wie es entstanden ist.
rule.reduced-substrate-attestation: Eine zitierte Quelle wurde nur teilweise gelesen, oder die Lesetiefe ist unbekannt.
rule.thin-attestation: Ein zitiertes Leseprotokoll hat weder einen Abschnitt noch ein Zitat.
rule.substrate-confidence-omitted: Ein zitiertes Leseprotokoll sagt nicht, wie gründlich seine Quelle gelesen wurde.
rule.campaign-unbound: Ein Nachweis nennt die Nummer einer Kampagne, die keiner bestimmten Kampagne zugeordnet ist.
rule.unreadable-document: Eine Datei oder ihre Kopfdaten sind nicht lesbar.
rule.filename-mismatch: Ein Leseprotokoll heißt anders als sein Kürzel.
rule.incomplete-attestation: Einem Leseprotokoll fehlt ein Pflichtfeld, oder sein Abrufdatum ist ungültig.
rule.incomplete-brief: Einem Kurzbericht fehlt ein Pflichtteil, oder er führt andere Quellen auf, als er zitiert.
rule.unresolved-relation: Eine Beziehung nennt kein Dokument oder mehrere.
rule.decimal-with-attribution: Eine genaue Zahl wird einer Arbeit oder ihren Verfassenden zugeschrieben.
rule.version-number: Eine Versionsnummer ist durch kein Leseprotokoll belegt.
rule.count-without-unit-citation: Eine Zeile enthält eine Anzahl, aber keinen Nachweis.
rule.comparative-superlative: Ein Superlativ oder eine genaue Zählung setzt die Kenntnis des ganzen Fachgebiets voraus.
rule.named-feature-claim: Einem genannten Produkt oder Werkzeug wird eine Eigenschaft zugeschrieben.
rule.composed-effort-estimate: Eine Zeitangabe ist vielleicht eine eigene Schätzung der Verfassenden.
rule.dossier-unknown-citekey: Ein Manuskript zitiert einen Schlüssel, der nicht in der Bibliografie steht.
rule.dossier-unreadable-draft: Ein Manuskript ist nicht lesbar.
rule.dossier-bibliography-entry: Ein Eintrag der Bibliografie ist fehlerhaft oder doppelt.
rule.dossier-missing: Ein Manuskript hat kein Dossier.
rule.dossier-unreadable-file: Eine Datei eines Dossiers ist nicht lesbar.
rule.dossier-draft-drift: Ein Manuskript wurde geändert, seit sein Dossier es erfasst hat.
rule.dossier-corpus-drift: Die Schlüssel der Bibliografie wurden geändert, seit das Dossier sie erfasst hat.
rule.dossier-sections-disagree: Überschriften oder Nachweise eines Manuskripts weichen von der Liste in sections.md ab.
rule.dossier-cited-without-evidence: Ein Manuskript zitiert ein Werk, zu dem sein Dossier keine Belege enthält.
rule.dossier-evidence-uncited: Ein Dossier enthält Belege, die sein Manuskript nicht zitiert.
rule.dossier-never-considered: Die Bibliografie enthält Werke, die weder ein Manuskript noch sein Dossier erwähnt.
rule.dossier-duplicate-block: Ein Dossier hat zwei Belegblöcke zu einem Schlüssel.
rule.dossier-unread-claim: Ein Dossier enthält eine Aussage, die nicht gelesen wird.
rule.dossier-claim-repeats-quote: Eine Aussage wiederholt im Wesentlichen ihr Zitat.
rule.ksor-frontmatter-invalid: Die Kopfdaten eines Eintrags sind nicht lesbar.
rule.ksor-missing-key: Einem Eintrag fehlt ein Pflichtfeld.
rule.ksor-ksor-key-unknown: Der Block `ksor` enthält ein unbekanntes Feld.
rule.ksor-key-near-miss: Ein Feldname weicht um ein Zeichen von einem bekannten ab.
rule.ksor-derived-key: Ein Eintrag gibt etwas an, das erst beim Erstellen abgeleitet werden darf.
rule.ksor-legacy-key: Ein Eintrag hat ein Feld aus einer älteren Fassung des Formats.
rule.ksor-status-unknown: Der Status eines Eintrags ist keiner der drei erlaubten.
rule.ksor-instant-form: Ein Zeitpunkt ist nicht vollständig mit Zeitzone angegeben.
rule.ksor-actor-form: Eine handelnde Stelle ist in keiner der drei erlaubten Formen angegeben.
rule.ksor-reserved-type-unsourced: Ein Eintrag einer reservierten Art hat keine Quelle.
rule.ksor-reserved-type-unowned: Für einen Eintrag einer reservierten Art ist niemand zuständig.
rule.ksor-source-unresourced: Eine Quelle sagt nicht, wo sie zu finden ist.
rule.ksor-footnote-unkeyed: Eine Fußnote nennt keine Quelle des Eintrags.
rule.ksor-audience-missing: Ein Eintrag sagt nicht, wer ihn sehen darf.
rule.ksor-audience-unregistered: Ein Eintrag nennt einen Leserkreis, den die Richtlinie nicht kennt.
rule.ksor-link-dead: Ein Verweis ist defekt.
rule.ksor-link-escapes: Ein Verweis führt aus dem Bestand hinaus.
rule.ksor-link-widens: Ein Verweis führt zu etwas, das nicht alle seine Lesenden sehen dürfen.
rule.ksor-stable-ungenerated: Ein stabiler Eintrag sagt nicht, wer ihn wann verfasst hat.
rule.ksor-stable-unapproved: Ein stabiler Eintrag hat keine Freigabe.
rule.ksor-approver-unauthorised: Ein Eintrag wurde ohne Befugnis freigegeben.
rule.ksor-generated-after-approval: Ein Eintrag wurde nach seiner Freigabe verfasst.
rule.ksor-deprecated-unattributed: Ein Eintrag sagt nicht, wer ihn wann außer Kraft gesetzt hat.
rule.ksor-deprecator-unauthorised: Ein Eintrag wurde ohne Befugnis außer Kraft gesetzt.
rule.ksor-supersession-strands: Ein Eintrag nennt einen Nachfolger, der ungültig oder seinen Lesenden verborgen ist.
rule.ksor-record-empty: Der Bestand hat keinen Eintrag.
rule.ksor-reserved-name: Eine Datei trägt einen Namen, den das Format reserviert.
rule.ksor-symlink: Der Bestand enthält eine symbolische Verknüpfung.
rule.ksor-name-collides: Zwei Dateien haben Namen, die gleich aussehen.
rule.ksor-attachment-frontmatter: Die Kopfdaten einer Zusammenfassung enthalten anderes als ihre Art.
rule.ksor-attachment-orphan: Eine Begleitdatei gehört zu keinem Eintrag.
rule.ksor-instance-format: Die Datei instance.md fehlt oder ist fehlerhaft.
rule.ksor-policy-missing: Der Bestand hat keine Richtlinie.
rule.ksor-policy-invalid: Die Richtlinie ist fehlerhaft.
rule.ksor-people-invalid: Die Liste der Anzeigenamen ist fehlerhaft.
rule.ksor-ledger-invalid: Das Register der Rücknahmen ist fehlerhaft.
rule.ksor-lock-invalid: Die Sperrdatei ist nicht lesbar.
rule.ksor-takedown-unauthorised: Ein Vermerk im Register stammt von jemandem ohne Befugnis.
rule.ksor-takedown-dangling: Eine Sperre nennt etwas, das es nicht gibt.
rule.ksor-takedown-readded: Etwas, das laut Register entfernt wurde, ist wieder vorhanden.
rule.ksor-ledger-shrank: Ein Vermerk wurde aus dem Register gelöscht.
rule.ksor-ledger-amended: Ein Vermerk im Register wurde umgeschrieben.
rule.ksor-ledger-unverifiable: Das Register ließ sich nicht mit seiner ganzen Geschichte vergleichen.
rule.ksor-lock-stale: Eine Datei passt nicht mehr zur Sperrdatei des Bestands.

ard.fact.provenance.source-direct: nach der Quelle selbst geschrieben
ard.fact.provenance.agent-authored-from-raw: von einem Agenten nach einer gespeicherten Kopie geschrieben
ard.fact.provenance.agent-synthesis: von einem Agenten aus anderen Notizen zusammengestellt
ard.fact.provenance.generated-listing: von einem Programm erzeugt
ard.fact.provenance.hybrid-curated: teils erzeugt, teils kuratiert
ard.fact.contradiction.contradicts: beides zugleich kann nicht stimmen
ard.fact.contradiction.tension: sie weisen in verschiedene Richtungen
ard.fact.contradiction.qualifies: eines schränkt das andere ein
ard.fact.contradiction.incommensurable: sie sind nicht vergleichbar
ard.fact.contradiction.sublation: eine umfassendere Sicht schließt beides ein
