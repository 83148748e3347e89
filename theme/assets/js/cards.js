// Opens the card of a footnote marker. Hover and focus give a preview for as long as they last. A
// click, a tap, Enter or the note's address pins it. A figure in the text opens its marker's card
// too, with that figure lit.
(() => {
  "use strict";

  const CLOSE_DELAY_MS = 300; // time for the pointer to cross from a marker to its card
  const FIGURE_DELAY_MS = 150; // a pointer that only crosses the text opens nothing
  /** @type {Record<string, number>} */
  const STEPS = { ArrowLeft: -1, ArrowRight: 1 };
  // These have their own use for keys.
  const FIELDS = "input:not([type=checkbox]), textarea, select, [contenteditable], dialog";
  const SCROLLERS = ".ap-scroll, pre, math, [role=search]";

  const cards = anchorpressCards;
  const shell = cards.templateOf("card_shell")?.firstElementChild;
  if (!shell) return;
  const card = /** @type {HTMLElement} */ (document.importNode(shell, true));
  const body = card.querySelector(".ap-card__body");
  const title = card.querySelector("#card_title");
  const sidecarLink = card.querySelector("[data-sidecar]");
  const sidecar = sidecarLink.getAttribute("href") ?? "";
  const figures = new cards.Figures(body);
  const announcer = Object.assign(document.createElement("p"), { className: "ap-card__told" });
  announcer.setAttribute("aria-live", "polite");
  card.append(announcer);

  /** @type {Marker | null} */
  let marker = null; // whose card is open
  /** @type {TraceMark | null} */
  let trace = null; // that is lit
  /** @type {HTMLElement | null} */
  let mark = null; // in the evidence, of that trace
  /** @type {Element | null} */
  let pointedRow = null; // of a table, if the card was opened from a figure in it
  /** @type {Element | null} */
  let arrivedAt = null; // what the address named when it last changed
  let timer = 0;
  let figureTimer = 0;
  let restoringFocus = false;
  let litFromText = false; // and so before the reader has seen the card's warnings
  let pointerAt = "";
  // Where it was when the reader closed a card. The text may then move under it, which is no pointing.
  let restingAt = "";

  /** @param {Event} event */
  const targetOf = ({ target }) => (target instanceof Element ? target : null);
  /** @param {Event} event */
  const markerAt = (event) => targetOf(event)?.closest("[data-opens]");
  /** @param {PointerEvent} event */
  const placeOf = ({ clientX, clientY }) => `${Math.floor(clientX)} ${Math.floor(clientY)}`;
  const isPinned = () => card.hasAttribute("data-pinned");
  /** A docked card covers nothing, and so stays while the reader works in the text. */
  const isDocked = () => isPinned() && card.dataset.shape === "dock";
  /** @param {number} by */
  const neighbour = (by) =>
    marker && cards.markers.includes(marker)
      ? cards.markers[cards.markers.indexOf(marker) + by]
      : undefined;

  /** `opener` is the open marker, or one inside its posit. @param {Marker} opener */
  function fill(opener) {
    const hadFocus = body.contains(document.activeElement) || figures.hasFocus();
    body.replaceChildren(cards.repeatSentence(opener), cards.compose(opener));
    figures.list(opener);
    cards.arrange(body, figures.held());
    trace = mark = null;
    body.scrollTop = 0;
    title.textContent = opener.getAttribute("aria-label");
    for (const name of ["data-tone", "data-basis"]) {
      const value = opener.getAttribute(name);
      if (value) title.setAttribute(name, value);
      else title.removeAttribute(name);
    }
    // The first page has the words of several chapters. A marker inside a card is in none.
    const evidence = marker?.closest("[data-evidence]")?.getAttribute("data-evidence") ?? sidecar;
    sidecarLink.href = evidence + (opener.id ? `#${opener.id}` : "");
    for (const button of card.querySelectorAll("[data-step]")) {
      button.setAttribute("aria-disabled", String(!neighbour(Number(button.dataset.step))));
    }
    if (hadFocus) card.focus({ preventScroll: true });
  }

  function place() {
    if (!marker) return;
    cards.place(card, marker, pointedRow);
    figures.showCurrentLine();
    fit();
    if (mark) cards.reveal(body, mark);
    if (mark && litFromText) cards.keepWarnings(body);
  }

  function fit() {
    cards.clipPassages(body, [...(mark ? [mark] : []), ...figures.held().flat()]);
    const sentence = body.querySelector(".ap-card__sentence");
    // A long one scrolls, and the keyboard must be able to scroll it.
    if (sentence.scrollHeight > sentence.clientHeight) sentence.setAttribute("tabindex", "0");
    showWhetherMore();
  }

  function showWhetherMore() {
    card.toggleAttribute("data-more", body.scrollTop + body.clientHeight < body.scrollHeight - 12);
  }

  /** @param {Marker} opener @param {boolean} isOpen */
  function setExpanded(opener, isOpen) {
    opener.setAttribute("aria-expanded", String(isOpen));
    for (const words of cards.coveredBy(opener)) words.classList.toggle("ap-lit", isOpen);
  }

  /** @param {Marker} opener */
  function attach(opener) {
    clearTimeout(timer);
    clearTimeout(figureTimer);
    pointedRow = null;
    if (opener === marker) return;
    if (marker) setExpanded(marker, false);
    marker = opener;
    setExpanded(marker, true);
    if (!card.isConnected) document.body.append(card);
    fill(marker);
    if (isPinned()) cards.remember(marker);
    document.dispatchEvent(new CustomEvent("ap:card", { bubbles: true, detail: { marker, card } }));
  }

  /** @param {Marker} opener */
  function open(opener) {
    attach(opener);
    place();
  }

  // Its evidence may lie beneath another marker of the same sentence.
  /** @param {TraceMark} chosen */
  function light(chosen) {
    const opener = figures.markerFor(chosen, marker);
    if (!opener) return;
    attach(opener);
    [trace, mark] = [chosen, figures.light(chosen)];
    if (mark) cards.bringFirst(mark);
    body.scrollTop = 0;
  }

  /** @param {TraceMark} chosen */
  function openAt(chosen) {
    light(chosen);
    litFromText = true;
    pointedRow = chosen.closest("[data-cells] tr");
    place();
  }

  /** @param {TraceMark} chosen */
  function chooseFromList(chosen) {
    light(chosen);
    litFromText = false;
    pin();
    figures.focus(chosen);
  }

  function pin() {
    if (!marker) return;
    if (!isPinned()) cards.remember(marker);
    card.setAttribute("data-pinned", "");
    place();
  }

  const enter = () => card.focus({ preventScroll: true });

  function close() {
    clearTimeout(timer);
    clearTimeout(figureTimer);
    if (!marker) return;
    const opener = marker;
    marker = trace = mark = pointedRow = null;
    if (card.contains(document.activeElement)) restoreFocus(opener);
    setExpanded(opener, false);
    figures.clear();
    announcer.textContent = "";
    card.removeAttribute("data-pinned");
    card.remove();
    cards.setDocked(false, opener);
  }

  /** The reader closes it, and Back or a reload must not bring it up again. */
  function dismiss() {
    if (marker) restingAt = pointerAt;
    if (isPinned()) cards.remember(null);
    close();
  }

  /** @param {HTMLElement} element */
  function restoreFocus(element) {
    restoringFocus = true;
    element.focus({ preventScroll: true });
    restoringFocus = false;
  }

  /** @param {number} by */
  function step(by) {
    const next = neighbour(by);
    if (!next) return;
    attach(next);
    pin();
    cards.showSentence(card, next);
    if (!card.contains(document.activeElement)) enter();
    /** @type {Record<string, unknown>} */
    const said = {
      note: title.textContent,
      number: cards.markers.indexOf(next) + 1,
      count: cards.markers.length,
      sentence: body.firstElementChild?.textContent,
    };
    const wording = anchorpressText["card.position"];
    announcer.textContent = wording.replace(/\{(\w+)\}/g, (_, name) => `${said[name]}`);
  }

  /** Shows the card that this entry of the history had, or else the one that its address names. */
  function arrive() {
    arrivedAt = document.querySelector(":target");
    const earlier = cards.recall();
    const opener = earlier === undefined ? cards.markerNamed(location.hash) : earlier?.marker;
    if (!opener) {
      if (earlier === null || !isDocked()) close();
      return;
    }
    // Pinned before it is attached, and not by `pin`, which would write over what was recalled.
    close();
    attach(opener);
    card.setAttribute("data-pinned", "");
    place();
    if (earlier && !earlier.leaving) return; // the reader was in the text, wherever that was
    cards.showSentence(card, opener);
    if (earlier?.leaving) cards.returnTo(card, earlier.leaving);
    else enter();
  }

  /** @param {MouseEvent} event @param {Marker} own */
  function onClickInCard(event, own) {
    const [target, opener] = [targetOf(event), markerAt(event)];
    const [chosen, link] = [figures.chosenBy(event), target?.closest("a[href]")];
    const stepper = target?.closest("[data-step]");
    if (target?.closest("[data-close]")) {
      dismiss();
    } else if (stepper) {
      step(Number(stepper.dataset.step));
    } else if (chosen) {
      chooseFromList(chosen);
    } else if (target?.matches(".ap-whole")) {
      cards.showWhole(target);
      pin();
      enter();
    } else if (opener) {
      // A marker inside a posit: its card takes the place of the posit's.
      event.preventDefault();
      fill(opener);
      pin();
      enter();
    } else if (link) {
      cards.rememberLeaving(card, own, link);
    } else if (!isPinned()) {
      pin();
    }
  }

  /** @param {MouseEvent} event */
  function onClickInText(event) {
    const target = targetOf(event);
    // A link to the present address changes no hash.
    if (location.hash && target?.closest("a")?.href === location.href) setTimeout(arrive);
    const selecting = getSelection()?.isCollapsed === false;
    const chosen = selecting ? null : figures.traceAt(target);
    if (chosen && chosen === trace && isPinned()) return dismiss();
    if (chosen) {
      openAt(chosen);
      pin();
      enter();
    } else if (!isDocked() && !target?.closest("dialog")) {
      dismiss();
    }
  }

  document.addEventListener("click", (event) => {
    const opener = markerAt(event);
    // By its path, since a button may have left the card by now.
    if (event.composedPath().includes(card)) return marker && onClickInCard(event, marker);
    if (!opener) return onClickInText(event);
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Enter on the marker of a docked card leads into it.
    if (opener === marker && isPinned() && event.detail) return dismiss();
    attach(opener);
    pin();
    enter();
  });

  document.addEventListener("pointermove", (event) => {
    pointerAt = placeOf(event);
    if (pointerAt !== restingAt) restingAt = "";
  });

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch" || isPinned() || placeOf(event) === restingAt) return;
    const [opener, chosen] = [markerAt(event), figures.traceAt(targetOf(event))];
    clearTimeout(figureTimer);
    if (card.contains(targetOf(event))) {
      clearTimeout(timer);
    } else if (opener) {
      open(opener);
    } else if (chosen && !event.buttons) {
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
    timer = setTimeout(() => isPinned() || close(), CLOSE_DELAY_MS);
  });

  document.addEventListener("focusin", (event) => {
    const [target, opener] = [targetOf(event), markerAt(event)];
    if (restoringFocus || card.contains(target) || target?.closest("dialog")) return;
    // The browser focuses what a new address names, before `arrive` is called.
    if (target?.matches(":target") && target !== arrivedAt) return;
    if (!opener) {
      if (!isDocked()) dismiss();
    } else if (opener.matches(":focus-visible")) {
      // A press focuses a marker too, but its click will open the card.
      if (!isDocked()) dismiss();
      open(opener);
      requestAnimationFrame(place); // the browser scrolls to the marker after this event
    }
  });

  // The card is last in the document, so Tab past either end must return the focus to the text.
  /** @param {KeyboardEvent} event @param {Marker} own */
  function onTab(event, own) {
    const stops = [...card.querySelectorAll("a[href], button, summary, [tabindex]")].filter(
      (stop) => !stop.matches('[tabindex="-1"]') && (stop.checkVisibility?.() ?? true),
    );
    const atEnd = event.shiftKey ? [card, stops[0]] : [stops.at(-1)];
    if (!atEnd.some((stop) => stop === event.target)) return;
    if (event.shiftKey) event.preventDefault();
    if (isDocked()) restoreFocus(own);
    else dismiss();
  }

  /** @param {KeyboardEvent} event */
  const isStep = (event) =>
    event.key in STEPS &&
    !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) &&
    !targetOf(event)?.closest(SCROLLERS);

  document.addEventListener("keydown", (event) => {
    if (!marker || event.defaultPrevented || targetOf(event)?.closest(FIELDS)) return;
    const chosen = figures.chosenBy(event);
    if (chosen) {
      event.preventDefault();
      chooseFromList(chosen);
    } else if (isPinned() && isStep(event)) {
      event.preventDefault();
      step(STEPS[event.key]);
    } else if (event.key === "Escape") {
      dismiss();
    } else if (event.key === "Tab") {
      onTab(event, marker);
    }
  });

  // A passage in a fold has no height to measure until that opens.
  body.addEventListener("toggle", fit, { capture: true });
  body.addEventListener("scroll", showWhetherMore);
  addEventListener("resize", place);
  addEventListener("hashchange", arrive);
  // Only by then has the browser scrolled, and have other scripts begun to listen for cards.
  addEventListener("pageshow", arrive);

  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.setAttribute("aria-haspopup", "dialog");
    opener.setAttribute("aria-expanded", "false");
  }
})();
