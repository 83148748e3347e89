// Compares two texts to find shared words, and what an edit changed.
// A result is the text itself in pieces, each `{ text, mark }`.
window.anchorpressReview.wording = (() => {
  "use strict";

  // Scripts without spaces go by character.
  const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
  const WORD = String.raw`(?:(?!${CJK})[\p{L}\p{M}\p{N}]|(?<=\d)[.,](?=\d))+`;
  const TOKEN = new RegExp(`${CJK}|${WORD}`, "gu");
  // The fewest letters at which a shared run of one, two or more words is unlikely to be chance.
  const MIN_LETTERS = [6, 8, 0];
  const MAX_TABLE_CELLS = 4_000_000;

  /** @param {string} text @returns {Token[]} */
  const tokensOf = (text) =>
    Array.from(text.matchAll(TOKEN), ({ 0: written, index }) => ({
      key: written.toLowerCase(),
      start: index,
      end: index + written.length,
    }));

  /** @param {Token[]} tokens */
  function* runsOf(tokens) {
    for (let start = 0; start < tokens.length; start++) {
      for (let size = 1; size <= 3 && start + size <= tokens.length; size++) {
        const run = tokens.slice(start, start + size);
        const words = run.map((token) => token.key);
        if (words.join("").length >= MIN_LETTERS[size - 1]) yield { run, key: words.join(" ") };
      }
    }
  }

  /** @param {Token[]} tokens @param {Token[]} others */
  function markShared(tokens, others) {
    const known = new Set(Array.from(runsOf(others), ({ key }) => key));
    for (const { run, key } of runsOf(tokens)) {
      if (known.has(key)) for (const token of run) token.mark = "shared";
    }
  }

  /** @param {string} text @param {Token[]} tokens */
  function piecesOf(text, tokens) {
    const pieces = [];
    let done = 0;
    let previousMark;
    for (const token of tokens) {
      if (token.mark && token.mark === previousMark) {
        pieces[pieces.length - 1].text += text.slice(done, token.end);
      } else if (token.mark) {
        pieces.push({ text: text.slice(done, token.start) });
        pieces.push({ text: text.slice(token.start, token.end), mark: token.mark });
      }
      if (token.mark) done = token.end;
      previousMark = token.mark;
    }
    return [...pieces, { text: text.slice(done) }];
  }

  /** @param {string} upperText @param {string} lowerText */
  function compare(upperText, lowerText) {
    const [upper, lower] = [tokensOf(upperText), tokensOf(lowerText)];
    markShared(upper, lower);
    markShared(lower, upper);
    return { upper: piecesOf(upperText, upper), lower: piecesOf(lowerText, lower) };
  }

  // Along the longest common subsequence. Neighbouring parts with the same mark are one piece.
  /** @param {string[]} old @param {string[]} fresh @returns {Piece[]} */
  function aligned(old, fresh) {
    if (old.length * fresh.length > MAX_TABLE_CELLS) {
      return [
        { text: old.join(""), mark: "removed" },
        { text: fresh.join(""), mark: "added" },
      ];
    }
    const [oldWords, freshWords] = [old, fresh].map((words) => words.map((word) => word.trim()));
    const common = Array.from({ length: old.length + 1 }, () => new Uint16Array(fresh.length + 1));
    for (let o = old.length - 1; o >= 0; o--) {
      for (let f = fresh.length - 1; f >= 0; f--) {
        const without = Math.max(common[o + 1][f], common[o][f + 1]);
        common[o][f] = oldWords[o] === freshWords[f] ? common[o + 1][f + 1] + 1 : without;
      }
    }
    /** @type {Piece[]} */
    const pieces = [];
    /** @param {string} text @param {Mark} [mark] */
    const add = (text, mark) => {
      const last = pieces.at(-1);
      if (last && last.mark === mark) last.text += text;
      else pieces.push({ text, mark });
    };
    for (let o = 0, f = 0; o < old.length || f < fresh.length; ) {
      if (oldWords[o] === freshWords[f]) {
        add(fresh[f++]);
        o++;
      } else if (o < old.length && (f === fresh.length || common[o + 1][f] >= common[o][f + 1])) {
        add(old[o++], "removed");
      } else {
        add(fresh[f++], "added");
      }
    }
    return pieces;
  }

  /** @param {string} text */
  const wordsOf = (text) => text.match(/\S+\s*|\s+/g) ?? [];
  /** @param {string} oldText @param {string} newText */
  const difference = (oldText, newText) => aligned(wordsOf(oldText), wordsOf(newText));

  // Each run of lines that differs, word by word. The lines that are the same are left out.
  /** @param {string[]} oldLines @param {string[]} newLines */
  function changedLines(oldLines, newLines) {
    const [old, fresh] = [oldLines, newLines].map((lines) => lines.map((line) => `${line}\n`));
    const runs = [{ removed: "", added: "" }];
    for (const { text, mark } of aligned(old, fresh)) {
      if (mark === "removed" || mark === "added") runs[runs.length - 1][mark] += text;
      else runs.push({ removed: "", added: "" });
    }
    return runs
      .map(({ removed, added }) => difference(removed.trimEnd(), added.trimEnd()))
      .filter((pieces) => pieces.length);
  }

  return { compare, difference, changedLines };
})();
