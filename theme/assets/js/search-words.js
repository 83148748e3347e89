// Splits text into normalized words and stems them. The compiler does the same in Python when it
// builds the index. Change both together: a test compares them on every character.
(() => {
  "use strict";

  const LONGEST_WORD = 64;
  const SHORTEST_STEM = 3;

  const DIACRITIC = new RegExp(
    "[\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06ed\u093c" +
      "\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe0f\u{e0100}-\u{e01ef}]",
    "u",
  );
  /** @type {Record<string, string>} */
  const REPLACEMENTS = {
    ß: "ss",
    æ: "ae",
    œ: "oe",
    þ: "th",
    ð: "d",
    đ: "d",
    ħ: "h",
    ı: "i",
    ł: "l",
    ø: "o",
    ς: "σ",
    "\u0649": "\u064a",
    "\u06cc": "\u064a",
    "\u0629": "\u0647",
    "\u06a9": "\u0643",
    "\u0671": "\u0627",
  };
  for (const zero of [0x660, 0x6f0, 0x966, 0xe50]) {
    for (let n = 0; n < 10; n++) REPLACEMENTS[String.fromCharCode(zero + n)] = String(n);
  }
  const UNSPACED =
    "\u0e00-\u109f\u1780-\u17ff\u3005-\u30ff\u3400-\u9fff\uac00-\ud7a3\uf900-\ufaff" +
    "\u{20000}-\u{3ffff}";
  const RUN = new RegExp(`([${UNSPACED}]+)|(?:[0-9][.,](?=[0-9])|[^ .,${UNSPACED}])+`, "gu");
  const THOUSANDS = /^[0-9]{1,3}(?:\.[0-9]{3})+$/;
  const GROUP_MARK =
    /['\u2019\u00a0\u2007\u2009\u202f](?<=[0-9].)(?<![0-9]{4}.)(?=[0-9]{3}(?![0-9]))/g;
  const ARABIC_ARTICLE = /^(?:[\u0648\u0628\u0641\u0643]?\u0627\u0644|\u0644\u0644)(..+)$/u;
  const STEMMABLE = /^(?!sses$|.*yy)[a-z]+$/;
  const UMLAUT = /([aouAOU])\u0308/g;
  // Folded, 10³ would be found as 103, and 1½ as 11.
  const NEW_NUMBER = /(?<=[0-9])(?=[⁰¹²³⁴-⁹₀-₉¼-¾⅐-⅞])|(?<=[⁰¹²³⁴-⁹₀-₉])(?=[0-9])/g;
  const WORD_CHARACTER = /[\p{L}\p{M}\p{N}]/u;
  // A character with the marks and Hangul vowels or finals that may compose with it.
  const CLUSTER = /.[\p{M}\p{Cf}\u1161-\u11ff\uff9e\uff9f]*/gsu;

  /** @type {Map<string, string>} */
  const foldCache = new Map();
  /** @type {lunr.Pipeline | undefined} */
  let pipeline;

  /** @param {string} part */
  function foldPart(part) {
    if (!WORD_CHARACTER.test(part)) return " ";
    return DIACRITIC.test(part) ? "" : (REPLACEMENTS[part] ?? part);
  }

  /** @param {string} character */
  function foldCharacter(character) {
    if (/\p{Cf}/u.test(character) && character !== "\u200b") return "";
    if (!WORD_CHARACTER.test(character)) return ".,".includes(character) ? character : " ";
    return Array.from(character.normalize("NFKD").toLowerCase(), foldPart).join("");
  }

  /** @param {string} text */
  function fold(text) {
    let folded = "";
    for (const character of text) {
      if (!foldCache.has(character)) foldCache.set(character, foldCharacter(character));
      folded += foldCache.get(character);
    }
    return folded.normalize("NFC");
  }

  /** @param {string} word */
  function shortened(word) {
    return word.length > LONGEST_WORD ? [...word].slice(0, LONGEST_WORD).join("") : word;
  }

  // The spellings of a word, and the pieces that find it too, but not in a phrase.
  /** @param {string} word */
  function spelled(word) {
    if (word.includes(".")) {
      return [THOUSANDS.test(word) ? [word, word.replaceAll(".", "")] : [word], word.split(".")];
    }
    const withoutArticle = ARABIC_ARTICLE.exec(word);
    return [withoutArticle ? [word, withoutArticle[1]] : [word], []];
  }

  // The words of folded text, with their positions in it.
  /** @param {string} folded @returns {Generator<WordSpan>} */
  function* spans(folded) {
    let place = 0;
    for (const { 0: run, 1: unspaced, index } of folded.matchAll(RUN)) {
      if (!unspaced) {
        const [spellings, pieces] = spelled(run.replaceAll(",", "."));
        place++;
        for (const word of spellings) yield [shortened(word), index, index + run.length, place];
        for (const word of pieces) yield [shortened(word), index, index + run.length, 0];
        continue;
      }
      let start = index;
      let previous = "";
      for (const character of run) {
        const end = start + character.length;
        yield [character, start, end, ++place];
        if (previous) yield [previous + character, start - previous.length, end, 0];
        [previous, start] = [character, end];
      }
    }
  }

  // Every word that the index holds for this text, with its position in the text itself.
  /** @param {string} text */
  function locate(text) {
    const plain = text.replace(GROUP_MARK, ".");
    const located = locateAs(plain, fold);
    if (text.normalize("NFD").search(UMLAUT) < 0) return located;
    const known = new Set(located.map(([word, start]) => `${start} ${word}`));
    const spelledOut = locateAs(plain, (part) => fold(part.replace(UMLAUT, "$1e")));
    return located.concat(spelledOut.filter(([word, start]) => !known.has(`${start} ${word}`)));
  }

  /** @param {string} text @param {(cluster: string) => string} foldCluster @returns {WordSpan[]} */
  function locateAs(text, foldCluster) {
    let folded = "";
    /** @type {number[]} */
    const starts = [];
    /** @type {number[]} */
    const ends = [];
    const breaks = new Set(Array.from(text.matchAll(NEW_NUMBER), ({ index }) => index));
    for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
      folded += (breaks.has(index) ? " " : "") + foldCluster(cluster.normalize("NFD"));
      while (starts.length < folded.length) {
        starts.push(index);
        ends.push(index + cluster.length);
      }
    }
    return Array.from(spans(folded), ([word, start, end, place]) => [
      word,
      starts[start],
      ends[end - 1],
      place,
    ]);
  }

  // The words of a part of a query, each with what was typed for it. A script without spaces goes
  // by pairs of characters, except in a phrase, where their places keep them in order.
  /** @param {string} text @param {boolean} inPhrase @returns {QueryWord[]} */
  function typed(text, inPhrase) {
    const plain = text.replace(GROUP_MARK, ".").replace(NEW_NUMBER, " ").normalize("NFD");
    return [...fold(plain).matchAll(RUN)].flatMap(([run, unspaced]) => {
      if (unspaced) {
        const characters = [...run];
        const pairs = characters.slice(1).map((second, i) => characters[i] + second);
        const words = inPhrase || !pairs.length ? characters : pairs;
        return words.map((word) => ({ word, prefix: "" }));
      }
      const prefix = shortened(run.replaceAll(",", "."));
      return [{ word: THOUSANDS.test(prefix) ? prefix.replaceAll(".", "") : prefix, prefix }];
    });
  }

  /** @param {string} word */
  function stem(word) {
    if (!STEMMABLE.test(word)) return word;
    if (!pipeline) {
      pipeline = new lunr.Pipeline();
      pipeline.add(lunr.stemmer);
    }
    const result = pipeline.runString(word)[0].replace(/y$/, "i");
    return result.length >= SHORTEST_STEM ? result : word;
  }

  anchorpressSearch.words = { locate, typed, stem };
})();
