// Orders the pieces of evidence in a card's lead by the sentence's figures and words, and folds
// the others.
(() => {
  "use strict";

  const MOST_SHOWN = 3;
  // A character of a script without spaces, a number, or the start of a word, since endings vary.
  const STEM = /[\u3040-\u9fff]|\d+|(?<!\p{L})\p{L}{4}/gu;
  const WORD = /\p{L}{5,}/gu;

  /** @param {Element} piece */
  const isSource = (piece) => piece.matches('[data-kind="source"]');
  /** @param {Element} piece */
  const claimOver = (piece) => piece.getAttribute("data-from");

  /**
   * Each time the piece that holds most of the figures that are left, and of equals the one with
   * the earliest.
   * @param {HTMLElement[][]} held
   */
  function holders(held) {
    let left = held.map((marks) => new Set(marks.flatMap((m) => m.closest(".ap-piece") ?? [])));
    const chosen = [];
    while (chosen.length < MOST_SHOWN) {
      /** @type {Map<Element, number>} */
      const counts = new Map();
      for (const piece of left.flatMap((pieces) => [...pieces])) {
        counts.set(piece, (counts.get(piece) ?? 0) + 1);
      }
      const best = [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
      if (!best) break;
      chosen.push(best);
      left = left.filter((pieces) => !pieces.has(best));
    }
    return chosen;
  }

  /** @param {Element | null} element @param {RegExp} pattern */
  const found = (element, pattern) => new Set(element?.textContent?.toLowerCase().match(pattern));

  /** The one that shares most words with the sentence. Of equals, the first. @param {Element} body @param {Element[]} parts */
  function closest(body, parts) {
    const sentence = body.querySelector(".ap-card__sentence");
    const [stems, words] = [found(sentence, STEM), found(sentence, WORD)];
    const shared = parts.map((part) => {
      const text = part.querySelector(".ap-text") ?? part;
      const own = [...found(text, STEM)];
      // Whole words tell apart names that begin alike.
      const exact = [...found(text, WORD)].filter((word) => words.has(word)).length;
      const score = own.filter((stem) => stems.has(stem)).length + exact / 2;
      // A long one shares more by chance.
      return score / Math.sqrt(own.length || 1);
    });
    return parts[shared.indexOf(Math.max(...shared))];
  }

  /**
   * Those that hold the figures, and then for each claim that has none yet, the piece that shares
   * most words with the sentence.
   * @param {Element} body @param {Element[]} pieces @param {HTMLElement[][]} held
   */
  function leading(body, pieces, held) {
    const shown = holders(held);
    for (const claim of new Set(pieces.map(claimOver))) {
      if (shown.length === MOST_SHOWN || shown.map(claimOver).includes(claim)) continue;
      const own = pieces.filter((piece) => claimOver(piece) === claim);
      shown.push(closest(body, own));
    }
    return shown;
  }

  /** Of several claims, the one that stays in view is that of the first piece. @param {Element} evidence */
  function matchClaim(evidence) {
    const from = evidence.querySelector(".ap-piece")?.getAttribute("data-from");
    const claim = evidence.parentElement?.querySelector(`.ap-claim[data-from="${from}"]`);
    claim?.parentElement?.prepend(claim);
  }

  /** @param {Element} body @param {HTMLElement[][]} held */
  function arrange(body, held) {
    const evidence = body.querySelector(".ap-card__evidence");
    const all = [...(evidence?.children ?? [])];
    const [sources, pieces] = [all.filter(isSource), all.filter((piece) => !isSource(piece))];
    if (!evidence || !pieces.length) return;
    const shown = leading(body, pieces, held);
    const others = [...pieces, ...sources].filter((piece) => !shown.includes(piece));
    // That a source is cited as a whole must be read before any of its passages.
    evidence.replaceChildren(sources[0]?.querySelector(".ap-notice") ?? "", ...shown);
    const summary = anchorpressText["card.others"].replace("{count}", `${others.length}`);
    if (others.length) evidence.append(anchorpressCards.fold("data-others", summary, others));
    matchClaim(evidence);
  }

  /** The piece that holds a lit figure comes before the others. @param {HTMLElement} mark */
  function bringFirst(mark) {
    const [piece, evidence] = [mark.closest(".ap-piece"), mark.closest(".ap-card__evidence")];
    const first = evidence?.querySelector(".ap-piece");
    if (!evidence || !piece || !first || piece === first) return;
    const fold = piece.closest("[data-others]");
    first.before(piece);
    fold?.firstElementChild?.after(first); // it keeps the number that its summary gives
    matchClaim(evidence);
  }

  Object.assign(anchorpressCards, { arrange, bringFirst, closest });
})();
