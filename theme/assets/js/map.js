// Traces the chain through the box that is pointed at or has the focus: up to its sentences and
// down to its sources.
(() => {
  "use strict";

  // Boxes are numbered in the order in which they stand in their picture.
  function trace(picture, box) {
    for (const lit of picture.querySelectorAll(".ap-traced")) lit.classList.remove("ap-traced");
    picture.classList.toggle("ap-map--tracing", Boolean(box));
    if (!box) return;
    const boxes = [...picture.querySelectorAll("a")];
    const lines = [...picture.querySelectorAll("[data-ends]")].map((line) => ({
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

  for (const picture of document.querySelectorAll(".ap-map")) {
    // A focus listener on the picture itself would make it a tab stop.
    const frame = picture.parentElement;
    for (const type of ["pointerover", "focusin"]) {
      frame.addEventListener(type, (event) => trace(picture, event.target.closest("a")));
    }
    for (const type of ["pointerleave", "focusout"]) {
      frame.addEventListener(type, () => trace(picture, null));
    }
  }
})();
