// Draws a random sample of pairs, and keeps it. Each pair is ranked by a hash of the seed and its ID
// alone, so anyone can repeat the draw. The pairs drawn are then followed as verdicts are: were
// they drawn again, an edit could take an awkward sentence out of the sample.
window.anchorpressReview.sampling = ((review) => {
  "use strict";

  const { data, pairs, onPage, stringOf, edition, following, desk, entries } = review;
  // Exports name the method, so it must never change under this name.
  const METHOD = "fnv1a-fmix32";
  const PREFIX = "sample:";
  const NAME = PREFIX + data.chapter;
  const encoder = new TextEncoder();

  // 32-bit FNV-1a, then MurmurHash3's finaliser, without which similar IDs would rank together.
  /** @param {string} text */
  function rank(text) {
    let hash = 0x811c9dc5;
    for (const byte of encoder.encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return (hash ^ (hash >>> 16)) >>> 0;
  }

  /** @param {Pair[]} among @param {string} seed @param {number} size */
  function lowest(among, seed, size, idOf = (/** @type {Pair} */ pair) => pair.id) {
    const ranked = among.map((pair) => ({ pair, rank: rank(`${seed}\n${idOf(pair)}`) }));
    ranked.sort((one, other) => one.rank - other.rank);
    return ranked.slice(0, size).map(({ pair }) => pair);
  }

  /** @param {Pair} pair */
  const fingerprint = ({ upper, lower }) => upper.claim + edition.short(lower.sha256);
  const population = pairs.map(fingerprint);
  /** @param {unknown} value @returns {value is number} */
  const isCount = (value) => Number.isInteger(value) && Number(value) > 0;

  /** @param {unknown} value @returns {Sample | null} */
  function read(value) {
    const { method, seed, size, drawn, of, members, known } = entries.fieldsOf(value);
    if (method !== METHOD || typeof seed !== "string" || !isCount(size)) return null;
    return {
      method,
      seed,
      size,
      drawn: isCount(drawn) ? drawn : undefined,
      of: isCount(of) ? of : undefined,
      members: Array.isArray(members)
        ? members.flatMap((one) => entries.readBinding(one) ?? [])
        : [],
      known: Array.isArray(known) ? known.map(stringOf) : [],
    };
  }

  /** @param {Values} values */
  const storedIn = (values) =>
    [...values].flatMap(([name, value]) => {
      const sample = name.startsWith(PREFIX) && read(value);
      return sample ? { chapter: name.slice(PREFIX.length), sample } : [];
    });

  /** @param {Sample} sample */
  const followerFor = (sample) =>
    entries.followerOf([...entries.all().map(({ entry }) => entry), ...sample.members]);

  // If no sentence shows where a chapter went, its pairs do.
  /** @param {{ chapter: string, sample: Sample }} stored */
  function isOfFormerName({ chapter, sample }) {
    if (edition.hasNote(chapter)) return false;
    const name = followerFor(sample).presentName(chapter);
    if (name !== chapter) return name === data.chapter;
    const known = new Set(sample.known);
    const shared = population.filter((one) => known.has(one)).length;
    return 2 * shared > Math.max(sample.known.length, pairs.length);
  }

  // For a sample that was drawn under the chapter's former name.
  /** @param {Sample} sample @returns {Sample} */
  function inThisChapter(sample) {
    const members = sample.members.map((member) => {
      const old = edition.chapterOf(member.id);
      return old ? { ...member, id: data.chapter + member.id.slice(old.length) } : member;
    });
    return { ...sample, members };
  }

  // Version 1 kept the rule and not the pairs. A pair that was judged is ranked by its ID of then.
  /** @param {Sample} sample @returns {Sample} */
  function completed(sample) {
    const size = sample.members.length ? sample.size : Math.min(sample.size, pairs.length);
    if (sample.members.length >= size) return sample;
    const { find } = followerFor(sample);
    const taken = new Set(sample.members.flatMap((member) => find(member).pairs));
    /** @param {Pair} pair */
    const idOf = (pair) => (entries.entryOf(pair) ?? entries.unclearAt(pair)[0]?.entry ?? pair).id;
    const free = pairs.filter((pair) => !taken.has(pair));
    const added = lowest(free, sample.seed, size - sample.members.length, idOf);
    const members = [...sample.members, ...added.map(entries.bindingTo)];
    return { ...sample, size: members.length, of: sample.of ?? pairs.length, members };
  }

  // Where it is unclear what became of a member, all that may have replaced it are in the sample.
  /** @param {Sample} sample */
  function placesOf(sample) {
    const [{ find }, known] = [followerFor(sample), new Set(sample.known)];
    return sample.members.map((member) => {
      const found = find(member);
      const candidates = onPage(found.perhaps).filter(
        (pair) => !known.has(fingerprint(pair)) || following.binds(member, pair),
      );
      const [pair] = onPage(found.pairs.slice(0, 1));
      return { member, pair, standsFor: pair ? [pair] : candidates };
    });
  }

  const held = desk.derived(() => {
    const all = storedIn(desk.values());
    const own = all.find(({ chapter }) => chapter === data.chapter) ?? all.find(isOfFormerName);
    if (!own) return null;
    const sample = completed(inThisChapter(own.sample));
    const places = placesOf(sample);
    const included = new Set(places.flatMap(({ standsFor }) => standsFor));
    const inOrder = pairs.filter((pair) => included.has(pair));
    return { name: PREFIX + own.chapter, sample, places, pairs: inOrder };
  });

  // `size` counts the pairs that must be judged now. `drawn` is there if that has changed.
  /** @returns {SampleRule | null} */
  function rule() {
    const own = held();
    if (!own) return null;
    const { method, seed, drawn = own.sample.size, of = pairs.length } = own.sample;
    const size = own.pairs.length;
    return { method, seed, size, of, chapter: data.chapter, ...(size !== drawn && { drawn }) };
  }

  /** @param {Sample | null} sample @returns {Change[]} */
  const replacedBy = (sample) => [
    [held()?.name ?? NAME, null],
    [NAME, sample],
  ];

  /** @param {string} seed @param {number} size */
  function draw(seed, size) {
    const members = lowest(pairs, seed, size).map(entries.bindingTo);
    const rule = { method: METHOD, seed, size, of: pairs.length };
    desk.set(replacedBy({ ...rule, members, known: population }));
  }

  // A file is imported on its chapter's page, so a few of its pairs are enough to go by.
  /** @param {string} chapter @param {Sample} sample */
  function seemsThisChapters(chapter, sample) {
    const { find } = followerFor(sample);
    const here = inThisChapter(sample).members.filter(
      (member) => onPage(find(member).pairs).length,
    );
    return !edition.hasNote(chapter) && 2 * here.length >= sample.members.length;
  }

  // If the same draw is already here, it has been followed further.
  /** @param {string} named @param {Sample} incoming @returns {Change[]} */
  function changesToTake(named, incoming) {
    const chapter =
      incoming.members.length && seemsThisChapters(named, incoming) ? data.chapter : named;
    const own = chapter === data.chapter ? held()?.sample : read(desk.get(PREFIX + chapter));
    /** @param {Sample} one */
    const drawOf = (one) => `${one.drawn ?? one.size} ${one.of ?? incoming.of} ${one.seed}`;
    return own && drawOf(own) === drawOf(incoming) ? [] : [[PREFIX + chapter, incoming]];
  }

  // Notes where each member is now, so that the next edition is only one step away.
  function settle() {
    const own = held();
    if (!own) return;
    const members = own.places.map(({ member, pair }) =>
      pair
        ? { ...entries.bindingTo(pair), placed_at: member.placed_at, date: member.date }
        : member,
    );
    const isClear = own.places.every(({ pair, standsFor }) => pair || !standsFor.length);
    const fresh = { ...own.sample, members, known: isClear ? population : own.sample.known };
    if (JSON.stringify(fresh) === JSON.stringify(desk.get(NAME))) return;
    if (desk.setIfRoom(NAME, fresh) && own.name !== NAME) desk.setIfRoom(own.name, null);
  }

  return {
    read,
    storedIn,
    rule,
    draw,
    changesToTake,
    settle,
    drop: () => desk.set(replacedBy(null)),
    pairsToReview: () => held()?.pairs ?? pairs,
  };
})(window.anchorpressReview);
