// Fails if no one font has a letter together with its marks.

#let (letters, fonts) = json("letters.json")

#set document(title: "letters")
#set text(font: fonts)
#letters.join(" ")
