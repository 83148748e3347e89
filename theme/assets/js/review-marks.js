// Turns a text and its marks into elements. The text stays text.
window.anchorpressReview.marking = ((review) => {
  "use strict";

  const { element } = review;
  /** @type {Partial<Record<Mark, keyof HTMLElementTagNameMap>>} */
  const TAGS = { shared: "mark", added: "ins", removed: "del" };

  /** @param {Piece} piece */
  function nodeOf({ text, mark }) {
    if (!mark) return text;
    const node = element(TAGS[mark] ?? (mark === "missing" ? "strong" : "span"), text);
    if (!TAGS[mark]) node.dataset.traced = mark;
    return node;
  }

  /** @param {Piece[]} pieces */
  const marked = (pieces) => pieces.map(nodeOf);

  // The same, with a line through what lies between `~~`.
  /** @param {Piece[]} pieces */
  function markedAndStruck(pieces) {
    /** @type {Piece[][]} */
    const stretches = [[]];
    for (const { text, mark } of pieces)
      text.split("~~").forEach((words, index) => {
        if (index) stretches.push([]);
        if (words) stretches.at(-1)?.push({ text: words, mark });
      });
    return stretches.flatMap((own, index) =>
      index % 2 ? element("s", ...marked(own)) : marked(own),
    );
  }

  // Lays marks over a text's pieces. Spans count code points, and the text starts at `offset`.
  /** @param {Piece[]} pieces @param {MarkedSpot[]} spots @returns {Piece[]} */
  function overlaid(pieces, spots, offset = 0) {
    if (!spots.length) return pieces;
    const characters = pieces.flatMap(({ text, mark }) =>
      Array.from(text, (one) => ({ text: one, mark })),
    );
    for (const { span, mark } of spots) {
      const [start, end] = span.map((place) => Math.max(place - offset, 0));
      for (const character of characters.slice(start, end)) character.mark = mark;
    }
    /** @type {Piece[]} */
    const joined = [];
    for (const character of characters) {
      const last = joined.at(-1);
      if (last && last.mark === character.mark) last.text += character.text;
      else joined.push(character);
    }
    return joined;
  }

  return { marked, markedAndStruck, overlaid };
})(window.anchorpressReview);
