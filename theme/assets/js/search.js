// Loads the search scripts and the index when the search box is first used, or the reader comes
// back from a hit, and binds the / key. Every page loads this file, so it is kept small.
(() => {
  "use strict";

  const input = document.querySelector("input[data-search]");
  if (!input) return;

  const PARTS = [
    "assets/vendor/lunr/lunr.min.js",
    "assets/js/search-words.js",
    "assets/js/search-query.js",
    "assets/js/search-index.js",
    "assets/js/search-phrases.js",
    "assets/js/search-ranking.js",
    "assets/js/search-hits.js",
    "assets/js/search-box.js",
  ];
  const currentScript = () => /** @type {DataScript} */ (document.currentScript);
  const root = new URL("../../", currentScript().src);
  /** @type {Map<string, Promise<unknown>>} */
  const loads = new Map();

  // Script elements, because a page opened from disk may not fetch(). A failure is not remembered.
  /** @param {string} path */
  function load(path) {
    const known = loads.get(path);
    if (known) return known;
    /** @type {DataScript} */
    const script = document.createElement("script");
    const loaded = new Promise((resolve, reject) => {
      script.onload = () => resolve(script.received);
      script.onerror = () => {
        loads.delete(path);
        reject(new Error(`Could not load ${path}`));
      };
    }).finally(() => script.remove());
    loads.set(path, loaded);
    script.src = new URL(path, root).href;
    document.head.append(script);
    return loaded;
  }

  /** @type {SearchLoader} */
  const search = {
    root,
    load,
    receive: (data) => (currentScript().received = data),
    text: (key, fallback) => window.anchorpressText?.[key] ?? fallback,
    failure: () => search.text("search.failed", "Search could not be loaded."),
  };
  window.anchorpressSearch = /** @type {Search} */ (search); // PARTS add the rest

  const panel = input.parentElement.querySelector("[data-search-results]");
  let started = false;
  let enterPressed = false;

  const start = async () => {
    if (started) return;
    started = true;
    try {
      await Promise.all([...PARTS, "search/index.js"].map(load));
      anchorpressSearch.openBox(input, panel, enterPressed);
    } catch {
      started = enterPressed = false;
      const message = document.createElement("p");
      message.className = "ap-search__summary";
      message.setAttribute("role", "alert");
      message.textContent = search.failure();
      panel.replaceChildren(message);
      panel.hidden = false;
      input.addEventListener("blur", () => (panel.hidden ||= !started), { once: true });
    }
  };

  input.autocomplete = "off";
  input.addEventListener("focus", start);
  input.addEventListener("input", start);
  input.addEventListener("keydown", (event) => (enterPressed = event.key === "Enter"));
  if (document.activeElement === input) start();
  for (const type of ["pageshow", "popstate"]) {
    addEventListener(type, () => history.state?.search && start());
  }

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const typing =
      target instanceof HTMLElement &&
      (target.isContentEditable || target.matches("input, textarea"));
    if (event.key !== "/" || event.ctrlKey || event.metaKey || typing) return;
    event.preventDefault();
    input.focus();
    input.select();
  });
})();
