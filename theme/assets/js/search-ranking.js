// Finds the entries that have every word of a query, and ranks them by BM25, as lunr does.
(() => {
  "use strict";

  const search = anchorpressSearch;

  // What one occurrence counts for.
  const AS_TYPED = 1;
  const SAME_STEM = 0.4;
  const COMPLETION = 0.2;
  const IN_TITLE = 4;

  const SATURATION = 1.2;
  const LENGTH_EFFECT = 0.75;
  const AVERAGE_LENGTH = 32;
  const COSTLY_BYTES = 150_000;

  // Field 0 is the title. Field n is a text of 2^(n-1) to 2^n words.
  /** @param {number} field */
  function fieldWeight(field) {
    if (field === 0) return IN_TITLE;
    return 1 / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * 0.75 * 2 ** field) / AVERAGE_LENGTH);
  }

  // On a large site "the" is the biggest download and narrows a query least.
  /** @param {SearchIndex} index @param {QueryWord[]} wanted */
  function dropCostlyStopWords(index, wanted) {
    const useful = wanted.filter(
      ({ word }) =>
        lunr.stopWordFilter(new lunr.Token(word)) || index.shardOf(word).bytes < COSTLY_BYTES,
    );
    return useful.length ? useful : wanted;
  }

  // The words of the index that satisfy one word of the query, each with its weight.
  /** @param {SearchIndex} index @param {QueryWord} wanted */
  async function matchesOf(index, { word, prefix }) {
    const [completions, forms] = await Promise.all([
      prefix ? index.completions(prefix) : [],
      index.forms(search.words.stem(word)),
    ]);
    const weights = new Map(completions.map((completion) => [completion, COMPLETION]));
    for (const form of forms) weights.set(form, SAME_STEM);
    return weights.set(word, AS_TYPED);
  }

  /** @param {SearchIndex} index @param {Group} matches */
  async function postingsOf(index, matches) {
    const lists = [...matches].map(async ([word, weight]) => ({
      gaps: (await index.gaps(word)) ?? [],
      weight,
    }));
    return Promise.all(lists);
  }

  // Adds one query word's share to `scores`. An entry without the word is out for good.
  /** @param {SearchIndex} index @param {Postings} postings @param {Float32Array} scores */
  function addScores(index, postings, scores) {
    const fieldWeights = Array.from({ length: index.fields }, (_, field) => fieldWeight(field));
    const counts = new Float32Array(index.entries);
    let entriesWithWord = 0;
    for (const { gaps, weight } of postings) {
      let posting = 0;
      for (const gap of gaps) {
        posting += gap;
        const entry = Math.floor(posting / index.fields);
        if (!counts[entry]) entriesWithWord++;
        counts[entry] += weight * fieldWeights[posting % index.fields];
      }
    }
    const idf = Math.log(1 + (index.entries - entriesWithWord + 0.5) / (entriesWithWord + 0.5));
    for (let entry = 0; entry < counts.length; entry++) {
      const count = counts[entry];
      scores[entry] += count ? (idf * count) / (count + SATURATION) : -Infinity;
    }
  }

  // The best few without sorting them all. Equal scores keep the order of the site.
  /** @param {Float32Array} scores @param {number} wanted */
  function best(scores, wanted) {
    /** @type {number[]} */
    const top = [];
    for (let entry = 0; entry < scores.length; entry++) {
      const score = scores[entry];
      if (score < 0 || (top.length === wanted && score <= scores[top[wanted - 1]])) continue;
      top.splice(top.findLastIndex((other) => scores[other] >= score) + 1, 0, entry);
      if (top.length > wanted) top.pop();
    }
    return top;
  }

  // `groups` holds, for each word of the query, the words that count as a match for it.
  search.find = async (query) => {
    const index = await search.index();
    const wanted = dropCostlyStopWords(index, search.words.parseQuery(query));
    const groups = await Promise.all(wanted.map((word) => matchesOf(index, word)));
    const scores = new Float32Array(groups.length ? index.entries : 0);
    for (const postings of await Promise.all(groups.map((group) => postingsOf(index, group)))) {
      addScores(index, postings, scores);
    }
    return {
      groups,
      count: scores.reduce((count, score) => count + Number(score >= 0), 0),
      entries: (start, end) =>
        Promise.all(
          best(scores, end)
            .slice(start)
            .map((number) => index.entry(number)),
        ),
    };
  };
})();
