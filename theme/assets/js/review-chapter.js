// Remembers the whole chapter as it stood before the reviewer, since a sign-off binds all of it.
// Its frame is all that no pair shows. While that is the same, the pairs cover every change.
window.anchorpressReview.reading = ((review) => {
  "use strict";

  const { data, pairs, now, stringOf, following, desk, entries } = review;
  const PREFIX = "read:";
  const NAME = PREFIX + data.chapter;
  const { lines, sha256, frame_sha256, partial } = data.whole_chapter;
  const sentences = pairs.filter((pair) => pair.scope === "chapter");

  /** @param {unknown} value @returns {Reading | null} */
  function read(value) {
    const fields = entries.fieldsOf(value);
    const digest = fields.shown_sha256 ?? fields.sha256;
    if (!entries.isDigest(digest)) return null;
    return {
      sha256: digest,
      frame_sha256: stringOf(fields.frame_sha256),
      partial: fields.partial === true || "shown_sha256" in fields,
      date: stringOf(fields.date),
      lines: Array.isArray(fields.lines) ? fields.lines.map(stringOf) : undefined,
    };
  }

  /** @param {Values} values */
  const storedIn = (values) =>
    [...values].flatMap(([name, value]) => {
      const reading = name.startsWith(PREFIX) && read(value);
      return reading ? { chapter: name.slice(PREFIX.length), reading } : [];
    });

  // It may still be under the chapter's former name.
  const held = desk.derived(() => {
    const all = storedIn(desk.values());
    const own = all.filter(({ chapter }) => entries.presentName(chapter) === data.chapter);
    return own.find(({ chapter }) => chapter === data.chapter) ?? own.at(0);
  });

  /** @param {Reading} reading */
  const isCurrent = (reading) => reading.sha256 === sha256 || reading.frame_sha256 === frame_sha256;
  const present = (date = now().date) => ({ sha256, frame_sha256, partial, date, lines });

  /** @param {Entry} entry @returns {Reading | null} */
  const readingAt = (entry) =>
    read({ sha256: entry.chapter_sha256, frame_sha256: entry.frame_sha256, date: entry.date });

  // Sentences that were judged in another chapter and then moved here are no reading of this one.
  function last() {
    const given = () => sentences.flatMap((pair) => entries.entryOf(pair) ?? []).map(readingAt);
    return held()?.reading ?? given().find(Boolean) ?? null;
  }

  function outdated() {
    const reading = last();
    return reading && !isCurrent(reading) ? reading : null;
  }

  /** @param {Pair} pair */
  function isJudgedInThisFrame(pair) {
    const entry = entries.entryOf(pair);
    return entry?.frame_sha256 === frame_sha256 && following.binds(entry, pair);
  }

  /** @returns {Change[]} */
  const confirmation = () => [[NAME, present()]];

  // What a verdict on this pair, about to be given, changes.
  /** @param {Pair} judged */
  function changesWith(judged) {
    if (judged.scope !== "chapter") return [];
    const reading = held()?.reading;
    if (!reading || isCurrent(reading)) return reading?.sha256 === sha256 ? [] : confirmation();
    const isLast = sentences.every((pair) => pair === judged || isJudgedInThisFrame(pair));
    return isLast ? confirmation() : [];
  }

  // Booking takes `shown_sha256` alone for the chapter as it stands, so an outdated one gets both.
  /** @param {Reading | null} reading */
  function exported(reading) {
    if (!reading) return undefined;
    const current = isCurrent(reading);
    const own = current ? present(reading.date) : reading;
    return {
      ...(!(own.partial && current) && { sha256: own.sha256 }),
      ...(own.partial && { shown_sha256: own.sha256 }),
      ...(own.frame_sha256 && { frame_sha256: own.frame_sha256 }),
      ...(own.date && { date: own.date }),
    };
  }

  // Of two readings, the one of the chapter as it stands is kept, or else the later.
  /** @param {string} chapter @param {Reading} incoming @returns {Change[]} */
  function changesToTake(chapter, incoming) {
    const own = chapter === data.chapter ? held()?.reading : read(desk.get(PREFIX + chapter));
    /** @param {Reading} one */
    const rank = (one) => `${Number(isCurrent(one))} ${one.date}`;
    return own && rank(own) >= rank(incoming) ? [] : [[PREFIX + chapter, incoming]];
  }

  function settle() {
    const own = held();
    if (!own) return;
    const { chapter, reading } = own;
    const lacksLines = !reading.lines && isCurrent(reading);
    if (chapter === data.chapter && !lacksLines) return;
    const saved = desk.setIfRoom(NAME, lacksLines ? present(reading.date) : reading);
    if (saved && chapter !== data.chapter) desk.setIfRoom(PREFIX + chapter, null);
  }

  return {
    read,
    storedIn,
    outdated,
    confirmation,
    changesWith,
    changesToTake,
    settle,
    forExport: () => exported(last()),
    forStray: (entry) => exported(readingAt(entry)),
  };
})(window.anchorpressReview);
