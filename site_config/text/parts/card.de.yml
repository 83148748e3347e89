card.previous: Vorige Anmerkung
card.next: Nächste Anmerkung
card.keys: "Tasten: ← → wechseln die Anmerkung, Esc schließt."
card.position: "{note}. {number} von {count}. {sentence}"
card.sidecar: Alle Belege
card.sentence: "Im Bericht steht:"
card.steps: Die Schritte der Verfassenden und ihre Prüfung
card.others: "Weitere Belege ({count})"
card.et-al: "{name} u. a."
card.edited: "{names} (Hrsg.)"
card.computed: Aus Daten berechnet, kein Zitat
trace.all: "Alle {count}"

checked.status.verified.dated: Ein Mensch hat die These am {date} abgenommen, möglicherweise nur anhand einer Stichprobe.
checked.status.validated.dated: Ein Sprachmodell hat am {date} geurteilt, dass die Belege die These stützen.
checked.status.verified.declared.dated: Laut den Verfassenden wurde die These am {date} abgenommen. Die gespeicherten Prüfungen zeigen das nicht vollständig.
checked.status.validated.declared.dated: Laut den Verfassenden hat ein Sprachmodell die These am {date} geprüft. Die gespeicherten Prüfungen zeigen das nicht vollständig.
checked.status.grounded: Die These ist mit ihren Belegen verknüpft, gilt aber nicht als geprüft.
checked.status.contested: Solange sie umstritten ist, gilt die These nicht als geprüft.
checked.status.superseded: Da ihre Quelle ersetzt wurde, gilt die These nicht als geprüft.
checked.warned: Wegen der Warnung oben gilt dies nicht als geprüft.
checked.queried: Solange ein Zweifel offen ist, gilt dies nicht als geprüft.
checked.broken: Wo ein Verweis ins Leere führt, lässt sich nichts prüfen.
checked.none: Diese Website zeigt keine Prüfung dieses Belegs.
checked.sentence.person: Ein Mensch hat befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.person.dated: Ein Mensch hat am {date} befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.machine: Ein Sprachmodell hat befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.machine.dated: Ein Sprachmodell hat am {date} befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.unknown: Jemand, ob Mensch oder Modell, hat befunden, dass das Angeführte diesen Satz stützt.
checked.sentence.unknown.dated: Jemand, ob Mensch oder Modell, hat am {date} befunden, dass das Angeführte diesen Satz stützt.

chapter.checked: Wie weit dies geprüft ist
chapter.help: Jede Fußnotenzahl öffnet ihren Beleg.
chapter.sentences.one: "{count} Satz"
chapter.sentences.other: "{count} Sätze"
