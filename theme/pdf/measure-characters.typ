// Gives the width in em of each character, or none if no font has it.

#let (characters, families) = json("characters.json")

// A font with `covers` is not asked for the empty box, so a character that none has takes no room.
#set text(font: families.map(name => (name: name, covers: regex("."))), fallback: false)
#set text(size: 1pt, weight: "bold", top-edge: "bounds", bottom-edge: "bounds")

#context [#metadata(characters.map(character => {
  let (width, height) = measure(character)
  if width > 0pt or height > 0pt { width.pt() }
}))<answer>]
