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
    /** @type {Map<string | null, {line: Element, places: HTMLAnchorElement[]}>} */
    const joined = new Map(); // by all that a query says but its place
    for (const box of first) {
      const place = box.querySelector("a");
      const line = place?.parentElement;
      if (!place || !line) continue;
      place.remove();
      if (joined.has(box.textContent)) box.remove();
      else joined.set(box.textContent, { line, places: [] });
      joined.get(box.textContent)?.places.push(place);
    }
    for (const { line, places } of joined.values()) {
      const others = places.filter(({ hash }) => hash !== `#${marker.id}`);
      if (others.length && others.length < places.length)
        line.append(anchorpressText["trace.also"], " ");
      line.append(...others.flatMap((place, number) => (number ? [" · ", place] : [place])));
    }
  };
})();
