// Relates the traces of a claim's figures and quoted phrases to one pair. A trace concerns the
// evidence at the foot of the chains, while the pair's lower side may be only a step towards it.
window.anchorpressReview.tracing = ((review) => {
  "use strict";

  const WORD_CHARACTER = String.raw`[\p{L}\p{N}]`;

  /** @param {Span} span @param {number} offset @returns {Span} */
  const shifted = ([start, end], offset) => [start + offset, end + offset];

  // For words that have no span. They must not be part of a longer word or number.
  /** @param {string} words @param {string} text @returns {Span | undefined} */
  function search(words, text) {
    const literal = words.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    const alone = `(?<!${WORD_CHARACTER}|\\d[.,])${literal}(?!${WORD_CHARACTER}|[.,]\\d)`;
    const match = new RegExp(alone, "iu").exec(text);
    if (!match) return undefined;
    return shifted([0, [...match[0]].length], [...text.slice(0, match.index)].length);
  }

  /** @param {string} words @param {string} text @returns {Spot[]} */
  function spotsOf(words, text) {
    const span = search(words, text);
    return span ? [{ within: "text", span }] : [];
  }

  /** @param {Trace} trace @returns {Spot[]} */
  function ownSpot({ span, cell, inTitle }) {
    const within = cell ? `table ${cell.join(" ")}` : inTitle ? "title" : "text";
    return span ? [{ within, span }] : [];
  }

  /** @param {Occurrence} occurrence @param {Side} side @returns {Spot[]} */
  function spotsInEvidence({ node, part, text, span }, side) {
    const start = side.holdings?.starts[node];
    if (span && start !== undefined)
      return [
        part === "header"
          ? { within: "table-header", span }
          : { within: "text", span: shifted(span, start) },
      ];
    if (!side.holdings?.sources.includes(node)) return [];
    if (part === "heading" && side.headed) return spotsOf(text, side.text.split("\n", 1)[0]);
    return part === "summary" ? spotsOf(text, side.text) : [];
  }

  // A sentence may quote only a part of what its assertion quotes.
  /** @param {Occurrence} one @param {Occurrence} other */
  function isSamePlace(one, other) {
    if (one.node !== other.node || one.part !== other.part) return false;
    if (one.span && other.span) return one.span[0] < other.span[1] && other.span[0] < one.span[1];
    return one.text === other.text && String(one.cell) === String(other.cell);
  }

  // Where an assertion or a statement passes on the same figure or words.
  /** @param {Trace} trace @param {Side} side @returns {Spot[]} */
  function spotsInStep(trace, side) {
    const quoted = trace.kind === "quote" ? spotsOf(trace.text, side.text) : [];
    if (quoted.length) return quoted; // it need not have them in quotation marks
    /** @param {Trace} own */
    const agrees = (own) =>
      trace.occurrences.length
        ? own.occurrences.some((one) => trace.occurrences.some((other) => isSamePlace(one, other)))
        : own.text === trace.text;
    return side.traces.filter((own) => own.kind === trace.kind && agrees(own)).flatMap(ownSpot);
  }

  /** @param {Trace} trace @param {Side} lower @returns {Remark} */
  function remarkOn(trace, lower) {
    const { outcome, occurrences } = trace;
    const here = occurrences.filter((one) => spotsInEvidence(one, lower).length);
    const lit = lower.holdings
      ? here.flatMap((one) => spotsInEvidence(one, lower))
      : spotsInStep(trace, lower);
    const inSource = occurrences.find(
      ({ node, part }) => part !== "heading" && lower.holdings?.sources.includes(node),
    );
    const value = (here.at(0) ?? inSource ?? occurrences.at(0))?.text ?? "";
    const where = lit.length ? "here" : inSource ? "source" : "elsewhere";
    const isHeld = outcome === "found" || outcome === "rounded";
    const mark = isHeld && where === "elsewhere" ? "elsewhere" : outcome;
    return { trace, mark, where, value, spots: { upper: ownSpot(trace), lower: lit } };
  }

  // Quotations first, so that a figure within one keeps its own mark.
  /** @param {Pair} pair */
  const remarksOn = ({ upper, lower }) =>
    ["quote", "figure"].flatMap((kind) =>
      upper.traces.filter((trace) => trace.kind === kind).map((trace) => remarkOn(trace, lower)),
    );

  /** @param {Remark[]} remarks @param {SideName} name @returns {Marks} */
  function marksOf(remarks, name) {
    const all = remarks.flatMap(({ mark, spots }) =>
      spots[name].map((spot) => ({ ...spot, mark })),
    );
    return review.grouped(all, ({ within }) => within);
  }

  /** @param {Pair} pair */
  const isDoubtful = (pair) => pair.negates || pair.upper.traces.some((trace) => trace.open);

  // A verdict that was given without all of its context counts only for the claim's own text.
  /** @param {Trace} trace @param {Pair} pair */
  const isClosedByPass = (trace, pair) =>
    !(trace.cell || trace.inTitle) || !Object.values(pair.digests).includes(null);

  return { remarksOn, marksOf, isDoubtful, isClosedByPass };
})(window.anchorpressReview);
