// Offers "Cite" and "Query this" on each card, and in a bar for the sentence that the reader has
// clicked, tapped or selected. One button opens the bar for the keyboard, and arrow keys move it.
(() => {
  "use strict";

  if (!document.querySelector("[data-chapter]")) return;

  const { say, make, button, read, labelOf, controlsFor, root } = anchorpressCiting;
  const BAR_ROOM = 120; // at the foot of the window
  const OWN_ACTION = "a, button, input, label, summary, [data-card]";
  /** @type {Record<string, number>} */
  const STEPS = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

  // Not a deferred script: under `serve` the identifier takes long, and no card should wait for it.
  const edition = make("script", { src: new URL("assets/edition.js", root).href });
  const loaded = new Promise((resolve) => edition.addEventListener("load", resolve));
  document.head.append(edition);

  /** @param {() => void} action */
  const withEdition = (action) => ("anchorpressEdition" in window ? action() : loaded.then(action));

  const sentences = [...document.querySelectorAll("[data-sentence]")];
  const spoken = make("span", { id: "cite_words", class: "ap-citebar__words" });
  const label = make("span", {});
  const controls = make("span", { class: "ap-citebar__controls" });
  const bar = make(
    "div",
    { class: "ap-citebar md-typeset", role: "group", "aria-label": say("cite.title"), hidden: "" },
    make("span", { class: "ap-citebar__label", "aria-live": "polite" }, spoken, " ", label),
    controls,
    button("cite.previous", () => step(-1), "↑"),
    button("cite.next", () => step(1), "↓"),
    button("card.close", dismiss, "×"),
  );
  const start = document.querySelector("[data-cite-start]");
  bar.lang = say("cite.language");

  /** @type {HTMLElement | null} */
  let chosen = null;
  let pressed = false;
  let cardWasPinned = false;

  /** @param {EventTarget | null} node */
  const elementAt = (node) =>
    node instanceof Element ? node : node instanceof Node ? node.parentElement : null;
  /** @param {EventTarget | null} node */
  const sentenceAt = (node) => elementAt(node)?.closest("article [data-sentence]") ?? null;
  const hasPinnedCard = () => Boolean(document.querySelector("[data-card][data-pinned]"));
  /** @param {Element} sentence */
  const isShown = (sentence) => sentence.checkVisibility?.() ?? true;

  /** @param {Element} sentence */
  function isInView(sentence) {
    const { top, bottom } = sentence.getBoundingClientRect();
    const header = document.querySelector("header").getBoundingClientRect();
    return isShown(sentence) && bottom > header.bottom && top < innerHeight;
  }

  /** @param {HTMLElement} element @param {number} [pointer] how far down the window it was */
  function choose(element, pointer = 0) {
    const sentence = read(element);
    const focused = [...controls.children].findIndex((each) => each.matches(":focus"));
    const offered = controlsFor(sentence);
    chosen?.classList.remove("ap-chosen");
    chosen = element;
    element.classList.add("ap-chosen");
    spoken.textContent = sentence.words;
    label.textContent = labelOf(sentence);
    controls.replaceChildren(...offered);
    for (const control of offered) control.setAttribute("aria-describedby", spoken.id);
    offered[focused]?.focus();
    // Never under the pointer, where it would take the second half of a double click.
    bar.toggleAttribute("data-top", pointer > innerHeight - BAR_ROOM);
    const { left, width } = element.closest("article").getBoundingClientRect();
    bar.style.setProperty("--centre", `${left + width / 2}px`);
    bar.hidden = false;
  }

  function hide() {
    chosen?.classList.remove("ap-chosen");
    chosen = null;
    bar.hidden = true;
  }

  function dismiss() {
    if (bar.contains(document.activeElement)) start?.focus({ preventScroll: true });
    hide();
  }

  /** @param {HTMLElement | undefined} sentence */
  function moveTo(sentence) {
    if (!sentence) return;
    choose(sentence);
    sentence.scrollIntoView({ block: "nearest" });
  }

  function begin() {
    moveTo(sentences.find(isInView) ?? sentences.find(isShown));
    controls.querySelector("button")?.focus();
  }

  // After Page Down, or any other scrolling, it goes on from what is in view.
  /** @param {number} direction */
  function step(direction) {
    if (!chosen) return;
    const at = sentences.indexOf(chosen);
    const onward = direction > 0 ? sentences.slice(at + 1) : sentences.slice(0, at).reverse();
    moveTo((!isInView(chosen) && sentences.find(isInView)) || onward.find(isShown));
  }

  // That in which the selection has its first word.
  function selectedSentence() {
    const selection = getSelection();
    if (!selection || selection.isCollapsed) return null;
    const range = selection.getRangeAt(0);
    const first = sentenceAt(range.startContainer);
    if (!first || first.contains(range.endContainer)) return first;
    const rest = range.cloneRange();
    rest.setEndAfter(first);
    return rest.toString().trim() ? first : (sentences[sentences.indexOf(first) + 1] ?? null);
  }

  function followSelection() {
    const sentence = pressed ? null : selectedSentence();
    if (!sentence || sentence === chosen) return;
    choose(sentence, getSelection()?.getRangeAt(0).getBoundingClientRect().bottom);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.composedPath().some((each) => each === bar || each === start)) return;
    const [target, sentence] = [elementAt(event.target), sentenceAt(event.target)];
    if (target?.closest(OWN_ACTION)) return hide();
    if (selectedSentence()) return followSelection();
    // The click opened a figure's card, or was meant to close one.
    const wasForCard = target?.closest(".ap-trace") || (cardWasPinned && !hasPinnedCard());
    if (sentence && sentence !== chosen && !wasForCard) choose(sentence, event.clientY);
    else hide();
  }

  function listen() {
    addEventListener("click", onClick); // on the window, so that the card has had its turn
    document.addEventListener("selectionchange", followSelection);
    addEventListener("pointerdown", () => {
      pressed = true;
      cardWasPinned = hasPinnedCard();
    });
    addEventListener("pointerup", () => (pressed = false));
    addEventListener("pointercancel", () => (pressed = false)); // a long press that selects
    addEventListener("contextmenu", () => (pressed = false));
    document.addEventListener("focusin", ({ target }) => bar.contains(elementAt(target)) || hide());
    document.addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
    bar.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      step(STEPS[event.key]);
    });
  }

  /** @param {{marker: Marker, card: HTMLElement}} opened */
  function offerOnCard({ marker, card }) {
    const place = card.querySelector("[data-card-actions]");
    // A marker within a posit's note, or one that only names a note, stands for no sentence.
    const sentence = sentenceAt(marker) ?? marker.closest("h1, h2, h3, h4, h5, h6");
    place?.querySelector(".ap-cite-controls")?.remove();
    if (!sentence) return;
    const offered = controlsFor(read(sentence, marker));
    const group = make("span", { class: "ap-cite-controls" }, ...offered);
    group.lang = say("cite.language");
    place?.append(group);
  }

  document.addEventListener("ap:card", ({ detail }) => withEdition(() => offerOnCard(detail)));
  if (!sentences.length) return start?.remove();
  start?.addEventListener("click", () => withEdition(begin));
  document.body.append(bar);
  withEdition(listen);
})();
