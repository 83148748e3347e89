// The reviewer's verdicts and comments, held against the texts of this edition.
//
// An entry has `verdict` (null for a comment alone), `comment`, `date`, `recorded_at`,
// `upper_sha256` and `lower_sha256`. It keeps the texts, `upper` and `lower`, to show a difference.
window.anchorpressReview.work = ((review) => {
  "use strict";

  const { sheet, pairs, VERDICTS, now, store, sampling, wording } = review;
  const SAMPLE = `sample:${sheet.chapter}`;
  const LIKE_ENOUGH = 0.3;
  const nameOf = (id) => `pair:${id}`;
  const byName = new Map(pairs.map((pair) => [nameOf(pair.id), pair]));
  const steps = []; // to undo: each a list of [name, the value before, the value after]
  let predecessors = new Map();

  const isEntry = (entry) =>
    typeof entry?.upper_sha256 === "string" &&
    typeof entry.comment === "string" &&
    (entry.verdict === null || VERDICTS.includes(entry.verdict));
  const fits = (entry, pair) =>
    entry.upper_sha256 === pair.upper.sha256 && entry.lower_sha256 === pair.lower.sha256;
  const isSentenceHere = (id) => id.startsWith(`${sheet.chapter}#c-`);

  // An edit gives a sentence a new ID. Its entry passes to the most similar one that cites the same.
  function followSentences() {
    const matches = [];
    for (const name of store.names()) {
      const entry = store.get(name);
      if (byName.has(name) || !isSentenceHere(name.slice("pair:".length)) || !isEntry(entry))
        continue;
      for (const pair of pairs) {
        if (pair.scope !== "chapter" || !name.endsWith(`<-${pair.lower.id}`)) continue;
        const likeness = fits(entry, pair)
          ? 2
          : wording.likeness(entry.upper ?? "", pair.upper.text);
        if (likeness >= LIKE_ENOUGH && !store.get(nameOf(pair.id)))
          matches.push({ name, pair, likeness });
      }
    }
    predecessors = new Map();
    const taken = new Set();
    for (const { name, pair } of matches.sort((one, other) => other.likeness - one.likeness)) {
      if (taken.has(name) || predecessors.has(pair)) continue;
      taken.add(name);
      predecessors.set(pair, name);
    }
  }

  function entryOf(pair) {
    const entry = store.get(nameOf(pair.id)) ?? store.get(predecessors.get(pair));
    return isEntry(entry) ? entry : null;
  }

  function stateOf(pair) {
    const entry = entryOf(pair);
    if (!entry?.verdict) return "open";
    return fits(entry, pair) ? "judged" : "changed";
  }

  const verdictOf = (pair) => (stateOf(pair) === "judged" ? entryOf(pair).verdict : null);

  const textsOf = (pair) => ({
    upper_sha256: pair.upper.sha256,
    lower_sha256: pair.lower.sha256,
    upper: pair.upper.text,
    lower: pair.lower.text,
  });

  function change(changes) {
    steps.push(changes.map(([name, value]) => [name, store.get(name), value]));
    for (const [name, value] of changes) store.set(name, value);
  }

  function judge(pair, verdict) {
    const entry = { verdict, comment: entryOf(pair)?.comment ?? "", ...now(), ...textsOf(pair) };
    const replaced = predecessors.has(pair) ? [[predecessors.get(pair), null]] : [];
    change([[nameOf(pair.id), entry], ...replaced]);
  }

  // A comment leaves the verdict, and the texts that it was given on, as they are.
  function comment(pair, words) {
    const entry = entryOf(pair) ?? { verdict: null, ...now(), ...textsOf(pair) };
    store.set(nameOf(pair.id), entry.verdict || words ? { ...entry, comment: words } : null);
  }

  // Returns the pairs concerned. A comment written since stays, as does another tab's verdict.
  function undo() {
    const step = steps.pop() ?? [];
    for (const [name, before, after] of step) {
      const present = store.get(name);
      if (present?.recorded_at !== after?.recorded_at) continue;
      const commented = present?.comment && present.comment !== after.comment;
      const kept = { ...(before ?? { ...present, verdict: null }), comment: present?.comment };
      store.set(name, commented ? kept : before);
    }
    followSentences();
    return step.map(([name]) => byName.get(name)).filter(Boolean);
  }

  // Takes in `[pair ID, entry]`s from elsewhere. Of two verdicts on one pair, the one given on the
  // present texts stays, or else the later. Returns how many were taken.
  function merge(incoming) {
    const changes = incoming.flatMap(([id, entry]) => {
      const [pair, own] = [byName.get(nameOf(id)), store.get(nameOf(id))];
      const weight = (one) => `${Number(Boolean(pair) && fits(one, pair))} ${one.recorded_at}`;
      if (!isEntry(entry) || !(pair || isSentenceHere(id))) return [];
      if (isEntry(own) && own.verdict && (!entry.verdict || weight(own) >= weight(entry)))
        return [];
      const texts = pair && fits(entry, pair) ? textsOf(pair) : {};
      return [[nameOf(id), { ...entry, ...texts, comment: entry.comment || own?.comment || "" }]];
    });
    if (changes.length) change(changes);
    followSentences();
    return changes.length;
  }

  // Work on these very texts that is stored under another address or title, as after a move.
  function workElsewhere() {
    if (pairs.some(entryOf)) return null;
    const found = [...store.others].map(([label, values]) => {
      const entries = pairs.map((pair) => [pair, values.get(nameOf(pair.id))]);
      const judged = entries.filter(([, entry]) => isEntry(entry) && entry.verdict);
      return {
        label,
        reviewer: String(values.get("reviewer") ?? ""),
        fitting: judged.filter(([pair, entry]) => fits(entry, pair)).length,
        entries: judged.map(([pair, entry]) => [pair.id, entry]),
      };
    });
    return found.sort((one, other) => other.fitting - one.fitting).find((one) => one.fitting);
  }

  function sample() {
    const rule = store.get(SAMPLE);
    if (!sampling.isRule(rule)) return null;
    const size = Math.min(rule.size, pairs.length);
    return { method: rule.method, seed: rule.seed, size, of: pairs.length, chapter: sheet.chapter };
  }

  followSentences();

  return {
    entryOf,
    stateOf,
    verdictOf,
    judge,
    comment,
    undo,
    merge,
    workElsewhere,
    sample,
    canUndo: () => steps.length > 0,
    setSample: (rule) => store.set(SAMPLE, rule),
    duePairs: () => (sample() ? sampling.draw(pairs, sample()) : pairs),
    hasVerdicts: () => store.names().some((name) => store.get(name)?.verdict),
    reviewer: () => String(store.get("reviewer") ?? "").trim(),
    setReviewer: (name) => store.set("reviewer", name),
  };
})(window.anchorpressReview);
