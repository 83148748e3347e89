// Saves a reviewer's work in localStorage. Each value has a key of its own, so two tabs never
// overwrite each other's verdicts. What cannot be stored is held in memory, and reported.
//
// The stored format, which every later release must still read:
//   key    anchorpress-review:1:["<site root>","<report title>","<name>"]
//   name   pair:<pair ID> | sample:<chapter ID> | reviewer | keys
//   value  JSON
window.anchorpressReview.store = ((review) => {
  "use strict";

  const { root, data } = review;
  const PREFIX = "anchorpress-review:1:";
  const PROBE = "anchorpress-review:probe";
  const HEADROOM = 50_000; // characters: the warning comes some dozens of verdicts early

  /** @param {string} name */
  const keyOf = (name) => PREFIX + JSON.stringify([root.pathname, data.report, name]);
  /** @type {Map<string, unknown>} */
  const values = new Map();
  /** @type {Set<string>} */
  const unsaved = new Set();
  /** @type {Review["store"]["others"]} */
  const others = new Map(); // the values of other reports on this origin, by path and title

  /** @param {string | null} text @returns {unknown} */
  function parseJson(text) {
    try {
      return JSON.parse(text ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string | null} text */
  function readItem(key, text) {
    const parts = key.startsWith(PREFIX) ? parseJson(key.slice(PREFIX.length)) : null;
    if (!Array.isArray(parts)) return;
    const [path, report, name] = parts.map(String);
    const label = `${report} (${path})`;
    const own = key === keyOf(name);
    if (own && unsaved.has(name)) return;
    const map = own ? values : (others.get(label) ?? new Map());
    if (!own) others.set(label, map);
    map.set(name, parseJson(text));
  }

  function load() {
    try {
      const stored = Object.entries(localStorage);
      for (const [key, text] of stored) readItem(key, text);
      const keys = new Set(stored.map(([key]) => key));
      // Whatever has left the storage was removed by another tab.
      for (const name of values.keys()) {
        if (!unsaved.has(name) && !keys.has(keyOf(name))) values.delete(name);
      }
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} key @param {string | null} text */
  function write(key, text) {
    try {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  // Null removes the value. Whatever failed earlier is tried again.
  /** @param {string} name @param {unknown} value */
  function set(name, value) {
    values.set(name, value);
    unsaved.add(name);
    for (const waiting of unsaved) {
      const held = values.get(waiting);
      if (write(keyOf(waiting), held === null ? null : JSON.stringify(held)))
        unsaved.delete(waiting);
    }
    hasRoom = probe();
  }

  const probe = () => write(PROBE, " ".repeat(HEADROOM)) && write(PROBE, null);

  function problem() {
    if (!available) return "unavailable";
    if (unsaved.size) return "full";
    return hasRoom ? null : "nearly-full";
  }

  /** @param {() => void} listener */
  function onChange(listener) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key === null) {
        // Another page has cleared the storage. This one may hold the only copy of the work.
        for (const [name, value] of values) set(name, value);
      } else if (key.startsWith(PREFIX)) {
        readItem(key, newValue);
        listener();
      }
    });
    // A page that comes back from the browser's history has missed those events.
    addEventListener("pageshow", (event) => event.persisted && load() && listener());
  }

  const available = load();
  let hasRoom = probe();

  return {
    get: (/** @type {string} */ name) => /** @type {Unchecked} */ (values.get(name) ?? null),
    names: () => [...values.keys()],
    hasUnsaved: () => unsaved.size > 0,
    others,
    set,
    problem,
    onChange,
  };
})(window.anchorpressReview);
