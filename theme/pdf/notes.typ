// Markers, and their notes at the foot of the page.

#import "style.typ": *

#let marker-label(position) = label("marker-" + str(position))

#let sign(body, tone: "plain") = if tone == "plain" { text(fill: link-ink, weight: "regular", body) } else {
  text(fill: tones.at(tone), weight: "bold", body)
}

#let raised = super.with(typographic: false, size: 0.68em)

// `printed-at` is the marker that carries the note on this page, and `first` the note's first.
#let marker(body, note, printed-at, first, position: 0, tone: "", unseen: false) = {
  show super: it => if unseen { none } else { it }
  set super(typographic: false, size: 0.68em)
  let numbered = footnote.with(numbering: _ => sign(body, tone: tone))
  let own = if printed-at != position { numbered(marker-label(printed-at)) } else if (
    position == first or note.again == []
  ) { numbered(note.whole) } else {
    numbered({
      show <first-page>: _ => link(marker-label(first), context str(locate(marker-label(first)).page()))
      note.again
    })
  }
  [#own#marker-label(position)]
}

#let with-notes(body) = {
  set footnote.entry(separator: line(length: 100%, stroke: hairline), clearance: 14pt, gap: 5.5pt, indent: 0pt)
  show footnote.entry: it => {
    set text(size: 8.5pt, hyphenate: false, dir: auto)
    set par(justify: false, leading: 0.45em, spacing: 0.55em)
    let number = link(it.note.location(), (it.note.numbering)(0))
    grid(columns: (22pt, 1fr), number, it.note.body)
  }
  body
}

// For the build, which decides from this where a note is printed again.
#let marker-pages = context [#metadata(
  query(footnote)
    .map(each => (int(str(each.label).split("-").last()), each.location().page()))
    .sorted()
    .map(array.last),
)<answer>]

#let elements = (
  note: (whole, again) => (whole: whole, again: again),
  marker-sign: (body, tone: "") => raised(sign(body, tone: tone)),
  first-page: (before, after) => [#before#box[]<first-page>#after],
)
