// Reloads the page after an edit, and shows the findings. `anchorpress serve` adds it to each page.
(() => {
  "use strict";

  const shownSite = document.currentScript?.dataset.site;
  /** @type {EventSource | undefined} */
  let events;
  /** @type {HTMLDetailsElement | undefined} */
  let panel;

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
    node.dataset.severity = severity;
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

  // A browser allows six connections to a server, so tabs that are out of sight give theirs up.
  function connect() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/_live/events");
    events.onmessage = ({ data }) => {
      /** @type {LiveState} */
      const state = JSON.parse(data);
      if (state.site === shownSite) show(state);
      else location.reload();
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
})();
