// Colours, fonts and sizes that the other files share.

#let style = json("style.json")
#let text-width = style.width * 1pt
#let tallest-picture = 480pt
#let code-font = ("DejaVu Sans Mono", ..style.fonts)

#let brand = rgb(style.brand)
#let on-brand = rgb(style.on-brand)
#let heading-ink = rgb(style.heading)
#let link-ink = rgb(style.link)
#let ink = rgb("#1d262c")
#let quiet = rgb("#4b5760")
#let hairline = 0.4pt + rgb("#c5cdd3")
#let wash = rgb("#f3f5f6")
#let lit = rgb("#fdf0b8")
#let tones = (
  high: rgb("#17663f"),
  middle: rgb("#1d5a9c"),
  low: quiet,
  plain: quiet,
  caution: rgb("#8d4c00"),
  broken: rgb("#ab2328"),
  posit: rgb("#69439b"),
  queried: rgb("#a1196d"),
)

// A box with a bar on the side where its lines begin.
#let barred(body, stroke, gap, ..more) = context {
  let right-to-left = text.lang in ("ar", "dv", "fa", "he", "ks", "ps", "sd", "ug", "ur", "yi")
  let side = if right-to-left { "right" } else { "left" }
  block(width: 100%, stroke: ((side): stroke), inset: ((side): gap, y: 1.5pt), ..more, body)
}
