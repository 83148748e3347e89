// Says a warning once where it holds for several places, as when a sentence and the notes beneath
// it all lack the same figure, and keeps the warnings in view.
(() => {
  "use strict";

  /** Takes a warning's place out of it, with the brackets. @param {Element} warning */
  function takePlace(warning) {
    const link = warning.querySelector(":scope > a");
    const [before, after] = [link?.previousSibling, link?.nextSibling];
    if (before instanceof Text) before.data = before.data.replace(/ \($/, "");
    if (after instanceof Text) after.data = after.data.replace(/^\)/, "");
    link?.remove();
    return link;
  }

  /** Scrolls back if the first has gone out of view. @param {Element} body */
  anchorpressCards.keepWarnings = (body) => {
    const top = body.querySelector("[data-warning]")?.getBoundingClientRect().top ?? Infinity;
    body.scrollTop += Math.min(0, Math.floor(top - body.getBoundingClientRect().top));
  };

  /** @param {ParentNode} content */
  anchorpressCards.joinWarnings = (content) => {
    /** @type {Map<string | null, {warning: Element, places: (Element | null)[]}>} */
    const joined = new Map(); // by all that a warning says but its place
    for (const warning of content.querySelectorAll("[data-warning]")) {
      const place = takePlace(warning);
      if (joined.has(warning.textContent)) warning.remove();
      else joined.set(warning.textContent, { warning, places: [] });
      joined.get(warning.textContent)?.places.push(place);
    }
    for (const { warning, places } of joined.values()) {
      const links = places.filter((place) => place !== null);
      if (!links.length) continue;
      // One without a place is about the card's own sentence.
      const opening = links.length < places.length ? ` (${anchorpressText["trace.also"]} ` : " (";
      const listed = links.flatMap((link, number) => (number ? [" · ", link] : [link]));
      warning.querySelector("b")?.nextSibling?.after(opening, ...listed, ")");
    }
  };
})();
