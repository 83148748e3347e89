// The elements that stand one below the other.

#import "style.typ": *

#let ragged(body) = {
  set par(justify: false)
  set text(hyphenate: false)
  body
}

// It stays on the page of what follows. The build asks for the page of one that is `traced`.
#let leading(body, traced: false, ..more) = block(sticky: true, ..more)[#if traced [#metadata(none)<traced>]#body]

// Large type is made smaller where one of its long `words` would not fit on a line.
#let fitted(words, body) = if words == () { body } else {
  context text(size: 1em * calc.min(1, ..words.map(word => 0.99 * text-width / calc.max(measure(word).width, 1pt))), body)
}

// The contents and the outline take `title`. The page shows `shown`, which may have notes.
#let titled(title, shown, level: 1, listed: true, words: (), traced: false) = {
  show heading: _ => {
    let (size, above, below) = ((21pt, 0pt, 14pt), (13.5pt, 20pt, 9pt)).at(level - 1, default: (11pt, 15pt, 8pt))
    set par(leading: 0.45em)
    set text(size: size, fill: heading-ink, weight: "bold", style: if level > 3 { "italic" } else { "normal" })
    leading(above: above, below: below, traced: traced, ragged(fitted(words, shown)))
  }
  heading(level: level, outlined: listed, bookmarked: true, title)
}

#let listed(..items, start: none) = {
  if start == none { list(..items) } else { enum(start: start, ..items) }
}

#let cell(body, side: "", head: false, ..place) = table.cell(
  ..place,
  align: (left: left, center: center, right: right).at(side, default: start) + if head { bottom } else { top },
  ..if head { (stroke: (bottom: 0.7pt + heading-ink)) },
  if head { text(weight: "bold", fill: heading-ink, body) } else { body },
)

#let tabled(..cells, widths: (), size: 0, head: 0) = {
  set text(size: size * 1pt)
  set par(leading: 0.5em)
  let cells = cells.pos()
  ragged(table(
    columns: widths.map(width => width * 1pt),
    inset: (x: 0.5em, y: 0.5em),
    stroke: (x: none, top: none, bottom: hairline),
    ..if head > 0 { (table.header(..cells.slice(0, head)),) },
    ..cells.slice(head),
  ))
}

// Some rows of a list or a table. The page must also have room for what is `spare`.
#let piece(body, spare, of: "", first: true, last: true, together: true) = context {
  let gap = if of == "list" { 0.8em } else { 0pt }
  let height = if spare == [] { 0pt } else { measure(spare).height }
  let gaps = (above: if first { auto } else { gap }, below: if last { auto } else { gap })
  block(breakable: not together, width: 100%, inset: (bottom: height), ..gaps)[#metadata(none)<piece>#body]
  if height > 0pt { v(-height) }
}

#let small(body) = {
  set par(leading: 0.5em)
  ragged(text(size: 9pt, fill: quiet, body + parbreak()))
}

#let elements = (
  paragraph: body => body + parbreak(),
  small: small,
  heading: titled,
  list: listed,
  cell: cell,
  table: tabled,
  rule: () => block(above: 14pt, below: 14pt, pdf.artifact(line(length: 100%, stroke: hairline))),
  quote: (body, together: false) => {
    show quote: it => barred(it.body, 1.5pt + hairline.paint, 11pt, breakable: not together)
    show quote: set block(above: 0.9em, below: 0.9em)
    quote(block: true, body)
  },
  callout: (body, together: false) => block(breakable: not together, width: 100%, fill: wash, inset: 10pt, radius: 2pt, body),
  code: body => block(width: 100%, fill: wash, inset: 7pt, radius: 2pt, {
    set text(font: code-font, size: 8pt, dir: ltr)
    ragged(body + parbreak())
  }),
  figure: body => block(above: 14pt, below: 14pt, width: 100%, body),
  // What is `above` something stays on its page.
  caption: (body, above: false, traced: false) => if above { leading(below: 6pt, traced: traced, body) } else { block(above: 7pt, body) },
  piece: piece,
  new-page: () => colbreak(weak: true),
  warning: (body, tone: "") => barred(ragged(body + parbreak()), 1.5pt + tones.at(tone), 5pt),
  standing: body => if body != [] {
    set text(size: 9pt)
    set par(leading: 0.5em, spacing: 0.7em)
    block(below: 14pt, width: 100%, ragged(body))
  },
  reference: body => {
    set par(hanging-indent: 18pt, spacing: 0.9em, leading: 0.55em)
    ragged(text(size: 10pt, body + parbreak()))
  },
  entry: body => block(above: 16pt, below: 7pt, sticky: true, width: 100%, stroke: (top: hairline), inset: (top: 8pt), body),
  step: (body, indent: 0) => {
    set text(size: 10pt)
    set par(leading: 0.5em, spacing: 0.7em)
    block(above: 9pt, below: 9pt, barred(barred(ragged(body), hairline, 9pt), none, indent * 1pt))
  },
)
