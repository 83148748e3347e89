// Reads the open reviewer's entries, each a verdict or a comment or both, and places them on this
// edition's pairs. An entry that has no pair here is a stray, and is kept.
window.anchorpressReview.entries = ((review) => {
  "use strict";

  const { data, VERDICTS, now, onPage, stringOf, edition, following, desk } = review;
  const { binds } = following;
  const PREFIX = "pair:";
  const DIGEST = /^[0-9a-f]{64}$/;
  const closed = new Set(data.closed.map(([id]) => id));

  /** @param {unknown} value @returns {value is string} */
  const isDigest = (value) => typeof value === "string" && DIGEST.test(value);
  /** @param {unknown} value @returns {NonNullable<Unchecked>} */
  const fieldsOf = (value) => (typeof value === "object" ? { ...value } : {});
  /** @param {unknown} value */
  const countOr = (value, fallback = 1) => (Number.isInteger(value) ? Number(value) : fallback);

  /** @param {string} id @param {unknown} value @returns {Place | undefined} */
  function readPlace(id, value) {
    const { claim, peers, copies, repeats, text, index, before, after } = fieldsOf(value);
    if (typeof claim !== "string") return undefined;
    const others = Array.isArray(peers) ? peers.map(stringOf) : null;
    const place = { claim, peers: others, copies: countOr(copies) };
    if (!edition.chapterOf(id)) return place;
    const neighbours = {
      index: countOr(index, 0),
      before: stringOf(before),
      after: stringOf(after),
    };
    return { ...place, repeats: countOr(repeats), text: stringOf(text), ...neighbours };
  }

  /** @param {unknown} value @returns {Binding | null} */
  function readBinding(value) {
    const { id, upper_sha256, lower_sha256, context_sha256: given, ...rest } = fieldsOf(value);
    if (typeof id !== "string" || !isDigest(upper_sha256) || !isDigest(lower_sha256)) return null;
    const context = /** @type {Digests | undefined} */ (given ? fieldsOf(given) : undefined);
    if (Object.values(context ?? {}).some((one) => one !== null && !isDigest(one))) return null;
    return {
      id,
      upper_sha256,
      lower_sha256,
      context_sha256: context,
      place: readPlace(id, rest.place),
      placed_at: stringOf(rest.placed_at ?? rest.recorded_at),
      date: stringOf(rest.date),
    };
  }

  /** @param {unknown} value @returns {Entry | null} */
  function read(value) {
    const [fields, binding] = [fieldsOf(value), readBinding(value)];
    const verdict = VERDICTS.find((word) => word === fields.verdict) ?? null;
    if (!binding || (fields.verdict && !verdict)) return null;
    return {
      ...binding,
      verdict,
      recorded_at: stringOf(fields.recorded_at),
      comment: stringOf(fields.comment),
      publish_comment: fields.publish_comment === true,
      commented_at: stringOf(fields.commented_at),
      upper: stringOf(fields.upper),
      lower: stringOf(fields.lower),
      page: stringOf(fields.page) || edition.chapterOf(binding.id),
      chapter_sha256: stringOf(fields.chapter_sha256),
      frame_sha256: stringOf(fields.frame_sha256),
    };
  }

  // Each verdict would otherwise check all the entries again, and there may be thousands.
  /** @type {WeakMap<object, Entry | null>} */
  const checked = new WeakMap();

  // In version 1, an entry's name is its pair's ID.
  /** @param {Values} values @returns {Stored[]} */
  const storedIn = (values) =>
    [...values].flatMap(([name, value]) => {
      if (!name.startsWith(PREFIX) || !value || typeof value !== "object") return [];
      if (!checked.has(value))
        checked.set(value, read({ id: name.slice(PREFIX.length), ...value }));
      const entry = checked.get(value);
      return entry ? { name, entry } : [];
    });

  // A name stays with its entry, while IDs can pass from one sentence to another.
  /** @param {string} id @param {Set<string>} [reserved] */
  function freeName(id, reserved) {
    let name = PREFIX + id;
    for (let count = 2; desk.get(name) || reserved?.has(name); count++)
      name = `${PREFIX}${id} ${count}`;
    return name;
  }

  /** @param {Pair} pair @returns {Binding} */
  const bindingTo = (pair) => ({
    id: pair.id,
    upper_sha256: pair.upper.sha256,
    lower_sha256: pair.lower.sha256,
    context_sha256: pair.digests,
    place: edition.placeOf(pair),
    placed_at: now().recorded_at,
    date: now().date,
  });

  // The same entry, known by the pair that it was found on. A verdict stays bound to what it was
  // given on; a comment alone goes with the pair.
  /** @param {Entry} entry @param {Pair} pair @returns {Entry} */
  function seenOn(entry, pair) {
    const { id, place, placed_at, date, ...digests } = bindingTo(pair);
    const stays = pair.scope !== "chapter" && edition.hasNote(entry.page);
    // To a verdict that never had the table, captions over other tables are copies.
    const { copies, repeats } = entry.place ?? {};
    const counts = copies && entry.verdict && following.predatesTable(entry, pair);
    return {
      ...entry,
      ...(!entry.verdict && digests),
      id,
      place: place && counts ? { ...place, copies, repeats } : place,
      placed_at,
      upper: pair.upper.text,
      lower: pair.lower.text,
      page: stays ? entry.page : data.chapter,
    };
  }

  // Version 1 kept no time for a comment.
  /** @param {Entry} entry */
  const commentTime = (entry) => entry.commented_at || (entry.comment && entry.recorded_at);

  // If no time tells which of two comments is the later, both are kept.
  /** @param {Entry} one @param {Entry} other */
  function laterComment(one, other) {
    if (commentTime(one) !== commentTime(other))
      return commentTime(one) > commentTime(other) ? one : other;
    if (one.comment.includes(other.comment)) return one;
    if (other.comment.includes(one.comment)) return other;
    return { ...one, comment: `${one.comment}\n${other.comment}`, publish_comment: false };
  }

  // Makes one of several entries on a pair: the verdict that binds it, or else the latest, and
  // whichever comment was changed last.
  /** @param {Entry[]} entries @param {Link} [link] @returns {Entry} */
  function combined(entries, link) {
    if (entries.length === 1) return entries[0];
    /** @param {Entry} entry */
    const rank = (entry) =>
      entry.verdict
        ? `${Number(link !== undefined && binds(entry, link))} ${entry.recorded_at}`
        : "";
    const best = entries.reduce((one, other) => (rank(other) > rank(one) ? other : one));
    const { comment, publish_comment, commented_at } = entries.reduce(laterComment);
    return { ...best, comment, publish_comment, commented_at };
  }

  // A pair that is now withheld is still there, so nothing else may take its entry.
  /** @param {Binding[]} records @returns {Follower} */
  function followerOf(records) {
    const { find, presentName } = following.follower(records);
    const nowhere = { pairs: [], perhaps: [] };
    return { presentName, find: (record) => (closed.has(record.id) ? nowhere : find(record)) };
  }

  const placement = desk.derived(() => {
    const stored = storedIn(desk.values());
    const all = stored.map(({ entry }) => entry);
    // The build knows only verdicts, so no comment may have a say in where one goes.
    const verdicts = all.filter((entry) => entry.verdict);
    const ofVerdicts = followerOf(verdicts);
    const ofAll = verdicts.length < all.length ? followerOf(all) : ofVerdicts;
    const placed = stored.map(({ name, entry }) => ({
      name,
      entry,
      ...(entry.verdict ? ofVerdicts : ofAll).find(entry),
    }));
    /** @param {"pairs" | "perhaps"} how */
    function byPair(how) {
      const links = placed.flatMap((one) => one[how].map((link) => ({ id: link.id, one })));
      const withId = review.grouped(links, ({ id }) => id);
      return (/** @type {Pair} */ pair) => withId(pair.id).map(({ one }) => one);
    }
    return { placed, on: byPair("pairs"), near: byPair("perhaps"), presentName: ofAll.presentName };
  });

  // The texts of an entry that is on two pairs have moved to the first, and its comment with them.
  /** @param {Pair} pair */
  const heldFor = (pair) =>
    placement()
      .on(pair)
      .filter((one) => one.pairs[0].id === pair.id);

  /** @param {Pair} pair */
  function entryOf(pair) {
    const own = heldFor(pair).map(({ entry }) => entry);
    if (own.some((entry) => entry.verdict)) return combined(own, pair);
    const left = placement()
      .on(pair)
      .filter((one) => one.entry.verdict)
      .map(({ entry }) => ({ ...entry, comment: "", publish_comment: false, commented_at: "" }));
    return own.length + left.length ? combined([...own, ...left], pair) : null;
  }

  // An entry is listed on the page that it was made on. If that is gone, it is listed on all.
  function strays() {
    const { placed, presentName } = placement();
    return placed.filter(({ entry, pairs, perhaps }) => {
      if (onPage(pairs).length || !(entry.verdict || entry.comment.trim())) return false;
      const page = presentName(entry.page);
      if (page === data.chapter || onPage(perhaps).length) return true;
      return !edition.hasNote(page) && !pairs.some(edition.isCited);
    });
  }

  /** @param {Placed} placed @returns {Entry} */
  function upToDate({ entry, pairs: links }) {
    const [pair] = links.length === 1 ? onPage(links) : [];
    if (pair && (!entry.verdict || binds(entry, pair))) return seenOn(entry, pair);
    // Once the others have the chapter's new name, nothing would tell that it was renamed.
    const [old, { presentName }] = [edition.chapterOf(entry.id), placement()];
    const renamed = old && presentName(old) === data.chapter;
    const id = renamed ? data.chapter + entry.id.slice(old.length) : entry.id;
    return {
      ...entry,
      id,
      page: presentName(entry.page) === data.chapter ? data.chapter : entry.page,
    };
  }

  // Notes where each entry is now, so that the next edition is only one step away.
  function settle() {
    /** @param {Entry} entry */
    const content = (entry) => JSON.stringify({ ...entry, placed_at: "" });
    const updates = placement().placed.map((one) => ({ ...one, fresh: upToDate(one) }));
    for (const { name, entry, fresh } of updates)
      if (content(fresh) !== content(entry)) desk.setIfRoom(name, fresh);
  }

  return {
    isDigest,
    fieldsOf,
    read,
    readBinding,
    storedIn,
    freeName,
    bindingTo,
    seenOn,
    combined,
    followerOf,
    heldFor,
    entryOf,
    strays,
    settle,
    all: () => placement().placed,
    unclearAt: (pair) => placement().near(pair),
    presentName: (note) => placement().presentName(note),
  };
})(window.anchorpressReview);
