// Highlights the chain of evidence through a box of a chapter's map: up to its sentences and down
// to its sources. Pointing or focus shows it, and a click, a tap, Enter or Space pins it.
// A bar then holds the link to the box's page. Without this script, the box itself is that link.
(() => {
  "use strict";

  const bar = document.querySelector("[data-pinned]");
  if (!bar) return;
  const link = bar.querySelector("[data-pinned-link]");
  const releaser = bar.querySelector("[data-release]");
  const count = bar.querySelector("[data-pinned-count]");
  /** @type {{diagram: Element, box: HTMLAnchorElement} | undefined} */
  let pinned;

  // One path has many lines. A line with an objection keeps its own look, and so gives no course.
  /** @param {WithData<"ends", SVGElement>} path */
  function linesOf(path) {
    const courses = (path.getAttribute("d") ?? "").split(/(?=M)/);
    return path.dataset.ends.split(",").map((ends, number) => ({
      course: path.hasAttribute("data-adverse") ? "" : courses[number],
      ends: ends.split(" ").map(Number),
    }));
  }

  // Boxes are numbered in document order.
  /** @param {Element} diagram @param {HTMLAnchorElement | null} box */
  function highlight(diagram, box) {
    diagram.querySelector("path.ap-traced")?.remove();
    for (const element of diagram.querySelectorAll(".ap-traced"))
      element.classList.remove("ap-traced");
    diagram.classList.toggle("ap-map--tracing", Boolean(box));
    if (!box) return;
    const boxes = [...diagram.querySelectorAll("a")];
    const lines = [...diagram.querySelectorAll("[data-ends]")].flatMap(linesOf);
    let courses = "";
    for (const [from, to] of [
      [0, 1],
      [1, 0],
    ]) {
      const reached = new Set([boxes.indexOf(box)]);
      for (const number of reached) {
        boxes[number].classList.add("ap-traced");
        for (const { course, ends } of lines.filter(({ ends }) => ends[from] === number)) {
          courses += course;
          reached.add(ends[to]);
        }
      }
    }
    const traced = document.createElementNS(diagram.namespaceURI, "path");
    traced.setAttribute("class", "ap-traced");
    traced.setAttribute("d", courses);
    diagram.querySelector(".ap-map__lines")?.append(traced);
  }

  const release = () => {
    if (!pinned) return;
    const { diagram, box } = pinned;
    if (bar.contains(document.activeElement)) box.focus({ preventScroll: true });
    pinned = undefined;
    box.setAttribute("aria-pressed", "false");
    highlight(diagram, null);
    bar.hidden = true;
  };

  /** @param {Element} diagram @param {HTMLAnchorElement} box */
  const toggle = (diagram, box) => {
    const again = pinned?.box === box;
    release();
    if (again) return;
    pinned = { diagram, box };
    box.setAttribute("aria-pressed", "true");
    highlight(diagram, box);
    const sentences = diagram.querySelectorAll("[data-counted].ap-traced").length;
    count.textContent = count.dataset.wording.replace("{count}", String(sentences));
    bar.querySelector("[data-pinned-name]").textContent =
      box.querySelector("title")?.textContent ?? "";
    link.href = box.getAttribute("href") ?? "";
    bar.hidden = false;
    const covered = box.getBoundingClientRect().bottom - bar.getBoundingClientRect().top;
    if (covered > 0) scrollBy(0, covered + 8);
  };

  // The bar follows the pinned box in the order of tabbing, wherever it is in the page.
  /** @param {KeyboardEvent} event @param {HTMLAnchorElement} box */
  const tab = (event, box) => {
    const { target, shiftKey } = event;
    if (target === (shiftKey ? link : box)) {
      event.preventDefault();
      (shiftKey ? box : link).focus();
    } else if (target === releaser && !shiftKey) {
      box.focus(); // from where the browser goes on
    }
  };

  for (const diagram of document.querySelectorAll(".ap-map")) {
    for (const box of diagram.querySelectorAll("a")) {
      box.setAttribute("role", "button");
      box.setAttribute("aria-pressed", "false");
    }
    /** @param {Event} event */
    const boxOf = ({ target }) => (target instanceof Element ? target.closest("a") : null);
    /** @param {HTMLAnchorElement | null} box */
    const preview = (box) => pinned?.diagram === diagram || highlight(diagram, box);
    // A focus listener on the picture itself would make it a tab stop.
    const frame = diagram.parentElement;
    for (const type of ["pointerover", "focusin"]) {
      frame.addEventListener(type, (event) => preview(boxOf(event)));
    }
    for (const type of ["pointerleave", "focusout"]) {
      frame.addEventListener(type, () => preview(null));
    }
    frame.addEventListener("click", (event) => {
      const box = boxOf(event);
      if (!box || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      toggle(diagram, box);
    });
    frame.addEventListener("keydown", (event) => {
      const box = boxOf(event);
      if (!box || event.key !== " ") return;
      event.preventDefault();
      toggle(diagram, box);
    });
  }

  releaser.addEventListener("click", release);
  document.addEventListener("keydown", (event) => {
    if (!pinned || event.defaultPrevented) return;
    if (event.key === "Escape") release();
    else if (event.key === "Tab") tab(event, pinned.box);
  });
  document.querySelector("[data-map-help]").hidden = false;
})();
