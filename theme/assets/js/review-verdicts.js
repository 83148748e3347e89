// Records the open reviewer's verdicts and comments, with undo. A verdict counts only while all
// that its pair shows is unchanged.
window.anchorpressReview.work = ((review) => {
  "use strict";

  const { data, pairs, now, onPage, following, desk, entries, reading, sampling, context } = review;
  const { entryOf } = entries;
  /** @type {Map<string, [name: string, before: Unchecked, after: Unchecked][][]>} */
  const undoStacks = new Map();

  function undoStack() {
    const stack = undoStacks.get(desk.id()) ?? [];
    undoStacks.set(desk.id(), stack);
    return stack;
  }

  /** @param {Pair} pair */
  function stateOf(pair) {
    const entry = entryOf(pair);
    if (entry?.verdict) return following.binds(entry, pair) ? "judged" : "changed";
    return entries.unclearAt(pair).some((one) => one.entry.verdict) ? "unclear" : "open";
  }

  /** @param {Pair} pair */
  const verdictOf = (pair) =>
    stateOf(pair) === "judged" ? (entryOf(pair)?.verdict ?? null) : null;

  // One step for undo.
  /** @param {Change[]} changes */
  function change(changes) {
    undoStack().push(
      changes.map(([name, value]) => [name, desk.get(name), entries.fieldsOf(value)]),
    );
    desk.set(changes);
  }

  // Puts this entry in the place of all that the pair has.
  /** @param {Pair} pair @param {object} entry @returns {Change[]} */
  function replacing(pair, entry) {
    const [name = entries.freeName(pair.id), ...others] = entries
      .heldFor(pair)
      .map((one) => one.name);
    return [[name, entry], ...others.map((other) => /** @type {Change} */ ([other, null]))];
  }

  /** @param {Pair} pair */
  const blank = (pair) => ({
    ...entries.bindingTo(pair),
    upper: pair.upper.text,
    lower: pair.lower.text,
    page: data.chapter,
  });

  /** @param {Pair} pair @param {string} verdict */
  function judge(pair, verdict) {
    const { comment, publish_comment, commented_at } = entryOf(pair) ?? {};
    const { sha256: chapter_sha256, frame_sha256 } = data.whole_chapter;
    const entry = {
      ...blank(pair),
      ...(pair.scope === "chapter" && { chapter_sha256, frame_sha256 }),
      ...now(),
      verdict,
      comment,
      publish_comment,
      commented_at,
    };
    change([...replacing(pair, entry), ...reading.changesWith(pair)]);
    context.remember(pair);
  }

  // The verdict stays as it is. An emptied comment keeps its time, or an import would revive it.
  /** @param {Pair} pair @param {string} words @param {boolean} publish */
  function comment(pair, words, publish) {
    const own = entries.heldFor(pair).map(({ entry }) => entry);
    const entry = own.length ? entries.combined(own, pair) : blank(pair);
    const written = { comment: words, publish_comment: publish, commented_at: now().recorded_at };
    desk.set(replacing(pair, { ...entry, ...written }));
  }

  // Returns the pairs concerned. A comment written since stays, as does another tab's verdict.
  function undo() {
    const step = undoStack().pop() ?? [];
    const names = new Set(step.map(([name]) => name));
    const concerned = entries
      .all()
      .flatMap((one) => (names.has(one.name) ? onPage(one.pairs) : []));
    /** @param {Unchecked} value */
    const givenAt = (value) => (value?.verdict ? value.recorded_at : "");
    for (const [name, before, after] of step) {
      const present = desk.get(name);
      if (givenAt(present) !== givenAt(after)) continue;
      const { comment, publish_comment, commented_at } = present ?? {};
      const commented = commented_at && commented_at !== after?.commented_at;
      const rest = before ?? { ...present, verdict: null, chapter_sha256: "", frame_sha256: "" };
      desk.set([[name, commented ? { ...rest, comment, publish_comment, commented_at } : before]]);
    }
    return concerned;
  }

  // The entries go last: their former IDs show the others that a chapter was renamed.
  function settle() {
    sampling.settle();
    reading.settle();
    entries.settle();
    for (const pair of pairs.filter(verdictOf)) context.remember(pair);
  }

  settle();
  context.forgetUnused();

  return {
    entryOf,
    stateOf,
    verdictOf,
    change,
    judge,
    comment,
    undo,
    settle,
    canUndo: () => undoStack().length > 0,
  };
})(window.anchorpressReview);
