// Lists a sentence's figures and quoted phrases in its card, and lights one in the evidence.
// All that it says comes from the attributes of the `.ap-trace` elements in the chapter.
(() => {
  "use strict";

  const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

  const { chainOf, templateOf } = anchorpressCards;
  /** @param {TraceMark} trace */
  const numbersOf = (trace) => trace.dataset.in?.split(" ") ?? [];
  /** @param {TraceMark} trace */
  const isQuote = (trace) => "quote" in trace.dataset;
  /** The sentence or the table that markers cover. @param {TraceMark} trace */
  const coverOf = (trace) =>
    /** @type {HTMLElement} */ (trace.closest("[data-covers], [data-cells]"));
  /** @param {Marker} marker */
  const isPosit = (marker) =>
    [...(templateOf(marker.dataset.opens)?.children ?? [])].some((part) =>
      part.matches('[data-kind="posit"]'),
    );

  /**
   * A change of style cuts a trace into several elements. The first stands for all.
   * @param {Element} cover @returns {Map<TraceMark, TraceMark[]>}
   */
  function tracesIn(cover) {
    const traces = new Map();
    /** @type {Map<boolean, TraceMark[]>} */
    const latest = new Map(); // a figure may stand within a quoted phrase
    for (const part of cover.querySelectorAll(".ap-trace")) {
      if (coverOf(part) !== cover) continue;
      if (!("continued" in part.dataset)) {
        latest.set(isQuote(part), []);
        traces.set(part, latest.get(isQuote(part)));
      }
      latest.get(isQuote(part))?.push(part);
    }
    return traces;
  }

  /** @param {TraceMark} trace @param {TraceMark[]} parts */
  function lineFor(trace, parts) {
    const { outcome, explained, from = "" } = trace.dataset;
    const words = trace.dataset.words ?? parts.map((part) => part.textContent).join("");
    const name = document.createElement("b");
    name.textContent = isQuote(trace)
      ? anchorpressText["trace.quoted"].replace("{words}", () => words)
      : words;
    const said = anchorpressText[`trace.${explained ?? outcome}`].replace("{from}", () => from);
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(name, " ", said);
    button.dataset.says = explained ?? outcome;
    return button;
  }

  /** @param {Marker} marker @param {string} number */
  function shows(marker, number) {
    const slots = templateOf(marker.dataset.opens)?.querySelectorAll("[data-chain]") ?? [];
    return [...slots].some((slot) =>
      chainOf(slot.dataset.chain).querySelector(`[data-at="${number}"]`),
    );
  }

  /** @implements {FigureList} */
  class Figures {
    /** @param {HTMLElement} body */
    constructor(body) {
      this.body = body;
      this.panel = Object.assign(document.createElement("div"), { className: "ap-figures" });
      /** @type {Map<TraceMark, {parts: TraceMark[], button: HTMLButtonElement}>} */
      this.lines = new Map();
      /** @type {Map<string, HTMLElement[]>} */
      this.marks = new Map(); // in the evidence, by number
      /** @type {Element[]} */
      this.lit = [];
    }

    /** @param {Element | null} element */
    traceAt(element) {
      const part = element?.closest("a[href]") ? null : element?.closest(".ap-trace");
      if (!part || !("continued" in part.dataset)) return part ?? null;
      return [...tracesIn(coverOf(part))].find(([, parts]) => parts.includes(part))?.[0] ?? null;
    }

    /** @param {TraceMark} trace @param {Marker | null} open */
    markerFor(trace, open) {
      const { covers, cells } = coverOf(trace).dataset;
      const markers = (covers ?? cells ?? "")
        .split(" ")
        .map((id) => /** @type {Marker} */ (document.getElementById(id)))
        .filter((marker) => marker && !isPosit(marker));
      const own = markers.find((marker) => marker === open);
      if (own && numbersOf(trace).some((number) => shows(own, number))) return own;
      const holder = markers.find((marker) => shows(marker, numbersOf(trace)[0]));
      return holder ?? own ?? markers[0] ?? null;
    }

    /** @param {Marker} marker */
    list(marker) {
      this.clear();
      const id = CSS.escape(marker.id);
      const covers =
        id && document.querySelectorAll(`[data-covers~="${id}"], [data-cells~="${id}"]`);
      for (const cover of covers && !isPosit(marker) ? covers : []) {
        for (const [trace, parts] of tracesIn(cover)) {
          this.lines.set(trace, { parts, button: lineFor(trace, parts) });
        }
      }
      for (const mark of this.body.querySelectorAll("[data-at]")) {
        this.marks.set(mark.dataset.at, [...(this.marks.get(mark.dataset.at) ?? []), mark]);
      }
      for (const mark of this.held().flat()) mark.dataset.held = "";
      if (this.lines.size) this.showPanel();
    }

    showPanel() {
      const buttons = [...this.lines.values()].map(({ button }) => button);
      const list = document.createElement("div");
      list.setAttribute("role", "toolbar");
      list.setAttribute("aria-label", anchorpressText["trace.list"]);
      list.append(...buttons);
      this.panel.replaceChildren(list, this.unfolder(list, buttons.length));
      if (buttons.some(({ dataset }) => dataset.says === "found" || dataset.says === "rounded")) {
        const meaning = document.createElement("p");
        meaning.textContent = anchorpressText["trace.meaning"];
        this.panel.append(meaning);
      }
      this.body.after(this.panel);
      this.press(undefined);
    }

    /** Gives a long list more rows. @param {HTMLElement} list @param {number} count */
    unfolder(list, count) {
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        className: "ap-figures__all",
        textContent: anchorpressText["trace.all"].replace("{count}", `${count}`),
      });
      button.setAttribute("aria-expanded", "false");
      button.addEventListener("click", () => {
        button.setAttribute("aria-expanded", String(list.toggleAttribute("data-all")));
      });
      return button;
    }

    /** The list is one tab stop. @param {HTMLButtonElement | undefined} pressed */
    press(pressed) {
      const buttons = [...this.lines.values()].map(({ button }) => button);
      const stop =
        pressed ?? buttons.find(({ dataset }) => dataset.says === "missing") ?? buttons[0];
      for (const button of buttons) {
        button.tabIndex = button === stop ? 0 : -1;
        button.setAttribute("aria-pressed", String(button === pressed));
      }
    }

    showCurrentLine() {
      const line = this.panel.querySelector('[tabindex="0"]');
      const list = line?.parentElement;
      if (!line || !list) return;
      const isCut = list.scrollHeight > list.clientHeight + 1 || list.hasAttribute("data-all");
      this.panel.toggleAttribute("data-long", isCut);
      // By whole rows, so that none is cut.
      const [frame, at] = [list.getBoundingClientRect(), line.getBoundingClientRect()];
      list.scrollTop += Math.min(at.top - frame.top, Math.max(0, at.bottom - frame.bottom));
    }

    hasFocus() {
      return this.panel.contains(document.activeElement);
    }

    /** @param {TraceMark} trace */
    marksOf(trace) {
      return numbersOf(trace).flatMap((number) => this.marks.get(number) ?? []);
    }

    held() {
      return [...this.lines.keys()].map((trace) => this.marksOf(trace));
    }

    /** @param {TraceMark} trace */
    light(trace) {
      this.unlight();
      const line = this.lines.get(trace);
      const marks = this.marksOf(trace).length ? this.marksOf(trace) : this.showExcerpt(trace);
      this.lit = [...(line?.parts ?? []), ...marks];
      for (const element of this.lit) element.setAttribute("data-lit", "");
      this.press(line?.button);
      line?.button.setAttribute("aria-description", anchorpressCards.around(marks[0]));
      return marks[0] ?? null;
    }

    /** A source's title, heading, date or row, which no chain has. @param {TraceMark} trace */
    showExcerpt(trace) {
      const selector = `[data-at="${numbersOf(trace)[0]}"]`;
      const stored = templateOf("source_excerpts")?.querySelector(selector)?.closest(".ap-held");
      if (!stored) return [];
      const excerpt = /** @type {HTMLElement} */ (stored.cloneNode(true));
      for (const row of excerpt.querySelectorAll("tr + tr")) {
        if (!row.querySelector(selector)) row.remove();
      }
      (this.body.querySelector(".ap-card__evidence") ?? this.body).prepend(excerpt);
      return /** @type {HTMLElement[]} */ ([...excerpt.querySelectorAll(selector)]);
    }

    unlight() {
      for (const element of this.lit) element.removeAttribute("data-lit");
      this.body.querySelector(".ap-held")?.remove();
    }

    clear() {
      this.unlight();
      this.panel.remove();
      this.lines.clear();
      this.marks.clear();
    }

    /** @param {Event} event */
    chosenBy(event) {
      const lines = [...this.lines];
      const at = lines.findIndex(([, { button }]) => event.composedPath().includes(button));
      if (at < 0) return null;
      if (!(event instanceof KeyboardEvent)) return lines[at][0];
      if (event.altKey || event.ctrlKey || event.metaKey) return null;
      /** @type {Record<string, number>} */
      const steps = { ...ARROWS, Home: -at, End: -at - 1 };
      return event.key in steps
        ? (lines.at((at + steps[event.key]) % lines.length)?.[0] ?? null)
        : null;
    }

    /** @param {TraceMark} trace */
    focus(trace) {
      this.lines.get(trace)?.button.focus({ preventScroll: true });
    }
  }

  anchorpressCards.Figures = Figures;
})();
