// Says once in a card that a figure is missing, where the sentence and the notes beneath all have it.
(() => {
  "use strict";

  const TRACED = '.ap-query:is([data-query="W-FIGURE"], [data-query="W-QUOTE"])';

  /** @param {Element} body @param {Marker} marker */
  anchorpressCards.joinQueries = (body, marker) => {
    const first = [...body.querySelectorAll(`:scope > ${TRACED}`)];
    const said = new Set(first.map((box) => box.innerHTML));
    for (const box of body.querySelectorAll(`.ap-step ${TRACED}`)) {
      if (said.has(box.innerHTML)) box.remove();
    }
    /** @type {Map<string | null, Element>} */
    const lastPlaces = new Map(); // by all that a query says but its place
    for (const box of first) {
      const place = box.querySelector("a");
      if (!place) continue;
      const isHere = place.hash === `#${marker.id}` && place.pathname === location.pathname;
      const name = isHere ? anchorpressText["trace.here"] : place.textContent;
      place.textContent = "";
      const words = box.textContent;
      place.textContent = name;
      if (lastPlaces.has(words)) {
        lastPlaces.get(words)?.after(" · ", place);
        box.remove();
      }
      lastPlaces.set(words, place);
    }
  };
})();
