// Fails if a picture cannot be drawn.

#let (file, fonts) = json("picture.json")

#set document(title: file)
#set text(font: fonts)
#image(file, alt: file, width: 100pt, height: 100pt)
