changes.title: Was sich geändert hat
changes.since: "Verglichen mit der Ausgabe, die diese Kennung trägt:"
changes.since-date: "Verglichen mit der Ausgabe vom {date}, die diese Kennung trägt:"
changes.other-readers: Diese Ausgabe wird mit einer verglichen, die für einen anderen Leserkreis bestimmt war. Die Liste ist deshalb unvollständig. Sie gibt keinen früheren Wortlaut wieder und lässt Entferntes sowie die meisten Änderungen an Quellen aus.
changes.hint: Neu nummerierte Fußnoten und verschobene Absätze gelten nicht als Änderung.
changes.none: An Wortlaut, Belegen und Status wurde keine Änderung gefunden.
changes.type.reworded: Umformuliert
changes.type.re-anchored: Anders belegt
changes.type.status: Status geändert
changes.type.disclosure: Gezeigt oder zurückgehalten
changes.type.added: Hinzugekommen
changes.type.removed: Nicht mehr in dieser Ausgabe
changes.removed.hint: Hier wird gezählt und nicht benannt, denn was eine Ausgabe verlassen hat, ist vielleicht nicht mehr für ihren Leserkreis bestimmt.
changes.key.old: frühere Wörter
changes.key.new: neue Wörter
changes.omission: "{sign} steht für einen früheren Satz, der hier nicht wiedergegeben wird."
changes.not-repeated: Der frühere Wortlaut wird hier nicht wiedergegeben.
changes.field.title: Titel
changes.field.prose: übriger Text
changes.field.reasoning: Begründung
changes.field.notes: Begleittext
changes.field.details: Angaben
changes.field.outcome: Lauf des Skripts
changes.dropped: "Stützt sich nicht mehr auf:"
changes.gained: "Stützt sich jetzt auf:"
changes.unnamed: etwas, das diese Ausgabe nicht zeigt
changes.from-to: "Vorher: {old}. Jetzt: {new}."
changes.state.shown: gezeigt
changes.state.full: vollständig gezeigt
changes.state.confidential: vertraulich
changes.state.restricted: zurückgehalten
changes.state.undisclosed: nicht veröffentlicht
changes.state.withdrawn: zurückgezogen
changes.state.matched: ergab das angegebene Ergebnis
changes.state.failed: ergab nicht das angegebene Ergebnis
changes.state.skipped: nicht ausgeführt
changes.reaches.none: Betrifft keine Fußnote dieser Ausgabe.
changes.reaches.one: Betrifft eine Fußnote
changes.reaches.other: Betrifft {count} Fußnoten

impact.title: Wenn diese Quelle wegfiele
impact.unsupported.one: Ein Satz verlöre jeden Beleg
impact.unsupported.other: "{count} Sätze verlören jeden Beleg"
impact.weakened.one: Ein Satz bliebe zum Teil belegt
impact.weakened.other: "{count} Sätze blieben zum Teil belegt"
impact.withheld: Ein Teil der verbleibenden Belege ist zurückgehalten und kann sich ebenfalls auf diese Quelle stützen.

survival.title: Was in der Nachfolgefassung erhalten ist
survival.hint: Verglichen werden nur die Wörter. Eine einzige geänderte Zahl kann eine fast unveränderte Stelle ins Gegenteil kehren.
survival.exact: Wörtlich erhalten
survival.near: Fast unverändert erhalten
survival.gone: Nicht erhalten
survival.unknown: Nicht feststellbar, da nicht beide Texte vollständig veröffentlicht sind
survival.here: In dieser Quelle
survival.there: In der Nachfolgefassung
