# What has changed since an earlier edition.

changes.compared: "{present}, verglichen mit: {earlier}."
changes.edition.this: Diese Ausgabe
changes.edition.last: frühere Ausgabe
changes.edition.former: frühere Ausgabe
changes.edition.dated: "{name} ({date})"
changes.identifier: "Kennung, {edition}:"
changes.summary: "Insgesamt: {parts}."
changes.summary.text.one: eine Korrektur am Text
changes.summary.text.other: "{count} Korrekturen am Text"
changes.summary.evidence.one: eine Änderung an den Belegen
changes.summary.evidence.other: "{count} Änderungen an den Belegen"
changes.summary.report.one: eine Änderung am Bericht oder an einem Kapitel im Ganzen
changes.summary.report.other: "{count} Änderungen am Bericht oder an einem Kapitel im Ganzen"
changes.about: Zu dieser Liste
changes.hint: Neu nummerierte Fußnoten sind nicht aufgeführt, ebenso wenig neue Prüfungen, die keinen Status ändern.
changes.removed.hint: Entferntes wird gezählt, aber nicht zitiert, und mancher frühere Wortlaut wird nicht wiedergegeben, da er vielleicht nicht mehr für den Leserkreis dieser Ausgabe bestimmt ist.
changes.uncompared.signs: Durchgestrichenes, Hoch- und Tiefgestelltes ließ sich nicht vergleichen.
changes.uncompared.formatting: Die frühere Ausgabe hielt weniger fest. Formatierung, Gestaltung und Fußzeile ließen sich deshalb nicht vergleichen.
changes.uncompared.new-links: Ihre Links und Bilder wurden nur dort verglichen, wo deren Text gleich geblieben ist.
changes.uncompared.files: Dasselbe gilt für ihre Links, Bilder, Skripte und Originaldateien.
changes.uncompared.datasets: Die Datensätze ließen sich nicht vergleichen.
changes.uncompared.cells: Ein geänderter Datensatz ließ sich nicht Zelle für Zelle vergleichen.

changes.part.report: Der Bericht im Ganzen
changes.part.evidence: Gleicher Wortlaut, geänderte Belege
changes.part.other: Weitere Änderungen an Quellen und Notizen
changes.part.earlier: In früheren Ausgaben geändert
changes.part.earlier.hint: Diese Stellen sind für alle aufgeführt, die einem Link aus einer älteren Ausgabe folgen. Der frühere Wortlaut wird nicht wiedergegeben.
changes.earlier.reworded: "Umformuliert seit: {edition}"
changes.earlier.changed: "Fußnoten, Links oder Bilder geändert seit: {edition}"

changes.was: Vorher
changes.now: Jetzt
changes.reads: Wortlaut
changes.after: Stand nach „{words}“
changes.origin: Stand in
changes.row: Zeile
changes.column: Spalte
changes.header: Kopfzeile
changes.place: An {number}. Stelle
changes.nothing: nichts
changes.not-repeated: hier nicht wiedergegeben
changes.link.old: Führte zu
changes.link.new: Führt jetzt zu
changes.dropped: Stützt sich nicht mehr auf
changes.gained: Stützt sich jetzt auf
changes.related.dropped: Betrifft nicht mehr
changes.related.gained: Betrifft jetzt
changes.go: Zur Stelle
changes.go.under: Zur Stelle unter „{place}“
changes.go.chapter: Zum Kapitel
changes.above: siehe oben
changes.more-above.one: Und eine weitere Änderung, die oben aufgeführt ist.
changes.more-above.other: Und {count} weitere Änderungen, die oben aufgeführt sind.
changes.evidence.one: Eine Änderung an den Belegen
changes.evidence.other: "{count} Änderungen an den Belegen"
changes.evidence-more.one: Eine weitere Änderung an den Belegen
changes.evidence-more.other: "{count} weitere Änderungen an den Belegen"
changes.row-added: "Neue Zeile: {words}"
changes.column-added: "Neue Spalte: {words}"
changes.row-removed.one: Eine Zeile wurde entfernt.
changes.row-removed.other: "{count} Zeilen wurden entfernt."
changes.column-removed.one: Eine Spalte wurde entfernt.
changes.column-removed.other: "{count} Spalten wurden entfernt."
changes.more-cells.one: Eine weitere Zelle oder Zeile hat sich geändert.
changes.more-cells.other: "{count} weitere Zellen oder Zeilen haben sich geändert."

changes.unit.sentence.one: Satz
changes.unit.sentence.other: "{count} Sätze"
changes.unit.heading.one: Überschrift
changes.unit.heading.other: "{count} Überschriften"
changes.unit.caption.one: Beschriftung
changes.unit.caption.other: "{count} Beschriftungen"
changes.unit.picture.one: Bild
changes.unit.picture.other: "{count} Bilder"
changes.unit.row.one: Tabellenzeile
changes.unit.row.other: "{count} Tabellenzeilen"
changes.unit.code.one: Code oder Diagramm
changes.unit.code.other: "{count} Codeblöcke oder Diagramme"

changes.event.added: hinzugekommen
changes.event.removed: entfernt
changes.event.reworded: umformuliert
changes.event.split: in mehrere geteilt
changes.event.joined: aus mehreren zusammengefügt
changes.event.cells: geändert
changes.event.moved: verschoben
changes.event.footnote-lost: hat keine Fußnote mehr
changes.event.footnote-gained: hat jetzt eine Fußnote
changes.event.now-posit: gilt jetzt als eigener Schluss der Verfassenden (Setzung)
changes.event.now-cited: nennt jetzt Belege und ist keine Setzung mehr
changes.event.re-anchored: nennt andere Belege
changes.event.footnotes: die Fußnoten sind anders gesetzt
changes.event.link: Link geändert
changes.event.picture: Abbildung geändert
changes.event.formatting: Formatierung geändert

changes.kind.citation: Fußnote dieses Satzes
changes.kind.posit: Eigener Schluss der Verfassenden
changes.kind.assertion: Behauptung der Verfassenden
changes.kind.distillate: Notizen der Verfassenden zu einer Quelle
changes.kind.statement: Wiedergabe einer Quelle durch die Verfassenden
changes.kind.passage: Textstelle einer Quelle
changes.kind.quotation: Zitat aus einer Quelle
changes.kind.computation: Ergebnis aus den Daten
changes.kind.term: Glossareintrag

changes.removed.one: "{what}: ein Eintrag ist nicht mehr in dieser Ausgabe"
changes.removed.other: "{what}: {count} Einträge sind nicht mehr in dieser Ausgabe"
changes.type.added: hinzugekommen
changes.type.re-anchored: stützt sich auf andere Belege
changes.type.disclosure: es wird mehr oder weniger davon gezeigt
changes.field.text: umformuliert
changes.field.title: Titel geändert
changes.field.prose: Text geändert
changes.field.reasoning: Begründung geändert
changes.field.notes: Begleittext geändert
changes.field.header: Kopfzeile der Tabelle geändert
changes.field.details: Angaben geändert
changes.field.status: Status geändert
changes.field.basis: Grundlage des Status geändert
changes.field.query.queried: jetzt beanstandet
changes.field.query.unqueried: nicht mehr beanstandet
changes.field.outcome: das Skript lief anders
changes.field.original: der Vergleich mit dem Original fällt anders aus
changes.field.relations: bestreitet oder ersetzt jetzt anderes
changes.field.formatting: Formatierung, Reihenfolge oder ein Link geändert
changes.field.link: Link geändert
changes.field.address: hat eine neue Adresse
changes.field.order: verschoben
changes.field.picture: Bild geändert
changes.field.picture.added: Bild hinzugekommen
changes.field.picture.removed: Bild entfernt
changes.field.logo: Logo geändert
changes.field.logo.added: Logo hinzugekommen
changes.field.logo.removed: Logo entfernt
changes.field.dataset: Datensatz geändert
changes.field.dataset.added: Datensatz jetzt veröffentlicht
changes.field.dataset.removed: Datensatz nicht mehr veröffentlicht
changes.field.script: Skript geändert
changes.field.original-file: Originaldatei ersetzt
changes.field.original-file.added: Originaldatei jetzt veröffentlicht
changes.field.original-file.removed: Originaldatei nicht mehr veröffentlicht
changes.field.description: Beschreibung geändert
changes.field.authors: Verfassende geändert
changes.field.publisher: herausgebende Stelle geändert
changes.field.edition: Name der Ausgabe geändert
changes.field.contact: Kontaktadresse geändert
changes.field.language: Sprache geändert
changes.field.url: Webadresse geändert
changes.field.footer: Fußzeile geändert
changes.field.legal: rechtliche Hinweise geändert
changes.field.summary: die Zusammenfassung auf der ersten Seite ist neu, entfallen oder ausgetauscht
changes.field.design: Farben oder Gestaltung geändert
changes.field.references: die Literaturangaben folgen einem anderen Stil
changes.detail.under: Unter der Überschrift
changes.detail.page: Seite
changes.detail.script: Skript
changes.detail.licence: Lizenz
changes.detail.withdrawn: Zurückgezogen

# Links from earlier editions.

old-link.reworded: "Dieser Satz wurde seit der zitierten Ausgabe umformuliert. Ihr Link galt zuletzt für: {edition}."
old-link.changed: "Dieser Satz hat sich seit der zitierten Ausgabe geändert: Der Wortlaut ist gleich, Fußnoten, Links oder Bilder sind es nicht. Ihr Link galt zuletzt für: {edition}."
old-link.moved: "Dieser Satz wurde seit der zitierten Ausgabe verschoben. Ihr Link galt zuletzt für: {edition}."
old-link.removed: "Der zitierte Satz wurde entfernt. Ihr Link galt zuletzt für: {edition}."
old-link.any: Der markierte Satz wurde seit der Ausgabe geändert oder verschoben, die Ihr Link zitiert.
old-link.unknown: Diese Ausgabe enthält keinen solchen Satz. Vielleicht zitiert Ihr Link eine andere Ausgabe, und der Satz wurde umformuliert oder entfernt.
old-link.go: Zum Satz
old-link.correction: Zur Korrektur
old-link.close: Schließen
old-link.chapter.moved: Dieses Kapitel hat eine neue Adresse
old-link.chapter.removed: Dieses Kapitel ist nicht mehr im Bericht
old-link.chapter.was: "Unter dieser Adresse stand es zuletzt in: {edition}."
