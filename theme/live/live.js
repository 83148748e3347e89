// Reloads the page after an edit, shows the findings, and says when the server has stopped.
// `anchorpress serve` adds it to each page.
(() => {
  "use strict";

  const RETRY_MILLISECONDS = 500;
  const STOPPED =
    "The server has stopped, so this page no longer follows your edits. Run anchorpress serve again.";

  const shownSite = document.currentScript?.dataset.site;
  /** @type {EventSource | undefined} */
  let events;
  /** @type {HTMLDetailsElement | undefined} */
  let panel;
  let failures = 0;
  let retry = 0;

  /** @type {MakeElement} */
  function element(tag, ...children) {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  }

  /** @param {Finding} finding */
  function item({ severity, code, place, message, excerpt, fix }) {
    const node = element(
      "li",
      element("p", element("b", `${severity} ${code}`), " ", element("code", place)),
      element("p", message),
      excerpt ? element("pre", excerpt) : "",
      element("p", `Fix: ${fix}`),
    );
    // The site's styles colour `data-severity` for the page's background, not for this panel's.
    node.dataset.level = severity;
    return node;
  }

  /** @param {LiveState} state */
  function show({ site, stale, summary, findings }) {
    const wasOpen = panel?.open && !panel.hasAttribute("data-stale");
    panel?.remove();
    if (!stale && !findings.length) return;
    const notice = site ? "Not built. This page shows the last good site. " : "Not built. ";
    const list = element("ul", ...findings.map(item));
    list.tabIndex = 0;
    panel = element("details", element("summary", stale ? notice : "", summary), list);
    panel.className = "ap-live";
    panel.lang = "en";
    panel.open = stale || Boolean(wasOpen);
    panel.toggleAttribute("data-stale", stale);
    panel.setAttribute("aria-live", "polite");
    document.body.append(panel);
  }

  // In the page from the start, because a live region that appears with its text is not announced.
  const stopped = element("div");
  stopped.className = "ap-live-stopped";
  stopped.lang = "en";
  stopped.setAttribute("role", "alert");
  document.body.append(stopped);

  // A browser allows six connections to a server, so tabs that are out of sight give theirs up.
  function connect() {
    events?.close();
    clearTimeout(retry);
    if (document.hidden) return;
    events = new EventSource("/_live/events");
    events.onmessage = ({ data }) => {
      failures = 0;
      stopped.textContent = "";
      /** @type {LiveState} */
      const state = JSON.parse(data);
      if (state.site === shownSite) show(state);
      else location.reload();
    };
    // Not every browser tries again by itself. One failure may only mean that the page is closing.
    events.onerror = () => {
      events?.close();
      if (++failures === 2) stopped.textContent = STOPPED;
      retry = setTimeout(connect, RETRY_MILLISECONDS);
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
})();
