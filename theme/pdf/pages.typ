// The title page, the contents, and the pages of each part.

#import "style.typ": *
#import "blocks.typ": fitted, ragged

#let paper = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in)).at(style.paper)
#let side = (paper.width - text-width) / 2

// A glyph is mapped to the character of its first use. Were that a hyphenation, some viewers would
// copy each minus and hyphen of the report as a soft hyphen, which is invisible.
#let first-hyphens = place(pdf.artifact(text(size: 1pt, fill: white)[#"-"#emph("-")#strong("-" + emph("-"))]))

// As narrow as it can be without taking another line, so that its lines are about equally long.
#let balanced(body) = context {
  let height(width) = measure(body, width: width).height
  let widths = range(100, 55, step: -5).map(share => text-width * share / 100)
  block(width: widths.filter(width => height(width) <= height(text-width)).last(), body)
}

#let title-page(logo, kind, title, imprint, lead, colophon, long: false, words: ()) = page(margin: (x: side, top: 22mm, bottom: 22mm), ragged({
  first-hyphens
  block(height: 22mm, below: 12mm, logo)
  block(width: 100%, fill: brand, outset: (x: side), inset: (y: 18mm), below: 12mm, {
    set text(fill: on-brand)
    set par(leading: 0.4em)
    block(below: 16pt, text(size: 12pt, tracking: 0.03em, smallcaps(kind)))
    show std.title: set text(size: if long { 19pt } else { 30pt }, weight: "bold")
    show std.title: set block(above: 0pt)
    show std.title: it => if words == () { balanced(it.body) } else { block(fitted(words, it.body)) }
    std.title(title)
  })
  block(below: 12mm, {
    set par(spacing: 0.7em)
    text(size: 13pt, imprint)
  })
  text(size: 12pt, lead)
  v(1fr)
  set par(spacing: 0.6em)
  block(width: 100%, stroke: (top: hairline), inset: (top: 9pt), colophon)
}))

#let contents(title) = {
  show heading: it => block(below: 16pt, text(size: 21pt, fill: heading-ink, it.body))
  show outline.entry.where(level: 1): set block(above: 11pt)
  show outline.entry.where(level: 1): set text(weight: "bold")
  show outline.entry.where(level: 1): set outline.entry(fill: none)
  set outline.entry(fill: text(fill: quiet, repeat(gap: 0.35em)[.]))
  ragged(outline(title: title, depth: 2, indent: 14pt))
}

#let part(body, title, running-head, banner, ..language) = {
  set text(..language)
  let margin-line(..cells) = ragged(text(size: 8.5pt, fill: quiet, grid(columns: (1fr, auto), column-gutter: 12pt, ..cells)))
  page(
    header: margin-line(title, emph(running-head)),
    footer: margin-line(
      text(fill: tones.broken, weight: "bold", banner),
      context text(dir: ltr)[#here().page() / #counter(page).final().first()],
    ),
    body,
  )
}

#let elements = (
  title-page: title-page,
  logo: (file: "", alt: "") => context {
    let own = measure(image(file))
    image(file, alt: alt, width: calc.min(70mm, 20mm * (own.width / own.height)))
  },
  contents: contents,
  guide: body => block(above: 26pt, text(size: 10pt, ragged(body))),
  part: part,
)
