// Finds the entries that have every word and phrase of a query. Those of the report come first, and
// within each part they rank by BM25, as in lunr.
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
  const COSTLY_BYTES = 80_000;

  // Field 0 is the title. Field n is a text of 2^(n-1) to 2^n words.
  /** @param {number} field */
  function fieldWeight(field) {
    if (field === 0) return IN_TITLE;
    return 1 / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * 0.75 * 2 ** field) / AVERAGE_LENGTH);
  }

  // On a large site "the" is the biggest download and narrows a query least. A phrase keeps it.
  /** @param {SearchIndex} index @param {QueryTerm[]} terms */
  function dropCostlyStopWords(index, terms) {
    const useful = terms.filter(
      ({ exact, words: [{ word }] }) =>
        exact ||
        lunr.stopWordFilter(new lunr.Token(word)) ||
        index.shardOf(word).bytes < COSTLY_BYTES,
    );
    return useful.length ? useful : terms;
  }

  // The words of the index that satisfy one word of the query, each with its weight.
  /** @param {SearchIndex} index @param {QueryWord} wanted @param {boolean} exact */
  async function matchesOf(index, { word, prefix }, exact) {
    const [completions, forms] = await Promise.all([
      prefix ? index.completions(prefix) : [],
      exact ? [] : index.forms(search.words.stem(word)),
    ]);
    const weights = new Map(completions.map((completion) => [completion, COMPLETION]));
    for (const form of forms) weights.set(form, SAME_STEM);
    return weights.set(word, AS_TYPED);
  }

  /** @param {SearchIndex} index @param {QueryTerm} term @returns {Promise<Term>} */
  async function resolve(index, { words, exact }) {
    return { groups: await Promise.all(words.map((word) => matchesOf(index, word, exact))), exact };
  }

  /** @param {SearchIndex} index @param {Term} term @returns {Promise<Postings>} */
  function postingsOf(index, { groups, exact }) {
    if (exact) return search.phrasePostings(index, groups);
    const lists = [...groups[0]].map(async ([word, weight]) => ({
      gaps: await index.gaps(word),
      weight,
    }));
    return Promise.all(lists);
  }

  // Adds one term's share to `scores`. An entry without the term is out for good.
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

  // The best few of a range without sorting them all. Equal scores keep the order of the site.
  /** @param {Float32Array} scores @param {number} from @param {number} to @param {number} wanted */
  function best(scores, from, to, wanted) {
    /** @type {number[]} */
    const top = [];
    for (let entry = from; entry < to && wanted; entry++) {
      const score = scores[entry];
      if (score < 0 || (top.length === wanted && score <= scores[top[wanted - 1]])) continue;
      top.splice(top.findLastIndex((other) => scores[other] >= score) + 1, 0, entry);
      if (top.length > wanted) top.pop();
    }
    return top;
  }

  /** @param {SearchIndex} index @param {Float32Array} scores @param {number} wanted */
  function reportFirst(index, scores, wanted) {
    const own = best(scores, 0, index.inReport, wanted);
    return [...own, ...best(scores, index.inReport, index.entries, wanted - own.length)];
  }

  search.find = async (query) => {
    const index = await search.index();
    const wanted = dropCostlyStopWords(index, search.parseQuery(query));
    const terms = await Promise.all(wanted.map((term) => resolve(index, term)));
    const scores = new Float32Array(index.entries).fill(terms.length ? 0 : -Infinity);
    for (const postings of await Promise.all(terms.map((term) => postingsOf(index, term)))) {
      addScores(index, postings, scores);
    }
    return {
      terms,
      count: scores.reduce((count, score) => count + Number(score >= 0), 0),
      entries: (start, end) =>
        Promise.all(
          reportFirst(index, scores, end)
            .slice(start)
            .map((number) => index.entry(number)),
        ),
    };
  };
})();
