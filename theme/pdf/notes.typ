// Markers, and their notes at the foot of the page.

#import "style.typ": *

#let marker-label(position) = label("marker-" + str(position))

#let sign(body, tone: "plain") = if tone == "plain" { text(fill: link-ink, weight: "regular", body) } else {
  text(fill: tones.at(tone), weight: "bold", body)
}

#let raised = super.with(typographic: false, size: 0.68em)

// A short note is not divided between pages.
#let entry(number, body, together: false) = block(breakable: not together, grid(columns: (22pt, 1fr), number, body))

// `printed-at` is the marker that carries the note on this page, and `first` the note's first.
#let marker(body, note, printed-at, first, position: 0, tone: "", unseen: false) = {
  show super: it => if unseen { none } else { it }
  set super(typographic: false, size: 0.68em)
  let number = sign(body, tone: tone)
  let form = if position == first or note.again.body == [] { note.whole } else { note.again }
  let target = if printed-at != position { marker-label(printed-at) } else {
    let first-page = context link(marker-label(first), str(locate(marker-label(first)).page()))
    show <first-page>: first-page
    entry(link(marker-label(position), number), form.body, together: form.together)
  }
  [#footnote(numbering: _ => number, target)#marker-label(position)]
}

#let with-notes(body) = {
  set footnote.entry(separator: line(length: 100%, stroke: hairline), clearance: 14pt, gap: 5.5pt, indent: 0pt)
  show footnote.entry: it => {
    set text(size: 8.5pt, hyphenate: false, dir: auto)
    set par(justify: false, leading: 0.45em, spacing: 0.55em)
    it.note.body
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
  note: (whole, again, together: ()) => (
    whole: (body: whole, together: together.first()),
    again: (body: again, together: together.last()),
  ),
  marker-sign: (body, tone: "") => raised(sign(body, tone: tone)),
  first-page: (before, after) => [#before#box[]<first-page>#after],
)
