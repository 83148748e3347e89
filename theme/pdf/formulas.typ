// The elements of mathematics.

#import "style.typ": *

#let smallest-scale = 0.6

// One that is too wide is made smaller, and else shown as it was typed.
#let formula(body, typed, alt: "", display: false, room: 0) = context {
  let equation = math.equation(block: display, alt: alt, body)
  let factor = room * 1pt / calc.max(measure(equation).width, 1pt)
  if factor >= 1 { equation } else if factor < smallest-scale { typed } else {
    text(size: 0.98em * factor, equation)
  }
}

#let one-symbol(body) = {
  if body.has("text") and body.text.clusters().len() == 1 { $#symbol(body.text)$.body } else { body }
}

#let attached(base, ..scripts, places: "", limits: false) = math.attach(
  if limits { math.limits(base) } else { base },
  ..places.clusters().zip(scripts.pos()).to-dict(),
)

// Columns that meet at a sign are the lines of one equation, and others a matrix.
#let tabled(..cells, sides: ()) = {
  let rows = cells.pos().chunks(sides.len())
  if sides.slice(0, calc.min(2, sides.len())) == ("right", "left") {
    math.mat(delim: none, ..rows.map(row => (math.display(row.join($&$.body)),)))
  } else {
    let side = if sides.all(each => each == "left") { left } else { center }
    math.mat(delim: none, align: side, column-gap: 1em, ..rows)
  }
}

#let decorations = (
  overline: math.overline,
  underline: math.underline,
  overbrace: math.overbrace,
  underbrace: math.underbrace,
  struck: math.cancel,
  negated: body => math.class("relation", math.cancel(angle: 20deg, length: 1em, body)),
  boxed: body => box(stroke: 0.5pt, inset: 2pt, math.equation(alt: " ", body)),
)

#let in-variant(body, variant: "") = {
  let fonts = (double-struck: math.bb, script: math.cal, fraktur: math.frak, sans-serif: math.sans, monospace: math.mono, bold: math.bold)
  for (name, font) in fonts {
    if variant.contains(name) { body = font(body) }
  }
  if variant.contains("italic") { math.italic(body) } else { math.upright(body) }
}

#let elements = (
  formula: formula,
  math-text: body => body,
  math-symbol: one-symbol,
  math-operator: body => math.op(body, limits: body in ([lim], [max], [min], [sup], [inf])),
  math-variant: in-variant,
  math-space: (em: 0) => h(em * 1em),
  math-fraction: math.frac,
  math-stack: (upper, lower) => math.vec(delim: none, upper, lower),
  math-root: (body, ..index) => math.root(index.at(0, default: none), body),
  math-fenced: math.lr,
  math-attached: attached,
  math-primes: (base, count: 1) => math.attach(base, tr: math.primes(count)),
  math-accent: (base, accent: "") => math.accent(base, accent),
  math-decorated: (body, how: "") => decorations.at(how)(body),
  math-table: tabled,
)
