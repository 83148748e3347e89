// Lists all the edition's pairs, and describes where each stands among its neighbours. The places
// are those of model/places.py, since the build reads them from an export.
window.anchorpressReview.edition = ((review) => {
  "use strict";

  const { data, pairs, linkOf, grouped } = review;
  const MOST_PEERS = 50;
  const DIGITS = 12; // of a digest in the edition's list

  /** @param {string} digest */
  const short = (digest) => digest.slice(0, DIGITS);
  /** @param {string} text @param {string} mark */
  const before = (text, mark) => text.slice(0, Math.max(text.lastIndexOf(mark), 0));
  /** @param {string} id */
  const chapterOf = (id) => before(id.split("<-")[0], "#c-");
  /** @param {string} id */
  const noteOf = (id) => chapterOf(id) || before(id.split("<-")[0], "#^") || id.split("<-")[0];

  // The page is right about its own pairs, even if the browser has cached an older list.
  function allLinks() {
    const listed = window.anchorpressPairIndex ?? { notes: [], sides: [], pairs: {} };
    const own = new Set(pairs.map((pair) => pair.upper.id));
    const sides = listed.sides.map(([note, rest, sha256, digests = {}, claim = sha256]) => ({
      id: listed.notes[note] + rest,
      sha256,
      digests,
      claim,
    }));
    const others = Object.entries(listed.pairs)
      .flatMap(([scope, ends]) =>
        ends.flatMap((end, at) => (at % 2 ? linkOf(scope, sides[ends[at - 1]], sides[end]) : [])),
      )
      .filter((link) => !own.has(link.upper.id) && chapterOf(link.id) !== data.chapter);
    return [...pairs, ...others];
  }

  const links = allLinks();
  const withId = grouped(links, (link) => link.id);
  const inNote = grouped(links, (link) => noteOf(link.id));
  const byEvidence = grouped(links, (link) => `${link.scope} ${short(link.lower.sha256)}`);
  const byEvidenceId = grouped(links, (link) => `${link.scope} ${link.lower.id}`);
  const byTexts = grouped(
    links,
    ({ scope, upper, lower }) => `${scope} ${short(upper.sha256)} ${short(lower.sha256)}`,
  );
  /** @type {Review["edition"]["withTexts"]} */
  const withTexts = (scope, upper, lower) => byTexts(`${scope} ${short(upper)} ${short(lower)}`);
  /** @type {Review["edition"]["onEvidence"]} */
  const onEvidence = (scope, digest) => byEvidence(`${scope} ${short(digest)}`);

  /** @type {Set<Link> | undefined} */
  let cited;

  // Whether a chapter rests on it, so that some review page has it.
  /** @param {Link} link */
  function isCited(link) {
    if (!cited) {
      const under = grouped(links, ({ upper }) => upper.id);
      cited = new Set(links.filter(({ scope }) => scope === "chapter"));
      for (const { lower } of cited) for (const next of under(lower.id)) cited.add(next);
    }
    return cited.has(link);
  }

  const sentences = [...new Set(inNote(data.chapter).map((link) => link.upper))];
  const claims = sentences.map((side) => side.claim);
  const indexes = new Map(sentences.map((side, index) => [side, index]));

  /** @param {Link} link */
  const contextOf = (link) =>
    Object.entries(link.digests)
      .map(([key, digest]) => `${key} ${digest && short(digest)}`)
      .sort()
      .join();

  /** @param {Pair} pair @returns {Place} */
  function workOutPlace(pair) {
    const { scope, upper, lower } = pair;
    /** @param {Link} link */
    const isNear = (link) => scope !== "chapter" || chapterOf(link.id) === data.chapter;
    const shared = onEvidence(scope, lower.sha256);
    const group = scope === "chapter" ? shared.filter(isNear) : shared;
    const peers =
      group.length <= MOST_PEERS
        ? group.flatMap((link) => (link.id === pair.id ? [] : link.upper.claim)).sort()
        : null;
    const context = contextOf(pair);
    const copies = withTexts(scope, upper.sha256, lower.sha256).filter(
      (link) => contextOf(link) === context,
    );
    const place = { claim: upper.claim, peers, copies: copies.length };
    if (scope !== "chapter") return place;
    const index = indexes.get(upper) ?? 0;
    return {
      ...place,
      repeats: copies.filter(isNear).length,
      text: upper.text,
      index,
      before: claims[index - 1] ?? "",
      after: claims[index + 1] ?? "",
    };
  }

  /** @type {Map<Pair, Place>} */
  const places = new Map();

  /** @param {Pair} pair */
  function placeOf(pair) {
    const place = places.get(pair) ?? workOutPlace(pair);
    places.set(pair, place);
    return place;
  }

  return {
    short,
    chapterOf,
    noteOf,
    inNote,
    withTexts,
    onEvidence,
    isCited,
    claims,
    placeOf,
    onEvidenceId: (scope, id) => byEvidenceId(`${scope} ${id}`),
    link: (id) => withId(id)[0],
    hasNote: (note) => note === data.chapter || inNote(note).length > 0,
  };
})(window.anchorpressReview);
