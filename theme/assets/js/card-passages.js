// Brings a mark in a card's evidence into view, and clips a long passage or table to its place.
(() => {
  "use strict";

  const MOST_LINES = 9; // of a passage that is shown whole
  const MOST_ROWS = 5;
  const MARGIN = 6;
  const BLOCKS = "p, li, tr, pre, figcaption, blockquote, div";

  /** @param {Element} element */
  const lineHeight = (element) => Number.parseFloat(getComputedStyle(element).lineHeight);

  /** The sentence that a mark is in, and its offset in the block. @param {Element} mark */
  function sentenceAround(mark) {
    const block = mark.closest(BLOCKS) ?? mark;
    const before = new Range();
    before.setStart(block, 0);
    before.setEndBefore(mark);
    const [text, at] = [block.textContent ?? "", before.toString().length];
    const row = block.matches("tr") ? { index: 0, segment: text } : null;
    const found =
      row ?? new Intl.Segmenter("und", { granularity: "sentence" }).segment(text).containing(at);
    return { block, start: found?.index ?? at, words: found?.segment ?? "" };
  }

  /** @param {Element} mark */
  function topOfSentence(mark) {
    let { block, start } = sentenceAround(mark);
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
      if (start < node.length) {
        const letter = new Range();
        letter.setStart(node, start);
        letter.setEnd(node, start + 1);
        const [rect] = letter.getClientRects();
        if (rect) return rect.top - (lineHeight(block) - rect.height) / 2;
      }
      start = Math.max(0, start - node.length);
    }
    return mark.getBoundingClientRect().top;
  }

  /** Leaves the header and the rows next to the mark's. @param {Element} box @param {Element} mark */
  function foldRows(box, mark) {
    for (const row of box.querySelectorAll("tr[hidden]")) row.removeAttribute("hidden");
    const own = mark.closest("tr");
    const table = own?.closest("table");
    if (!own || !table || table.rows.length <= MOST_ROWS) return;
    if (table.querySelector('[rowspan]:not([rowspan="1"])')) return;
    for (const [number, row] of [...table.rows].entries()) {
      row.hidden = number > 0 && Math.abs(number - own.rowIndex) > 1;
    }
  }

  /** The words go into an inner box, whose edges then fall between lines. @param {Element} box */
  function windowOf(box) {
    const known = box.querySelector(":scope > .ap-window");
    if (known) return known;
    const inner = Object.assign(document.createElement("div"), { className: "ap-window" });
    inner.append(...box.childNodes);
    box.append(inner);
    const whole = Object.assign(document.createElement("button"), { className: "ap-whole" });
    whole.textContent =
      anchorpressText[box.matches("[data-excerpt]") ? "trace.more" : "trace.whole"];
    box.after(whole);
    return inner;
  }

  /** @param {Element} box @param {Element} mark */
  function isLong(box, mark) {
    const rows = mark.closest("table")?.rows.length;
    if (rows && box.querySelectorAll(":scope > *").length === 1) return rows > MOST_ROWS;
    return box.scrollHeight > (MOST_LINES + 1) * lineHeight(box);
  }

  /** @param {Element} mark */
  function clipTo(mark) {
    const box = mark.closest(".ap-text");
    if (!box || box.getAttribute("data-lines") === "all") return;
    if (!box.querySelector(".ap-window") && !isLong(box, mark)) return;
    const inner = windowOf(box);
    foldRows(box, mark);
    inner.toggleAttribute("data-rows", Boolean(mark.closest("table")));
    const frame = inner.getBoundingClientRect();
    const [line, end] = [lineHeight(inner), mark.getClientRects()[0]?.bottom ?? 0];
    const start = mark.closest("table")?.getBoundingClientRect().top ?? topOfSentence(mark);
    // In a long sentence the mark matters more than the start. The last line fades.
    const excess = Math.max(0, Math.ceil((end - start - inner.clientHeight) / line) + 1);
    inner.scrollTop += start - frame.top + excess * line;
    inner.toggleAttribute("data-before", inner.scrollTop > 0);
    inner.toggleAttribute(
      "data-after",
      inner.scrollTop + inner.clientHeight < inner.scrollHeight - 2,
    );
  }

  /**
   * Clips each long piece of the lead to the first of these marks that it holds, or else to where it
   * differs from its original, or to its closest part, or to its start.
   * @param {Element} body @param {HTMLElement[]} marks
   */
  function clipPassages(body, marks) {
    /** @type {Map<Element | null, Element>} */
    const firsts = new Map(marks.toReversed().map((mark) => [mark.closest(".ap-text"), mark]));
    for (const box of body.querySelectorAll(".ap-piece > .ap-text")) {
      if (box.closest("details:not([open])")) continue;
      const mark = firsts.get(box) ?? box.querySelector(".ap-differs") ?? closestPart(body, box);
      if (mark) clipTo(mark);
      else clipToStart(box);
    }
  }

  /** Of a table or an excerpt, the part that shares most words with the sentence. @param {Element} body @param {Element} box */
  function closestPart(body, box) {
    const selector = box.matches("[data-excerpt]") ? "tr:has(td), p, li" : "tr:has(td)";
    const parts = [...box.querySelectorAll(selector)].filter((part) => !part.matches(".ap-gap"));
    return parts.length ? anchorpressCards.closest(body, parts) : null;
  }

  /** @param {Element} box */
  function clipToStart(box) {
    if (box.matches('[data-lines="all"], :has(table)')) return;
    if (isLong(box, box)) windowOf(box).setAttribute("data-after", "");
  }

  /** @param {Element} button */
  function showWhole(button) {
    const box = button.previousElementSibling;
    const inner = box?.querySelector(".ap-window");
    for (const row of box?.querySelectorAll("tr[hidden]") ?? []) row.removeAttribute("hidden");
    inner?.replaceWith(...inner.childNodes);
    box?.setAttribute("data-lines", "all");
    button.remove();
  }

  /** Unlike `scrollIntoView`, this never moves the page. @param {Element} box @param {Element} element */
  function scrollWithin(box, element) {
    const [frame, at] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
    const hidden = Number.parseFloat(getComputedStyle(box).scrollPaddingBottom) || 0;
    /** @param {number} before @param {number} after */
    const shift = (before, after) => Math.min(before - MARGIN, Math.max(0, after + MARGIN));
    box.scrollTop += shift(at.top - frame.top, at.bottom - frame.bottom + hidden);
    box.scrollLeft += shift(at.left - frame.left, at.right - frame.right);
  }

  /** Scrolls no further than it must, since the warnings are above. @param {Element} body @param {HTMLElement} mark */
  function reveal(body, mark) {
    for (
      let fold = mark.closest("details");
      fold;
      fold = fold.parentElement?.closest("details") ?? null
    ) {
      fold.open = true;
    }
    clipTo(mark);
    const wide = mark.closest(".ap-scroll, pre > code");
    if (wide) scrollWithin(wide, mark);
    scrollWithin(body, mark);
  }

  /** @param {Element | undefined} mark */
  const around = (mark) => (mark ? sentenceAround(mark).words.trim() : "");

  Object.assign(anchorpressCards, { around, clipPassages, reveal, scrollWithin, showWhole });
})();
