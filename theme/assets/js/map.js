// Highlights the chain of evidence through the hovered or focused box of a chapter's map: up to
// its sentences and down to its sources.
(() => {
  "use strict";

  // Boxes are numbered in document order.
  /** @param {Element} diagram @param {HTMLAnchorElement | null} box */
  function highlight(diagram, box) {
    for (const element of diagram.querySelectorAll(".ap-traced"))
      element.classList.remove("ap-traced");
    diagram.classList.toggle("ap-map--tracing", Boolean(box));
    if (!box) return;
    const boxes = [...diagram.querySelectorAll("a")];
    const lines = [...diagram.querySelectorAll("[data-ends]")].map((line) => ({
      line,
      ends: line.dataset.ends.split(" ").map(Number),
    }));
    for (const [from, to] of [
      [0, 1],
      [1, 0],
    ]) {
      const reached = new Set([boxes.indexOf(box)]);
      for (const number of reached) {
        boxes[number].classList.add("ap-traced");
        for (const { line, ends } of lines.filter(({ ends }) => ends[from] === number)) {
          line.classList.add("ap-traced");
          reached.add(ends[to]);
        }
      }
    }
  }

  for (const diagram of document.querySelectorAll(".ap-map")) {
    // A focus listener on the picture itself would make it a tab stop.
    const frame = diagram.parentElement;
    for (const type of ["pointerover", "focusin"]) {
      frame.addEventListener(type, ({ target }) => {
        if (target instanceof Element) highlight(diagram, target.closest("a"));
      });
    }
    for (const type of ["pointerleave", "focusout"]) {
      frame.addEventListener(type, () => highlight(diagram, null));
    }
  }
})();
