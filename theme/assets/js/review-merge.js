// Adds work from elsewhere to the open reviewer's: from a file, from another address of the report,
// or from before a name was given. Nothing of one reviewer ever goes to another.
window.anchorpressReview.merging = ((review) => {
  "use strict";

  const { pairs, onPage, grouped, following, store, desk, entries, reading, sampling, work } =
    review;

  /** @param {Values} values @returns {Work} */
  const workIn = (values) => ({
    reviewer: desk.tidied(values.get("reviewer")),
    entries: entries.storedIn(values).map(({ entry }) => entry),
    readings: reading.storedIn(values),
    samples: sampling.storedIn(values),
  });

  /** @param {Entry} entry */
  const said = (entry) =>
    JSON.stringify([
      entry.verdict && entry.recorded_at,
      entry.verdict,
      entry.comment,
      entry.publish_comment,
    ]);

  /** @param {Entry[]} incoming @param {Follower} follower */
  function entryChanges(incoming, { find }) {
    /** @param {Entry} entry */
    const slotOf = (entry) =>
      find(entry).pairs[0]?.id ?? `${entry.id} ${entry.upper_sha256} ${entry.lower_sha256}`;
    const held = grouped(entries.all(), ({ entry }) => slotOf(entry));
    const arriving = grouped(incoming, slotOf);
    /** @type {Map<string, Entry | null>} */
    const changes = new Map();
    const reserved = new Set();
    let taken = 0;
    for (const slot of new Set(incoming.map(slotOf))) {
      const [first] = arriving(slot);
      const [own, link] = [held(slot).map(({ entry }) => entry), find(first).pairs[0]];
      const merged = entries.combined([...own, ...arriving(slot)], link);
      if (own.length && said(merged) === said(entries.combined(own, link))) continue;
      for (const { name } of held(slot)) changes.set(name, null);
      const name = held(slot)[0]?.name ?? entries.freeName(first.id, reserved);
      changes.set(name, merged);
      reserved.add(name);
      taken += arriving(slot).length;
    }
    return { changes: [...changes], taken };
  }

  /** @param {Work} incoming */
  function changesFor(incoming) {
    const follower = entries.followerOf([
      ...entries.all().map(({ entry }) => entry),
      ...incoming.entries,
      ...incoming.samples.flatMap(({ sample }) => sample.members),
    ]);
    const { presentName } = follower;
    const { changes, taken } = entryChanges(incoming.entries, follower);
    const others = [
      ...incoming.readings.flatMap((one) =>
        reading.changesToTake(presentName(one.chapter), one.reading),
      ),
      ...incoming.samples.flatMap((one) =>
        sampling.changesToTake(presentName(one.chapter), one.sample),
      ),
    ];
    return { changes: [...changes, ...others], taken };
  }

  // Whether the open desk is that reviewer's, or is still free for them.
  /** @param {string} name */
  const mayTake = (name) =>
    !name || (desk.reviewer() ? desk.isSameName(name, desk.reviewer()) : !desk.hasWork());

  // Returns how many entries were new here. Undo takes them back.
  /** @param {Work} incoming */
  function take(incoming) {
    if (incoming.reviewer && !desk.reviewer()) enterName(incoming.reviewer);
    const { changes, taken } = changesFor(incoming);
    if (changes.length) work.change(changes);
    work.settle();
    return taken;
  }

  // Opens this reviewer's work. What was done before any name was given becomes theirs.
  /** @param {string} name */
  function enterName(name) {
    if (desk.reviewer()) desk.openAs(name);
    else if (!desk.rename(name)) {
      const [unnamed, values] = [desk.id(), new Map(desk.values())];
      desk.openAs(name);
      desk.set(changesFor(workIn(values)).changes);
      store.set(
        unnamed,
        [...values.keys()].map((key) => [key, null]),
      );
    }
    work.settle();
  }

  // Work on these very texts that is stored under another address or title, as after a move.
  function findOtherWork() {
    if (pairs.some(work.entryOf)) return null;
    const offers = store.others().flatMap(({ label, values }) => {
      const other = workIn(values);
      if (desk.reviewer() && !mayTake(other.reviewer)) return [];
      const { find } = entries.followerOf(other.entries);
      const fitting = other.entries.filter(
        (entry) =>
          entry.verdict && onPage(find(entry).pairs).some((pair) => following.binds(entry, pair)),
      ).length;
      return fitting ? { label, fitting, work: other } : [];
    });
    return offers.sort((one, other) => other.fitting - one.fitting).at(0) ?? null;
  }

  return { mayTake, take, enterName, findOtherWork };
})(window.anchorpressReview);
