// Divides a query into its words and its phrases in quotation marks.
(() => {
  "use strict";

  const search = anchorpressSearch;

  // Each opening mark with those that close it. Other marks inside a phrase are punctuation.
  /** @type {Record<string, string>} */
  const DOUBLE = {
    '"': '"',
    "“": "”",
    "”": "”",
    "„": "“”",
    "‟": "”",
    "«": "»",
    "»": "«»",
    "‹": "›",
    "›": "‹",
    "「": "」",
    "『": "』",
    "〝": "〞〟",
    "＂": "＂",
  };
  const ANY_DOUBLE = `[${Object.entries(DOUBLE).flat().join("")}]`;
  // After a digit, the straight mark means inches. Within a word, a single one is an apostrophe.
  const OPENING = new RegExp(`(?!(?<=[0-9])")${ANY_DOUBLE}|(?<![\\p{L}\\p{N}])['‘‚](?=\\S)`, "u");
  const SINGLE_CLOSING = /['’‘](?![\p{L}\p{N}])/u;

  // Where the phrase ends in what follows its opening mark, or -1.
  /** @param {string} mark @param {string} rest */
  function closing(mark, rest) {
    if (!ANY_DOUBLE.includes(mark)) return rest.search(SINGLE_CLOSING);
    const own = rest.search(new RegExp(`[${DOUBLE[mark] ?? ""}]`));
    return own >= 0 ? own : rest.search(new RegExp(ANY_DOUBLE));
  }

  // The last part is the one that is still being typed. A mark left open runs to the end.
  /** @param {string} query */
  function parts(query) {
    const found = [];
    let rest = query;
    for (let start = rest.search(OPENING); start >= 0; start = rest.search(OPENING)) {
      const mark = rest[start];
      found.push({ text: rest.slice(0, start), exact: false });
      rest = rest.slice(start + 1);
      const end = closing(mark, rest);
      // Left open, the straight single mark is likelier to be that of '90s.
      if (end < 0 && mark === "'") continue;
      if (end < 0) return [...found, { text: rest, exact: true }];
      found.push({ text: rest.slice(0, end), exact: true });
      rest = rest.slice(end + 1);
    }
    return [...found, { text: rest, exact: false }];
  }

  // The last word may be unfinished, unless a space or a closing mark follows it.
  search.parseQuery = (query) =>
    parts(query).flatMap(({ text, exact }, position, all) => {
      const words = search.words.typed(text, exact);
      const open = position === all.length - 1 && !/\s$/.test(text);
      for (const finished of open ? words.slice(0, -1) : words) finished.prefix = "";
      const terms = exact ? [words] : words.map((word) => [word]);
      return terms.filter((own) => own.length).map((own) => ({ words: own, exact }));
    });
})();
