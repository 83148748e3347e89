// Sets the tree in body.json. Its strings are only ever shown, and never evaluated.

#import "style.typ": *
#import "blocks.typ"
#import "formulas.typ"
#import "inlines.typ"
#import "notes.typ"
#import "pages.typ"

#let data = json("document.json")
#let note-places = json("notes.json")
#let elements = blocks.elements + formulas.elements + inlines.elements + notes.elements + pages.elements

#let set-tree(tree, written-notes) = {
  let all = []
  for node in tree {
    let own = if type(node) == str { [#node] } else {
      let parts = ()
      for part in node.parts { parts.push(set-tree(part, written-notes)) }
      if node.kind == "marker" {
        let (note, ..options) = node.options
        notes.marker(..parts, written-notes.at(note), ..note-places.at(options.position), ..options)
      } else {
        elements.at(node.kind)(..parts, ..node.options)
      }
    }
    if tree.len() == 1 { return own }
    all += own
  }
  all
}

#set document(
  title: data.title,
  author: data.authors,
  date: if data.date != none { datetime(..("year", "month", "day").zip(data.date).to-dict()) },
)
#set page(..pages.paper, margin: (x: pages.side, top: 27mm, bottom: 27mm), numbering: "1", footer: none)
#set text(font: style.fonts, size: 11pt, fill: ink, ..data.language)
#set par(justify: true, leading: 0.62em, spacing: 1.05em)
#set list(indent: 4pt, body-indent: 7pt, spacing: 0.8em)
#set enum(indent: 0pt, body-indent: 6pt, spacing: 0.8em)
#show math.equation: set text(dir: ltr)
#show: notes.with-notes

#set-tree(json("body.json"), data.notes.map(note => set-tree((note,), ())))

// For the build, which decides from this where pages break and where a note is printed again.
#let pages-of(selector) = query(selector).map(each => each.location().page())
#context [#metadata((..notes.pages(note-places), traced: pages-of(<traced>), pieces: pages-of(<piece>)))<answer>]
