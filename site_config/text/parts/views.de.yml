warning.objection: Einwand
warning.broken: Defekter Verweis
warning.failed: Nicht reproduziert
warning.withdrawn: Zurückgezogen
warning.withheld: Zurückgehalten
warning.contested: Umstritten
warning.contested.words: "Eine andere Behauptung widerspricht:"
warning.superseded: Überholt
warning.superseded.words: "Eine Quelle wurde durch eine neuere Fassung ersetzt:"
