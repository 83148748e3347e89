// Finds where the words of a phrase follow one another, from their places in the index.
(() => {
  "use strict";

  // Each posting of a group's words with its place.
  /** @param {SearchIndex} index @param {Group} group */
  function occurrencesOf(index, group) {
    const lists = [...group].map(async ([word, weight]) => {
      const [gaps, places] = await Promise.all([index.gaps(word), index.places(word)]);
      return { gaps, places, weight };
    });
    return Promise.all(lists);
  }

  /** @typedef {Awaited<ReturnType<typeof occurrencesOf>>} Occurrences */
  /** @typedef {Map<number, Map<number, number>>} Starts By posting, each place with a weight. */

  // Where a phrase would start if these words are its nth, among the starts that are still possible.
  /** @param {Occurrences} occurrences @param {number} offset @param {Starts | undefined} possible */
  function startsFor(occurrences, offset, possible) {
    /** @type {Starts} */
    const starts = new Map();
    for (const { gaps, places, weight } of occurrences) {
      let posting = 0;
      for (let i = 0; i < gaps.length; i++) {
        posting += gaps[i];
        const start = places[i] - offset;
        const earlier = possible ? possible.get(posting)?.get(start) : weight;
        if (start < 1 || !earlier) continue;
        const own = starts.get(posting) ?? new Map();
        starts.set(posting, own.set(start, Math.min(earlier, weight)));
      }
    }
    return starts;
  }

  /** @param {Occurrences} occurrences */
  const size = (occurrences) => occurrences.reduce((sum, { gaps }) => sum + gaps.length, 0);

  anchorpressSearch.phrasePostings = async (index, groups) => {
    const all = await Promise.all(groups.map((group) => occurrencesOf(index, group)));
    // The rarest word first, so that few starts are ever held.
    const order = [...all.keys()].sort((a, b) => size(all[a]) - size(all[b]));
    /** @type {Starts | undefined} */
    let starts;
    for (const offset of order) starts = startsFor(all[offset], offset, starts);
    return Array.from(starts ?? [], ([posting, own]) => ({
      gaps: [posting],
      weight: [...own.values()].reduce((sum, weight) => sum + weight),
    }));
  };
})();
