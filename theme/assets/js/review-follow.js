// Finds the pair that a stored verdict is about, after renames, moves and edits. A verdict goes to
// a pair only where no other could be meant; otherwise the pairs that it may be about are named.
// These are the rules of project/follow_verdicts.py, function for function. Change both together.
window.anchorpressReview.following = ((review) => {
  "use strict";

  const { grouped, onPage, edition } = review;
  const { short, chapterOf, noteOf, inNote, hasNote, placeOf } = edition;
  const MIN_SIMILARITY = 0.3;
  const TABLE = "upper.table";

  /** @param {string} id */
  const scopeOf = (id) => (chapterOf(id) ? "chapter" : id.includes("<-") ? "assertion" : "source");
  /** @param {Binding} record */
  const evidenceId = (record) => record.id.split("<-").slice(1).join("<-");
  /** @param {Binding} record */
  const textsOf = (record) => `${short(record.upper_sha256)} ${short(record.lower_sha256)}`;
  /** @param {Binding} record */
  const evidenceKey = (record) => `${chapterOf(record.id)} ${record.lower_sha256}`;
  /** @param {Link[]} pairs @param {Link[]} perhaps @returns {Whereabouts} */
  const found = (pairs, perhaps = []) => ({ pairs, perhaps: [...new Set(perhaps)] });

  // Releases up to 0.6 did not show a caption's table. Their verdicts stay bound to the rest.
  /** @param {Binding} record @param {Link} link */
  const predatesTable = (record, { digests }) =>
    TABLE in digests && record.context_sha256?.[TABLE] === undefined;

  // What is withheld, now or then, cannot be compared. The digests of other pages' pairs are short.
  /** @param {Binding} record @param {Link} link */
  function changedContext(record, link) {
    const [then, present] = [record.context_sha256, link.digests];
    const keys = new Set(then ? [...Object.keys(present), ...Object.keys(then)] : []);
    if (predatesTable(record, link)) keys.delete(TABLE);
    return [...keys].filter((key) => {
      const [old, fresh] = [then?.[key], present[key]];
      return old === undefined || fresh === undefined || (old && fresh && !old.startsWith(fresh));
    });
  }

  /** @param {Binding} record @param {Link} link */
  const binds = (record, link) =>
    record.upper_sha256.startsWith(link.upper.sha256) &&
    record.lower_sha256.startsWith(link.lower.sha256) &&
    !changedContext(record, link).length;

  /** @param {Binding} record */
  const copiesOf = (record) =>
    edition
      .withTexts(scopeOf(record.id), record.upper_sha256, record.lower_sha256)
      .filter((link) => binds(record, link));

  /** @param {Binding} record @param {Link} link */
  const hasClaim = (record, { upper }) =>
    record.place
      ? upper.claim === record.place.claim
      : record.upper_sha256.startsWith(upper.sha256);

  /** @param {Binding} record @param {Link} link */
  const hasEvidence = (record, { lower }) =>
    record.lower_sha256.startsWith(lower.sha256) || lower.id === evidenceId(record);

  // If as many copies exist as before, its own is among them.
  /** @param {Binding} record @param {Link[]} copies */
  const ifNoneDeleted = (record, copies) =>
    copies.length >= Math.max(2, record.place?.copies ?? 1) ? copies : [];

  // The share of all their words that both texts have.
  function similarity(one = "", other = "") {
    const [first, second] = [one, other].map(
      (text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}_]+/gu)),
    );
    const shared = [...first].filter((word) => second.has(word)).length;
    return shared / (first.size + second.size - shared || 1);
  }

  /** @param {Place} place @param {Pair} pair */
  const isSimilar = (place, pair) => similarity(place.text, pair.upper.text) >= MIN_SIMILARITY;

  /** @param {Place} old @param {Place} fresh */
  const neighboursKept = (old, fresh) =>
    Number(old.before === fresh.before) + Number(old.after === fresh.after);

  // Words alone cannot tell a rewording from a similar sentence that was put in elsewhere.
  /** @param {Place} old @param {Place} fresh */
  const isInPlace = (old, fresh) => old.index === fresh.index || neighboursKept(old, fresh) > 0;

  // Whether the sentence is still the only one of its kind between its neighbours.
  /** @param {Place} old @param {Place} fresh */
  function hasNotMoved(old, { index = 0 }) {
    const { claims } = edition;
    const sides = [
      { neighbour: old.before, outwards: claims.slice(0, index).reverse() },
      { neighbour: old.after, outwards: claims.slice(index + 1) },
    ];
    return sides.every(({ neighbour, outwards }) => {
      const first = outwards.find((claim) => claim === neighbour || claim === old.claim) ?? "";
      const reworded = neighbour && !claims.includes(neighbour) && index === old.index;
      return first === neighbour || reworded;
    });
  }

  /** @param {Place} place @param {Pair[]} same @param {Pair | undefined} own */
  function twinInPlace(place, same, own) {
    const between = same.filter((pair) => neighboursKept(place, placeOf(pair)) === 2);
    if (between.length === 1) return between[0];
    return own && same.length === place.repeats && hasNotMoved(place, placeOf(own)) ? own : null;
  }

  /** @param {Place} place @param {Set<string>} known @param {Link[]} group */
  function aloneIsGone(place, known, group) {
    const present = new Set(group.map((link) => link.upper.claim));
    const gone = [...known].filter((claim) => !present.has(claim));
    return place.repeats === 1 && gone.length === 1 && gone[0] === place.claim;
  }

  // For each note that is gone, the one that now has most of its judged pairs.
  /** @param {Binding[]} records @param {Set<string>} notesJudged */
  function renamedNotes(records, notesJudged) {
    const ofNote = grouped(records, (record) => noteOf(record.id));
    /** @type {Map<string, string>} */
    const renamed = new Map();
    for (const note of [...notesJudged].filter((name) => !hasNote(name))) {
      const votes = ofNote(note).flatMap((record) => {
        const copies = copiesOf(record);
        const notes = new Set(copies.map((link) => noteOf(link.id)));
        return copies.length >= (record.place?.copies ?? 1) ? [...notes] : [];
      });
      const [names, votesFor] = [[...new Set(votes)], grouped(votes, (name) => name)];
      const most = names.reduce((count, name) => Math.max(count, votesFor(name).length), 0);
      const tied = names.filter((name) => votesFor(name).length === most);
      const best = tied.filter((name) => tied.length === 1 || !notesJudged.has(name));
      if (best.length === 1) renamed.set(note, best[0]);
    }
    return renamed;
  }

  // Only this chapter's sentences have places here. Those of another are for its own page to tell
  // apart, and until then are `perhaps`.
  /** @param {Binding[]} records All that there are. */
  function follower(records) {
    const notesJudged = new Set(records.map((record) => noteOf(record.id)));
    const renamed = renamedNotes(records, notesJudged);
    const withTexts = grouped(records, textsOf);
    const byEvidence = grouped(records, evidenceKey);
    /** @param {string} note */
    const presentName = (note) => renamed.get(note) ?? note;
    /** @param {Binding} record */
    const homeOf = (record) => presentName(noteOf(record.id));

    /** @param {Binding} record */
    function find(record) {
      if (chapterOf(record.id)) return findSentence(record);
      const own = edition.link(record.id);
      if (own && binds(record, own)) return found([own]);
      const copies = copiesOf(record);
      // Without a place, nothing tells a pair that has moved from a copy that was always there.
      if (copies.length === 1 && (record.place ? record.place.copies === 1 : !own))
        return found(copies, own ? [own] : []);
      if (own) return found([own]);
      const others = ifNoneDeleted(record, copies);
      return found([], others.length ? others : successors(record));
    }

    /** @param {Binding} record */
    function findSentence(record) {
      const [home, copies, place] = [homeOf(record), copiesOf(record), record.place];
      const same = copies.filter((link) => chapterOf(link.id) === home);
      if (same.length) return oneOf(record, same);
      const moved = copies.length === 1 && (place?.copies ?? 1) === 1 ? copies : [];
      const others = ifNoneDeleted(record, copies);
      if (!hasNote(home)) return found(moved, others.length ? others : renamedTo(record));
      const group = onItsEvidence(record);
      const withClaim = group.filter((link) => hasClaim(record, link));
      if (!moved.length && withClaim.length) return oneOf(record, withClaim);
      const known = claimsLastSeen(record);
      const fresh = newcomers(record, group, known);
      if (moved.length) return found(moved, fresh);
      if (place && known && aloneIsGone(place, known, group)) {
        const alike = onPage(fresh).filter((pair) => isSimilar(place, pair));
        if (alike.length === 1 && isInPlace(place, placeOf(alike[0]))) return found(alike);
      }
      return found([], [...fresh, ...others, ...onOtherEvidence(record)]);
    }

    // Sentences that read alike are told apart by their neighbours, or else by their order.
    /** @param {Binding} record @param {Link[]} same */
    function oneOf(record, same) {
      const id = homeOf(record) + record.id.slice(noteOf(record.id).length);
      const [place, own] = [record.place, same.filter((link) => link.id === id)];
      const repeats = place?.repeats ?? repeatsOf(record);
      if (same.length === 1 && repeats <= 1) return found(same);
      if (!place && own.length && same.length >= repeats) return found(own);
      const twin = place && twinInPlace(place, onPage(same), onPage(own).at(0));
      if (twin) return found([twin]);
      // It may also be the one of them that was reworded.
      const group = same.length < repeats ? onItsEvidence(record) : [];
      return found([], [...same, ...newcomers(record, group, claimsLastSeen(record))]);
    }

    /** @param {Binding} record */
    const onItsEvidence = (record) =>
      inNote(homeOf(record)).filter((link) => hasEvidence(record, link));

    // For records without a place: how many identical sentences were judged.
    /** @param {Binding} record */
    function repeatsOf(record) {
      const ids = withTexts(textsOf(record)).map((other) => other.id);
      return new Set(ids.filter((id) => chapterOf(id) === chapterOf(record.id))).size;
    }

    // The claims on its evidence, by the latest record that was placed while its own stood.
    /** @param {Binding} record */
    function claimsLastSeen(record) {
      const own = record.place;
      if (!own?.peers) return null;
      let [claims, time] = [[own.claim, ...own.peers], record.placed_at];
      // Its claim in a later record may be another sentence's.
      if ((own.repeats ?? 1) > 1) return new Set(claims);
      for (const { place, placed_at } of byEvidence(evidenceKey(record))) {
        const later = place?.peers?.length && placed_at > time ? [place.claim, ...place.peers] : [];
        if (later.includes(own.claim)) [claims, time] = [later, placed_at];
      }
      return new Set(claims);
    }

    /** @param {Binding} record @param {Link[]} group @param {Set<string> | null} known */
    function newcomers(record, group, known) {
      if (known) return group.filter((link) => !known.has(link.upper.claim));
      return group.filter(({ upper, lower }) =>
        withTexts(`${short(upper.sha256)} ${short(lower.sha256)}`).every(
          (other) => other.date > record.date,
        ),
      );
    }

    // For a pair whose ID is gone and whose texts have changed.
    /** @param {Binding} record */
    function successors(record) {
      const group = [
        ...edition.onEvidence(scopeOf(record.id), record.lower_sha256),
        ...edition.onEvidenceId("assertion", evidenceId(record)),
      ];
      const known = claimsLastSeen(record);
      const withClaim = group.filter((link) => hasClaim(record, link));
      const fresh = [...withClaim, ...newcomers(record, group, known)];
      const likely = fresh.filter((link) => known || mayBeItsNote(record, link));
      return [...likely, ...onOtherEvidence(record)];
    }

    // For a sentence of a chapter that is gone, if none of its sentences shows where to.
    /** @param {Binding} record */
    function renamedTo(record) {
      const group = edition.onEvidenceId("chapter", evidenceId(record));
      const unknown = group.filter((link) => !notesJudged.has(noteOf(link.id)));
      const { place } = record;
      if (!place) return unknown.filter((link) => mayBeItsNote(record, link));
      return onPage(unknown).filter((pair) => isSimilar(place, pair));
    }

    /** @param {Binding} record @param {Link} link */
    function mayBeItsNote(record, link) {
      const [home, note] = [homeOf(record), noteOf(link.id)];
      return hasNote(home) ? note === home : !notesJudged.has(note);
    }

    // The same claim, resting on something that had not been judged for it.
    /** @param {Binding} record */
    function onOtherEvidence(record) {
      const same = inNote(homeOf(record)).filter((link) => hasClaim(record, link));
      return newcomers(record, same, null);
    }

    return { find, presentName };
  }

  return { follower, binds, changedContext, predatesTable };
})(window.anchorpressReview);
