// Places a card. A preview floats over or under its sentence. A pinned card docks beside the text
// on a wide screen, and is a sheet on a narrow one.
(() => {
  "use strict";

  const GAP = 8;
  const MAX_HEIGHT = 560;
  const MIN_HEIGHT = 140; // of a preview, which would rather leave the window than cover its sentence
  const WIDE = matchMedia("(min-width: 64em)");

  const root = document.documentElement;
  const { sentenceOf } = anchorpressCards;

  const headerBottom = () => document.querySelector("header").getBoundingClientRect().bottom;

  /** @param {HTMLElement} element @param {Record<string, number>} lengths */
  function setLengths(element, lengths) {
    for (const [name, pixels] of Object.entries(lengths)) {
      element.style.setProperty(`--${name}`, `${pixels}px`);
    }
  }

  /** The text makes room or takes it back, and the marker stays at its height. @param {boolean} docked @param {Marker} marker */
  function setDocked(docked, marker) {
    if (root.hasAttribute("data-docked") === docked) return;
    const { top } = marker.getBoundingClientRect();
    const anchor = top > 0 && top < innerHeight ? marker : firstInView();
    const before = anchor?.getBoundingClientRect().top ?? 0;
    root.toggleAttribute("data-docked", docked);
    scrollBy({ top: (anchor?.getBoundingClientRect().top ?? 0) - before, behavior: "instant" });
  }

  const firstInView = () =>
    [...document.querySelectorAll("[data-sentence], .ap-endnotes > li")].find(
      (each) => each.getBoundingClientRect().top > 0,
    );

  /** Below if it fits there, and otherwise where there is more room. @param {HTMLElement} card @param {Marker} marker @param {Element} around */
  function float(card, marker, around) {
    const at = around.getBoundingClientRect();
    const [top, bottom] = [at.top - GAP, at.bottom + GAP];
    const [roomAbove, roomBelow] = [top - headerBottom() - GAP, innerHeight - bottom - GAP];
    setLengths(card, { room: MAX_HEIGHT });
    const above = card.offsetHeight > roomBelow && roomAbove > Math.max(roomBelow, MIN_HEIGHT);
    const column = marker.closest("article").getBoundingClientRect();
    const centred = column.left + (column.width - card.offsetWidth) / 2;
    card.toggleAttribute("data-above", above);
    setLengths(card, {
      room: Math.max(MIN_HEIGHT, Math.min(MAX_HEIGHT, above ? roomAbove : roomBelow)),
      top: (above ? top : bottom) + scrollY,
      left: Math.max(GAP, Math.min(centred, root.clientWidth - card.offsetWidth - GAP)) + scrollX,
    });
  }

  /** `row` is that of a table, if the card was opened from a figure in it. @param {HTMLElement} card @param {Marker} marker @param {Element | null} row */
  function place(card, marker, row) {
    const pinned = card.hasAttribute("data-pinned");
    const shape = WIDE.matches ? "dock" : "sheet";
    card.dataset.shape = pinned ? shape : "preview";
    setDocked(pinned && WIDE.matches, marker);
    if (pinned) setLengths(card, { top: headerBottom() });
    else float(card, marker, row ?? sentenceOf(marker));
  }

  /** Scrolls the page only if the sentence is not wholly in sight. @param {HTMLElement} card @param {Marker} marker */
  function showSentence(card, marker) {
    for (
      let box = marker.closest("details");
      box;
      box = box.parentElement?.closest("details") ?? null
    ) {
      box.open = true;
    }
    const top = headerBottom() + GAP;
    const bottom = card.dataset.shape === "sheet" ? card.getBoundingClientRect().top : innerHeight;
    const at = sentenceOf(marker).getBoundingClientRect();
    if (at.top >= top && at.bottom <= bottom - GAP) return;
    const wanted = top + Math.max(0, bottom - top - at.height) / 3;
    // Of a sentence that is taller than the window, the marker matters most.
    const least = marker.getBoundingClientRect().bottom - innerHeight + GAP;
    scrollBy({ top: Math.max(at.top - wanted, least), behavior: "instant" });
  }

  Object.assign(anchorpressCards, { place, setDocked, showSentence });
})();
