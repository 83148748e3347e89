// Records the reviewer's verdicts and comments, with undo and merging. A verdict counts only while
// both texts of its pair are unchanged.
window.anchorpressReview.work = ((review) => {
  "use strict";

  const { data, pairs, VERDICTS, now, store, sampling, wording } = review;
  const SAMPLE = `sample:${data.chapter}`;
  const MIN_SIMILARITY = 0.3;
  /** @param {string} id */
  const nameOf = (id) => `pair:${id}`;
  const byName = new Map(pairs.map((pair) => [nameOf(pair.id), pair]));
  /** @type {[name: string, before: Unchecked, after: Unchecked][][]} */
  const undoStack = [];
  /** @type {Map<Pair, string>} */
  let predecessors = new Map();

  /** @param {Unchecked} entry @returns {entry is Entry} */
  const isEntry = (entry) =>
    typeof entry?.upper_sha256 === "string" &&
    typeof entry.comment === "string" &&
    (entry.verdict === null || VERDICTS.some((verdict) => verdict === entry.verdict));
  /** @param {Entry} entry @param {Pair} pair */
  const hasSameTexts = (entry, pair) =>
    entry.upper_sha256 === pair.upper.sha256 && entry.lower_sha256 === pair.lower.sha256;
  /** @param {string} id */
  const isInChapter = (id) => id.startsWith(`${data.chapter}#c-`);

  // An edit gives a sentence a new ID. Its entry moves to the most similar sentence that cites the
  // same evidence.
  function matchEditedSentences() {
    const matches = [];
    for (const name of store.names()) {
      const entry = store.get(name);
      if (byName.has(name) || !isInChapter(name.slice("pair:".length)) || !isEntry(entry)) continue;
      for (const pair of pairs) {
        if (pair.scope !== "chapter" || !name.endsWith(`<-${pair.lower.id}`)) continue;
        const similarity = hasSameTexts(entry, pair)
          ? 2
          : wording.similarity(typeof entry.upper === "string" ? entry.upper : "", pair.upper.text);
        if (similarity >= MIN_SIMILARITY && !store.get(nameOf(pair.id)))
          matches.push({ name, pair, similarity });
      }
    }
    predecessors = new Map();
    const taken = new Set();
    for (const { name, pair } of matches.sort((one, other) => other.similarity - one.similarity)) {
      if (taken.has(name) || predecessors.has(pair)) continue;
      taken.add(name);
      predecessors.set(pair, name);
    }
  }

  /** @param {Pair} pair */
  function entryOf(pair) {
    const oldName = predecessors.get(pair);
    const entry = store.get(nameOf(pair.id)) ?? (oldName ? store.get(oldName) : null);
    return isEntry(entry) ? entry : null;
  }

  /** @param {Pair} pair */
  function stateOf(pair) {
    const entry = entryOf(pair);
    if (!entry?.verdict) return "open";
    return hasSameTexts(entry, pair) ? "judged" : "changed";
  }

  /** @param {Pair} pair */
  const verdictOf = (pair) =>
    stateOf(pair) === "judged" ? (entryOf(pair)?.verdict ?? null) : null;

  /** @param {Pair} pair */
  const textsOf = (pair) => ({
    upper_sha256: pair.upper.sha256,
    lower_sha256: pair.lower.sha256,
    upper: pair.upper.text,
    lower: pair.lower.text,
  });

  /** @param {Change[]} changes */
  function change(changes) {
    undoStack.push(changes.map(([name, value]) => [name, store.get(name), value]));
    for (const [name, value] of changes) store.set(name, value);
  }

  /** @param {Pair} pair @param {string} verdict */
  function judge(pair, verdict) {
    const entry = { verdict, comment: entryOf(pair)?.comment ?? "", ...now(), ...textsOf(pair) };
    const oldName = predecessors.get(pair);
    /** @type {Change[]} */
    const replaced = oldName ? [[oldName, null]] : [];
    change([[nameOf(pair.id), entry], ...replaced]);
  }

  // A comment leaves the verdict, and the texts that it was given on, as they are.
  /** @param {Pair} pair @param {string} words */
  function comment(pair, words) {
    const entry = entryOf(pair) ?? { verdict: null, ...now(), ...textsOf(pair) };
    store.set(nameOf(pair.id), entry.verdict || words ? { ...entry, comment: words } : null);
  }

  // Returns the pairs concerned. A comment written since stays, as does another tab's verdict.
  function undo() {
    const step = undoStack.pop() ?? [];
    for (const [name, before, after] of step) {
      const present = store.get(name);
      if (present?.recorded_at !== after?.recorded_at) continue;
      const commented = present?.comment && present.comment !== after?.comment;
      const kept = { ...(before ?? { ...present, verdict: null }), comment: present?.comment };
      store.set(name, commented ? kept : before);
    }
    matchEditedSentences();
    return step.flatMap(([name]) => byName.get(name) ?? []);
  }

  // Merges imported entries. Of two verdicts on one pair, the one given on the
  // present texts stays, or else the later. Returns how many were taken.
  /** @param {ImportedEntry[]} incoming */
  function merge(incoming) {
    /** @type {Change[]} */
    const changes = incoming.flatMap(({ id, entry }) => {
      const [pair, own] = [byName.get(nameOf(id)), store.get(nameOf(id))];
      /** @param {Entry} one */
      const priority = (one) =>
        `${Number(pair !== undefined && hasSameTexts(one, pair))} ${one.recorded_at}`;
      if (!isEntry(entry) || !(pair || isInChapter(id))) return [];
      if (isEntry(own) && own.verdict && (!entry.verdict || priority(own) >= priority(entry)))
        return [];
      const texts = pair && hasSameTexts(entry, pair) ? textsOf(pair) : {};
      return [[nameOf(id), { ...entry, ...texts, comment: entry.comment || own?.comment || "" }]];
    });
    if (changes.length) change(changes);
    matchEditedSentences();
    return changes.length;
  }

  // Work on these very texts that is stored under another address or title, as after a move.
  function findOtherWork() {
    if (pairs.some(entryOf)) return null;
    const found = [...store.others].map(([label, values]) => {
      const judged = pairs.flatMap((pair) => {
        const entry = values.get(nameOf(pair.id));
        return isEntry(entry) && entry.verdict ? [{ pair, entry }] : [];
      });
      return {
        label,
        reviewer: String(values.get("reviewer") ?? ""),
        fitting: judged.filter(({ pair, entry }) => hasSameTexts(entry, pair)).length,
        entries: judged.map(({ pair, entry }) => ({ id: pair.id, entry })),
      };
    });
    return found.sort((one, other) => other.fitting - one.fitting).find((one) => one.fitting);
  }

  function sample() {
    const settings = store.get(SAMPLE);
    if (!sampling.isSettings(settings)) return null;
    const size = Math.min(settings.size, pairs.length);
    return {
      method: settings.method,
      seed: settings.seed,
      size,
      of: pairs.length,
      chapter: data.chapter,
    };
  }

  matchEditedSentences();

  return {
    entryOf,
    stateOf,
    verdictOf,
    judge,
    comment,
    undo,
    merge,
    findOtherWork,
    sample,
    canUndo: () => undoStack.length > 0,
    setSample: (settings) => store.set(SAMPLE, settings),
    pairsToReview: () => {
      const settings = sample();
      return settings ? sampling.draw(pairs, settings) : pairs;
    },
    hasVerdicts: () => store.names().some((name) => store.get(name)?.verdict),
    reviewer: () => String(store.get("reviewer") ?? "").trim(),
    setReviewer: (name) => store.set("reviewer", name),
  };
})(window.anchorpressReview);
