// Shows a card with the evidence for a footnote marker, filled from <template>s in the page.
// Hover and focus open it for as long as they last; a click, a tap or Enter pins it. A figure in
// the text opens its marker's card too, with that figure lit.
(() => {
  "use strict";

  const CLOSE_DELAY_MS = 300; // time for the pointer to cross from a marker to its card
  const FIGURE_DELAY_MS = 150; // a pointer that only crosses the text opens nothing
  const GAP = 8;
  const MAX_HEIGHT = 640;
  const MIN_SIDE_WIDTH = 480; // a card at the side, and its gaps
  const MIN_SCROLLED_HEIGHT = 320; // of a card that scrolls to a figure's place
  const MIN_EVIDENCE_HEIGHT = 52; // two lines of a passage
  const EVIDENCE = 'blockquote, [data-kind="computation"] > *';
  const WARNINGS = ".ap-query[data-tone], [data-adverse], .ap-causes, .ap-notice--caution";
  // The authors' words, the small print and passes. A warning is never shortened.
  const TEXTS =
    ".ap-chain :is(.ap-text, .ap-standing), :not(details) > .ap-verdict:not([data-adverse])";

  /** @param {string} id */
  function cloneTemplate(id) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
    return /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  }

  const card = /** @type {HTMLElement} */ (cloneTemplate("card_shell").firstElementChild);
  const body = card.querySelector(".ap-card__body");
  const sidecarLink = card.querySelector("[data-sidecar]");
  const sidecar = sidecarLink.getAttribute("href") ?? "";
  const { Figures, clipTo, joinQueries, reveal, showWhole } = anchorpressCards;
  const figures = new Figures(body);

  /** @type {Marker | null} */
  let marker = null; // whose card is open
  /** @type {TraceMark | null} */
  let trace = null; // that is lit
  /** @type {HTMLElement | null} */
  let mark = null; // in the evidence: the lit one, or else that of the first figure
  /** @type {TraceMark | null} */
  let pointed = null; // from which the card was opened. The card does not cover it.
  let timer = 0;
  let figureTimer = 0;
  let restoringFocus = false;
  /** @type {Element | null} */
  let dismissed = null; // the marker or figure under a resting pointer, after Escape

  /** @param {Event} event */
  const targetOf = ({ target }) => (target instanceof Element ? target : null);
  /** @param {Event} event */
  const markerAt = (event) => targetOf(event)?.closest("[data-opens]");
  const isPinned = () => card.hasAttribute("data-pinned");
  const pointedRow = () => pointed?.closest("[data-cells] tr");
  /** @param {Marker} element */
  const sentenceOf = (element) =>
    element.id ? document.querySelector(`[data-covers~="${CSS.escape(element.id)}"]`) : null;

  /** @param {Marker} opener */
  function fill(opener) {
    const content = cloneTemplate(opener.dataset.opens);
    for (const slot of content.querySelectorAll("[data-chain]")) {
      slot.replaceWith(cloneTemplate(slot.dataset.chain));
    }
    const caveat = content.querySelector(".ap-caveat");
    card.querySelector(":scope > .ap-caveat")?.remove();
    if (caveat) card.append(caveat);
    body.replaceChildren(content);
    joinQueries(body, opener);
    figures.list(opener);
    trace = null;
    mark = figures.held()[0] ?? null;
    body.dataset.sentence = sentenceOf(opener)?.textContent ?? "";
    body.scrollTop = 0;
    card.querySelector("#card_title").textContent = opener.getAttribute("aria-label");
    sidecarLink.href = sidecar + (opener.id ? `#${opener.id}` : "");
  }

  // Each long passage is clipped to the first figure that it holds.
  function clipPassages() {
    const held = [...figures.held().reverse(), ...(mark ? [mark] : [])];
    const firsts = new Map(held.map((each) => [each.closest(".ap-text"), each]));
    for (const each of firsts.values()) clipTo(each);
  }

  // Truncates the texts above the first piece of evidence. Returns whether that is then in view.
  function truncateAboveEvidence() {
    const texts = /** @type {HTMLElement[]} */ ([...body.querySelectorAll(TEXTS)]);
    const first = texts.findIndex((text) => text.matches(EVIDENCE));
    if (first < 0 || body.scrollTop) return true;
    const above = texts
      .slice(0, first)
      .filter((text) => !text.matches('[data-lines="all"], :has([data-held])'));
    const within = texts[first].contains(mark) ? mark : null;
    const inView = () =>
      Math.max(
        texts[first].getBoundingClientRect().top + MIN_EVIDENCE_HEIGHT,
        within?.getClientRects()[0]?.bottom ?? 0,
      ) <= body.getBoundingClientRect().bottom;
    for (const button of body.querySelectorAll(".ap-unfold")) button.remove();
    for (const text of above) delete text.dataset.lines;
    for (const lines of ["3", "2", "1"]) {
      for (const text of above) if (!inView()) text.dataset.lines = lines;
    }
    for (const text of above.filter((text) => text.scrollHeight > text.clientHeight + 2)) {
      const more = Object.assign(document.createElement("button"), { className: "ap-unfold" });
      more.textContent = anchorpressText["card.more"];
      text.after(more);
    }
    return inView();
  }

  /** @param {Element} button */
  function expand(button) {
    button.previousElementSibling?.setAttribute("data-lines", "all");
    pin();
    button.remove();
  }

  /** @param {Record<string, number>} lengths */
  function setLengths(lengths) {
    for (const [name, pixels] of Object.entries(lengths)) {
      card.style.setProperty(`--${name}`, `${pixels}px`);
    }
  }

  function place() {
    if (!marker) return;
    clipPassages();
    findRoom(marker);
    clipPassages(); // at the side the card is narrower
    figures.showCurrentLine();
    // Unless the reader asked for a figure, the card does not scroll past a warning.
    if (mark && (trace || (!body.querySelector(WARNINGS) && clipTo(mark)))) reveal(body, mark);
  }

  /** @param {Marker} opener */
  function findRoom(opener) {
    const at = (pointed ?? opener).getBoundingClientRect();
    const minTop = document.querySelector("header").getBoundingClientRect().bottom + GAP;
    const width = document.documentElement.clientWidth;
    card.removeAttribute("data-beside");
    placeOverOrUnder(opener, minTop, width);
    if (truncateAboveEvidence() || Math.max(at.left, width - at.right) < MIN_SIDE_WIDTH) return;
    if (getComputedStyle(card).position === "fixed") return;
    if (pointed && card.offsetHeight >= MIN_SCROLLED_HEIGHT) return;
    // In a low window, only the side that is away from the marker has the height.
    card.removeAttribute("data-above");
    card.setAttribute("data-beside", "");
    const left = at.left > width - at.right ? GAP : width - card.offsetWidth - GAP;
    setLengths({ room: innerHeight - minTop - GAP, top: minTop + scrollY, left: left + scrollX });
    truncateAboveEvidence();
  }

  // Below the sentence if the card fits there, and otherwise where there is more room.
  /** @param {Marker} opener @param {number} minTop @param {number} width */
  function placeOverOrUnder(opener, minTop, width) {
    const at = (pointedRow() ?? opener).getBoundingClientRect();
    const sentence = (pointedRow() ?? sentenceOf(opener) ?? opener).getBoundingClientRect();
    const top = Math.min(at.top, sentence.top) - GAP;
    const bottom = Math.max(at.bottom, sentence.bottom) + GAP;
    const [roomAbove, roomBelow] = [top - minTop, innerHeight - bottom - GAP];
    setLengths({ room: MAX_HEIGHT });
    const above = card.offsetHeight > roomBelow && roomAbove > roomBelow;
    const column = opener.closest("article").getBoundingClientRect();
    const centred = column.left + (column.width - card.offsetWidth) / 2;
    card.toggleAttribute("data-above", above);
    setLengths({
      room: Math.min(MAX_HEIGHT, above ? roomAbove : roomBelow),
      beneath: roomBelow,
      top: (above ? top : bottom) + scrollY,
      left: Math.max(GAP, Math.min(centred, width - card.offsetWidth - GAP)) + scrollX,
    });
  }

  /** @param {Marker} opener */
  function open(opener) {
    clearTimeout(timer);
    if (opener === marker && !pointedRow()) return;
    attach(opener);
    place();
  }

  /** @param {Marker} opener */
  function attach(opener) {
    close();
    marker = opener;
    marker.setAttribute("aria-expanded", "true");
    sentenceOf(marker)?.classList.add("ap-lit");
    document.body.append(card);
    fill(marker);
    document.dispatchEvent(new CustomEvent("ap:card", { bubbles: true, detail: { marker, card } }));
  }

  // Its evidence may lie beneath another marker of the same sentence.
  /** @param {TraceMark} chosen @param {TraceMark | null} from */
  function light(chosen, from) {
    const opener = figures.markerFor(chosen, marker);
    if (!opener) return;
    clearTimeout(timer);
    if (opener !== marker) attach(opener);
    [trace, pointed, mark] = [chosen, from, figures.light(chosen)];
    body.scrollTop = 0;
  }

  /** @param {TraceMark} chosen */
  function openAt(chosen) {
    light(chosen, chosen);
    place();
  }

  /** @param {TraceMark} chosen */
  function chooseFromList(chosen) {
    light(chosen, pointed);
    pin();
    figures.focus(chosen);
    place();
  }

  function pin() {
    card.setAttribute("data-pinned", "");
    card.focus({ preventScroll: true });
  }

  function close() {
    clearTimeout(timer);
    clearTimeout(figureTimer);
    if (!marker) return;
    const opener = marker;
    marker = trace = pointed = mark = null;
    if (card.contains(document.activeElement)) restoreFocus(opener);
    opener.setAttribute("aria-expanded", "false");
    sentenceOf(opener)?.classList.remove("ap-lit");
    figures.clear();
    card.removeAttribute("data-pinned");
    card.remove();
  }

  /** @param {HTMLElement} element */
  function restoreFocus(element) {
    restoringFocus = true;
    element.focus({ preventScroll: true });
    restoringFocus = false;
  }

  // Before a link leaves the page, so that Back opens on the sentence and not merely near it.
  function rememberSentence() {
    if (marker?.id) history.replaceState(history.state, "", `#${marker.id}`);
  }

  /** @param {MouseEvent} event */
  function onClickInCard(event) {
    const [target, opener] = [targetOf(event), markerAt(event)];
    const chosen = figures.chosenBy(event);
    if (target?.closest("[data-close]")) {
      close();
    } else if (chosen) {
      chooseFromList(chosen);
    } else if (target?.matches(".ap-whole")) {
      pin();
      showWhole(target);
      if (mark && trace) reveal(body, mark);
    } else if (target?.matches(".ap-unfold")) {
      expand(target);
    } else if (opener) {
      // A marker inside a posit: its card takes the place of the posit's.
      event.preventDefault();
      fill(opener);
      place();
      pin();
    } else if (target?.closest("a[href]")) {
      rememberSentence();
    } else {
      card.setAttribute("data-pinned", "");
    }
  }

  /** @param {MouseEvent} event */
  function onClickInText(event) {
    const chosen = figures.traceAt(targetOf(event));
    const selecting = getSelection()?.isCollapsed === false;
    if (!chosen || selecting || (chosen === trace && isPinned())) return close();
    openAt(chosen);
    pin();
    place();
  }

  document.addEventListener("click", (event) => {
    const opener = markerAt(event);
    if (card.contains(targetOf(event))) return onClickInCard(event);
    if (!opener) return onClickInText(event);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (opener === marker && isPinned()) return close();
    open(opener);
    pin();
    place(); // on a small screen pinning makes it a bottom sheet
  });

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch" || isPinned()) return;
    const [opener, chosen] = [markerAt(event), figures.traceAt(targetOf(event))];
    if ((opener ?? chosen) !== dismissed) dismissed = null;
    clearTimeout(figureTimer);
    if (card.contains(targetOf(event))) {
      clearTimeout(timer);
    } else if (opener && !dismissed) {
      open(opener);
    } else if (chosen && !dismissed && !event.buttons) {
      clearTimeout(timer);
      figureTimer = setTimeout(() => isPinned() || openAt(chosen), FIGURE_DELAY_MS);
    }
  });

  document.addEventListener("pointerout", (event) => {
    clearTimeout(figureTimer);
    if (!marker || event.pointerType === "touch" || isPinned()) return;
    const left = targetOf(event);
    if (left !== marker && !card.contains(left) && !figures.traceAt(left)) return;
    clearTimeout(timer);
    // A card at the side is a long way from its marker.
    const delay = card.hasAttribute("data-beside") ? 3 * CLOSE_DELAY_MS : CLOSE_DELAY_MS;
    timer = setTimeout(() => isPinned() || close(), delay);
  });

  document.addEventListener("focusin", (event) => {
    if (restoringFocus || card.contains(targetOf(event))) return;
    const opener = markerAt(event);
    // A press focuses a marker too, but its click will open the card.
    if (opener?.matches(":focus-visible")) open(opener);
    else if (!opener) close();
  });

  // The card is last in the document, so Tab past either end must return the focus to the text.
  /** @param {KeyboardEvent} event */
  function onTab(event) {
    const stops = [...card.querySelectorAll("a[href], button, summary, [tabindex]")].filter(
      (stop) => !stop.matches('[tabindex="-1"]') && (stop.checkVisibility?.() ?? true),
    );
    const atEnd = event.shiftKey ? [card, stops[0]] : [stops.at(-1)];
    if (!atEnd.some((stop) => stop === event.target)) return;
    if (event.shiftKey) event.preventDefault();
    close();
  }

  document.addEventListener("keydown", (event) => {
    if (!marker) return;
    const chosen = figures.chosenBy(event);
    if (chosen) {
      event.preventDefault();
      chooseFromList(chosen);
    } else if (event.key === "Escape") {
      dismissed = [marker, trace].find((each) => each?.matches(":hover")) ?? null;
      close();
    } else if (event.key === "Tab") {
      onTab(event);
    }
  });

  addEventListener("resize", place);
  addEventListener("hashchange", close);

  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.setAttribute("aria-haspopup", "dialog");
    opener.setAttribute("aria-expanded", "false");
  }
})();
