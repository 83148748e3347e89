// Keeps the reviewers of one browser apart. Each has a desk in the store, and one desk is open.
// A tab stays with its own, so that nothing done in another tab changes whose verdicts it takes.
window.anchorpressReview.desk = ((review) => {
  "use strict";

  const { store, stringOf } = review;
  const FIRST = "1"; // not random, so that two new tabs share their work

  /** @param {unknown} name */
  const tidied = (name) => stringOf(name).trim().replace(/\s+/g, " ").normalize("NFC");
  // As the build compares names.
  /** @param {string} name */
  const folded = (name) => tidied(name).toLowerCase().toUpperCase();
  /** @param {string} one @param {string} other */
  const isSameName = (one, other) => folded(one) === folded(other);
  /** @param {string} desk */
  const nameAt = (desk) => tidied(store.get(desk, "reviewer"));
  /** @param {string} desk */
  const isInUse = (desk) => store.valuesOf(desk).size > 0;
  /** @param {string} desk */
  const hasWorkAt = (desk) => [...store.valuesOf(desk).keys()].some((name) => name !== "reviewer");
  /** @param {string} name "" for the desk that has none yet */
  const deskOf = (name) =>
    store.desks().find((desk) => isInUse(desk) && isSameName(nameAt(desk), name));

  /** @param {(storage: Storage) => unknown} use */
  function inThisTab(use) {
    try {
      return use(sessionStorage);
    } catch {
      return null; // a reload then opens the desk that was opened last
    }
  }

  const remembered = [
    inThisTab((storage) => storage.getItem(store.tabKey)),
    store.get(store.SHARED, "open"),
    store.VERSION_1_DESK,
  ];
  let open = remembered.map(stringOf).find((desk) => desk && isInUse(desk)) ?? FIRST;
  const keepInTab = () => inThisTab((storage) => storage.setItem(store.tabKey, open));
  if (isInUse(open)) keepInTab();

  // Opens this reviewer's desk, or a new one.
  /** @param {string} name */
  function openAs(name) {
    open = deskOf(name) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
    if (!isInUse(open)) store.set(open, [["reviewer", tidied(name)]]);
    store.setIfRoom(store.SHARED, "open", open);
    keepInTab();
  }

  // Gives the open work this name, unless someone of that name has work here.
  /** @param {string} name */
  function rename(name) {
    const other = deskOf(name);
    if (other && other !== open) {
      if (hasWorkAt(other)) return false;
      store.set(other, [["reviewer", null]]);
    }
    if (nameAt(open) !== tidied(name)) store.set(open, [["reviewer", tidied(name)]]);
    openAs(name);
    return true;
  }

  // Works the value out again only when the store or the open desk has changed.
  /** @type {Review["desk"]["derived"]} */
  function derived(workOut) {
    /** @type {{ state: string, value: ReturnType<typeof workOut> } | undefined} */
    let last;
    return () => {
      const state = `${open} ${store.revision()}`;
      if (last?.state !== state) last = { state, value: workOut() };
      return last.value;
    };
  }

  return {
    tidied,
    isSameName,
    openAs,
    rename,
    derived,
    id: () => open,
    reviewer: () => nameAt(open),
    reviewers: () => store.desks().filter(hasWorkAt).map(nameAt).filter(Boolean).sort(),
    hasWork: () => hasWorkAt(open),
    values: () => store.valuesOf(open),
    get: (name) => store.get(open, name),
    set(changes) {
      store.set(open, changes);
      keepInTab();
    },
    setIfRoom: (name, value) => store.setIfRoom(open, name, value),
  };
})(window.anchorpressReview);
