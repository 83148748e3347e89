// Markers, and their notes at the foot of the page.

#import "style.typ": *

#let marker-label(position) = label("marker-" + str(position))

// The warning's sign is reversed out, since a small 2 with a question mark looks like 27.
#let sign(number, warning, tone: "plain") = if tone == "plain" { text(fill: link-ink, weight: "regular", number) } else {
  set text(fill: tones.at(tone), weight: "bold")
  let tile = (radius: 0.12em, extent: 0.18em, top-edge: 0.8em, bottom-edge: -0.14em)
  [#number#h(0.26em)#highlight(fill: tones.at(tone), ..tile, text(fill: white, warning))#h(0.2em)]
}

#let in-brackets(body, bracketed) = if bracketed { text(fill: link-ink, weight: "regular")[\[#body\]] } else { body }

#let raised = super.with(typographic: false, size: 0.68em)

// A short note is not divided between pages.
#let entry(number, body, together: false) = block(breakable: not together, grid(columns: (24pt, 1fr), number, body))

// `printed-at` is the marker that carries the note on this page, and `first` the note's first.
#let marker(body, warning, note, printed-at, first, position: 0, tone: "", bracketed: false, unseen: false) = {
  show super: it => if unseen { none } else { it }
  set super(typographic: false, size: 0.68em)
  let number = sign(body, warning, tone: tone)
  let form = if position == first or note.again.body == [] { note.whole } else { note.again }
  let target = if printed-at != position { marker-label(printed-at) } else {
    let first-page = context link(marker-label(first), str(locate(marker-label(first)).page()))
    show <first-page>: first-page
    entry([#metadata(position)<note>#link(marker-label(position), number)], form.body, together: form.together)
  }
  [#footnote(numbering: _ => in-brackets(number, bracketed), target)#marker-label(position)]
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

// The page of each marker, and of its note.
#let pages(places) = {
  let markers = query(footnote).map(each => (int(str(each.label).split("-").last()), each.location().page()))
  let notes = query(<note>).map(each => (str(each.value), each.location().page())).to-dict()
  (markers: markers.sorted().map(array.last), notes: places.map(((printed-at, _)) => notes.at(str(printed-at))))
}

#let elements = (
  note: (whole, again, together: ()) => (
    whole: (body: whole, together: together.first()),
    again: (body: again, together: together.last()),
  ),
  marker-sign: (body, warning, tone: "", bracketed: false) => raised(in-brackets(sign(body, warning, tone: tone), bracketed)),
  first-page: (before, after) => [#before#box[]<first-page>#after],
)
