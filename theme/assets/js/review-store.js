// Saves reviewers' work in localStorage. Each value has a key of its own, so two tabs never
// overwrite each other's verdicts. What cannot be stored is held in memory, and reported.
//
// The stored formats, which every later release must still read. Values are JSON.
//   version 2  anchorpress-review:2:["<site root>","<report title>","<desk>","<name>"]
//              Each reviewer has a desk: reviewer | pair:<label> | sample:<chapter> | read:<chapter>
//              The desk "" is everyone's: open | keys | files | shown:<digest>
//   version 1  anchorpress-review:1:["<site root>","<report title>","<name>"]
//              reviewer | pair:<pair ID> | sample:<chapter> | keys
// Version 1 is read where it lies, as the desk "0". A value leaves it only once its successor has
// been written, so a full storage loses nothing.
window.anchorpressReview.store = ((review) => {
  "use strict";

  const { root, data } = review;
  const KEY = /^anchorpress-review:([12]):(.*)$/s;
  const PROBE = "anchorpress-review:probe";
  const HEADROOM = 50_000; // characters: the warning comes some dozens of verdicts early
  const [SHARED, VERSION_1_DESK] = ["", "0"];

  /** @param {number} version @param {string[]} parts */
  const keyOf = (version, ...parts) =>
    `anchorpress-review:${version}:${JSON.stringify([root.pathname, data.report, ...parts])}`;
  /** @param {string} name */
  const deskInVersion1 = (name) => (name === "keys" ? SHARED : VERSION_1_DESK);
  /** @param {string} desk @param {string} name */
  const keysOf = (desk, name) => [
    keyOf(2, desk, name),
    ...(desk === deskInVersion1(name) ? [keyOf(1, name)] : []),
  ];

  /** @type {Map<string, Values>} */
  const desks = new Map();
  /** @type {Map<string, {label: string, values: Values}>} */
  const others = new Map(); // the desks of other reports on this origin
  /** @type {Map<string, [desk: string, name: string]>} */
  const unsaved = new Map();
  let revision = 0;

  /** @param {string | null} text @returns {Unchecked} */
  function parseJson(text) {
    try {
      return JSON.parse(text ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} desk @param {string} name @param {unknown} value */
  function hold(desk, name, value) {
    const values = desks.get(desk) ?? new Map();
    desks.set(desk, values);
    if (value === null) values.delete(name);
    else values.set(name, value);
    revision++;
  }

  /** @param {string} desk @param {string} name */
  function refresh(desk, name) {
    const keys = keysOf(desk, name);
    if (unsaved.has(keys[0])) return;
    const text = keys.map((key) => localStorage.getItem(key)).find((one) => one !== null);
    hold(desk, name, parseJson(text ?? null));
  }

  /** @param {string} key */
  function readItem(key) {
    const [, version, rest = null] = KEY.exec(key) ?? [];
    const parts = parseJson(rest);
    if (!Array.isArray(parts)) return;
    const [path, report, third, fourth] = parts.map(String);
    const [desk, name] = version === "1" ? [deskInVersion1(third), third] : [third, fourth];
    if (name === undefined) return;
    if (path === root.pathname && report === data.report) return refresh(desk, name);
    const label = `${report} (${path})`;
    const other = others.get(desk + label) ?? { label, values: new Map() };
    others.set(desk + label, other);
    if (version === "2" || !other.values.has(name))
      other.values.set(name, parseJson(localStorage.getItem(key)));
  }

  function load() {
    try {
      // Whatever has left the storage was removed by another tab.
      for (const [desk, values] of desks) for (const name of values.keys()) refresh(desk, name);
      for (const key of Object.keys(localStorage)) readItem(key);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string[]} keys The first gets the text, and the others go. @param {string | null} text */
  function write([key, ...superseded], text) {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      for (const old of superseded) localStorage.removeItem(old);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} desk @param {string} name @param {unknown} value */
  const save = (desk, name, value) =>
    write(keysOf(desk, name), value === null ? null : JSON.stringify(value));

  /** @param {string} desk @param {string} name */
  const get = (desk, name) => desks.get(desk)?.get(name) ?? null;

  // Null removes the value. Whatever failed earlier is tried again.
  /** @param {string} desk @param {Change[]} changes */
  function set(desk, changes) {
    for (const [name, value] of changes) {
      hold(desk, name, value);
      unsaved.set(keyOf(2, desk, name), [desk, name]);
    }
    for (const [key, place] of unsaved) if (save(...place, get(...place))) unsaved.delete(key);
    hasRoom = probe();
  }

  // For what the page can do without. It never takes the room that verdicts need.
  /** @param {string} desk @param {string} name @param {unknown} value */
  function setIfRoom(desk, name, value) {
    const saved = (hasRoom || value === null) && save(desk, name, value);
    if (saved) hold(desk, name, value);
    return saved;
  }

  const probe = () => write([PROBE], " ".repeat(HEADROOM)) && write([PROBE], null);

  function problem() {
    if (!available) return "unavailable";
    if (unsaved.size) return "full";
    return hasRoom ? null : "nearly-full";
  }

  /** @type {(() => void)[]} */
  const listeners = [];
  const announce = () => {
    for (const listener of listeners) listener();
  };

  addEventListener("storage", ({ key, storageArea }) => {
    if (storageArea !== localStorage) return;
    if (key === null) {
      // Another page has cleared the storage. This one may hold the only copy of the work.
      for (const [desk, values] of desks) set(desk, [...values]);
    } else if (KEY.test(key)) {
      readItem(key);
      announce();
    }
  });
  // A page that comes back from the browser's history has missed those events.
  addEventListener("pageshow", (event) => event.persisted && load() && announce());

  const available = load();
  let hasRoom = probe();

  return {
    SHARED,
    VERSION_1_DESK,
    get,
    set,
    setIfRoom,
    problem,
    tabKey: keyOf(2),
    valuesOf: (desk) => desks.get(desk) ?? new Map(),
    desks: () => [...desks.keys()].filter((desk) => desk !== SHARED),
    others: () => [...others.values()],
    revision: () => revision,
    hasUnsaved: () => unsaved.size > 0,
    onChange: (listener) => listeners.push(listener),
  };
})(window.anchorpressReview);
