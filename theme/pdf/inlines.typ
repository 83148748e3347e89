// The elements within a line.

#import "style.typ": *

#let styles = (
  code: text.with(font: code-font, size: 0.86em, hyphenate: false),
  raised: super.with(typographic: false, size: 0.7em),
  lowered: sub.with(typographic: false, size: 0.7em),
  emphasis: emph,
  strong: strong,
  small-caps: smallcaps,
  underlined: underline,
  struck: strike,
  highlighted: highlight.with(fill: lit),
)

#let place-label(place) = label("place-" + str(place))

#let linked(body, shown: false, address: none, place: none) = link(
  if address == none { place-label(place) } else { address },
  if shown { text(fill: link-ink, hyphenate: false, body) } else { body },
)

#let pages(one, several, places: ()) = context {
  let found = places.map(place => locate(place-label(place))).sorted(key: each => each.page()).dedup(key: each => each.page())
  [#if found.len() == 1 { one } else { several }#found.map(each => link(each, text(fill: link-ink, str(each.page())))).join(", ").]
}

// At its own size or the author's, but never larger than its room.
#let picture(file: "", alt: "", width: none, height: none, room: 0) = context {
  let own = measure(image(file))
  let ratio = own.width / own.height
  let wanted = if width != none { width * 1pt } else if height != none { height * 1pt * ratio } else {
    own.width * if file.ends-with(".svg") { 1 } else { 0.75 }
  }
  let tallest = calc.min(tallest-picture, room * 1.2pt)
  box(image(file, alt: alt, width: calc.min(wanted, room * 1pt, tallest * ratio)))
}

#let elements = (
  styled: (body, ..options) => options.at("styles").fold(body, (inner, name) => styles.at(name)(inner)),
  toned: (body, tone: "") => text(fill: tones.at(tone), weight: "bold", body),
  marked: body => highlight(
    fill: tones.queried.lighten(88%),
    underline(stroke: (paint: tones.queried, thickness: 1pt, dash: "densely-dotted"), offset: 2pt, evade: false, body),
  ),
  flag: (words, name) => [#if words != [] [#words ]#text(fill: quiet, size: 0.9em)[\[#name\]]],
  aside-mark: letter => super(typographic: false, size: 0.7em, emph(letter)),
  language: (body, ..language) => text(..language, body),
  anchor: (place: 0) => [#metadata(none)#place-label(place)],
  link: linked,
  pages: pages,
  picture: picture,
  whole: box,
  long-word: text.with(hyphenate: false),
  "break": () => h(0.01pt),
)
