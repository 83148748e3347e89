// Runs the search box: searches as the reader types, lists the hits, and handles the keyboard.
// When a hit is opened, the search is kept in the page's history entry, so that Back shows it again.
(() => {
  "use strict";

  const search = anchorpressSearch;
  const PAGE_SIZE = 10;

  // Other scripts may keep something in the same entry.
  /** @param {KeptSearch | undefined} kept */
  function keep(kept) {
    if (kept || history.state?.search) history.replaceState({ ...history.state, search: kept }, "");
  }

  class SearchBox {
    /** @param {HTMLInputElement} input @param {HTMLElement} panel */
    constructor(input, panel) {
      const { element } = search;
      this.input = input;
      this.panel = panel;
      this.container = input.closest(".ap-search");
      this.summary = element("p", "summary");
      this.list = element("ol", "list");
      this.more = element("button", "more", search.text("search.more", "More results"));
      this.more.type = "button";
      // Outside the panel, because a live region that appears with its text is not announced.
      this.liveRegion = element("div", "announcer");
      this.liveRegion.setAttribute("role", "status");
      this.summary.setAttribute("aria-hidden", "true");
      panel.replaceChildren(this.summary, this.list, this.more);
      panel.hidden = true;
      panel.after(this.liveRegion);
      this.language = input.closest("[lang]").lang;
      this.requestId = 0;
      this.restoring = false;
      this.listen();
    }

    listen() {
      this.input.addEventListener("input", () => {
        keep(undefined);
        this.update();
      });
      for (const type of ["focus", "click"]) {
        this.input.addEventListener(
          type,
          () => this.panel.hidden && !this.restoring && this.update(),
        );
      }
      this.container.addEventListener("keydown", (event) => this.onKey(event));
      this.more.addEventListener("click", () => this.showMore());
      this.list.addEventListener("click", (event) => {
        const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
        const hit = event.target instanceof Element && event.target.closest("[data-hit]");
        if (hit && !newTab) this.leaveBy(hit);
      });
      for (const type of ["pointerdown", "focusin"]) {
        document.addEventListener(type, ({ target }) => {
          // On Back, the browser or a card may move the focus before the results are there.
          if (type === "focusin" && this.restoring) return;
          if (!(target instanceof Node && this.container.contains(target))) this.dismiss();
        });
      }
      addEventListener("popstate", () => this.restore() || this.close());
      addEventListener("pageshow", () => this.restore());
    }

    /** @param {HTMLAnchorElement} hit */
    leaveBy(hit) {
      const hits = this.hits();
      const focused = document.activeElement === this.input ? -1 : hits.indexOf(hit);
      const { scrollTop } = this.panel;
      // A link to the present address adds no entry to come back to.
      const adds = hit.href !== location.href;
      keep(adds ? { query: this.input.value, shown: hits.length, focused, scrollTop } : undefined);
      // A hit on this very page loads nothing, so the panel would stay over it.
      this.close();
    }

    // True if this entry of the history has a search to show.
    restore() {
      /** @type {KeptSearch | undefined} */
      const kept = history.state?.search;
      if (kept) this.showAgain(kept);
      return Boolean(kept);
    }

    /** @param {KeptSearch} kept */
    async showAgain({ query, shown, focused, scrollTop }) {
      this.restoring = true;
      // The browser resets the field and the focus, and a card may open, after the event.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (!this.restoring) return;
      this.input.value = query;
      this.update(shown);
      if (await this.updated) {
        (this.hits()[focused] ?? this.input).focus({ preventScroll: true });
        this.panel.scrollTop = scrollTop;
      }
      this.restoring = false;
    }

    dismiss() {
      if (!this.panel.hidden || this.restoring) keep(undefined);
      this.close();
    }

    close() {
      this.requestId++;
      this.restoring = false;
      this.panel.hidden = true;
      this.liveRegion.textContent = "";
    }

    update(shown = PAGE_SIZE) {
      const query = this.input.value;
      if (!query.trim()) {
        this.close();
        this.list.replaceChildren();
        return;
      }
      this.updated = this.showIfLatest(async () => {
        const found = await search.find(query);
        return [found, await found.entries(0, shown), []];
      });
    }

    async showMore() {
      const { found } = this;
      if (!found) return;
      const shown = [...this.list.children];
      const start = shown.length;
      /** @returns {Promise<Results>} */
      const next = async () => [found, await found.entries(start, start + PAGE_SIZE), shown];
      await this.updated;
      if (found === this.found && (await this.showIfLatest(next))) this.hits()[start]?.focus();
    }

    // Shows what `work` finds, unless a later request or close() came first. True if it was shown.
    /** @param {() => Promise<Results>} work */
    async showIfLatest(work) {
      const requestId = ++this.requestId;
      const result = await work().catch(() => null);
      if (requestId !== this.requestId) return false;
      if (result) this.show(...result);
      else this.render(search.failure(), [], 0);
      return true;
    }

    /** @param {Found} found @param {Hit[]} entries @param {Element[]} earlier */
    show(found, entries, earlier) {
      this.found = found;
      const items = entries.map((entry) =>
        search.element("li", "item", search.hit(entry, found.terms, this.language)),
      );
      const summary = found.count
        ? search.text("search.count", "Results: {count}").replace("{count}", String(found.count))
        : search.text("search.none", "No results");
      const scrolled = earlier.length ? this.panel.scrollTop : 0;
      this.render(summary, [...earlier, ...items], found.count);
      this.panel.scrollTop = scrolled;
    }

    /** @param {string} summary @param {Element[]} items @param {number} count */
    render(summary, items, count) {
      this.summary.textContent = this.liveRegion.textContent = summary;
      this.list.replaceChildren(...items);
      this.more.hidden = items.length >= count;
      this.panel.hidden = false;
    }

    hits() {
      return [...this.list.querySelectorAll("[data-hit]")];
    }

    async openFirst() {
      if (this.panel.hidden) this.update();
      if ((await this.updated) && !this.panel.hidden) this.hits()[0]?.click();
    }

    /** @param {number} step */
    move(step) {
      if (this.panel.hidden) return this.update();
      /** @type {HTMLElement[]} */
      const stops = [this.input, ...this.hits(), ...(this.more.hidden ? [] : [this.more])];
      const focused = /** @type {HTMLElement} */ (document.activeElement);
      stops.at((stops.indexOf(focused) + step) % stops.length)?.focus();
    }

    /** @param {KeyboardEvent} event */
    onKey(event) {
      // While an input method composes a word, these keys are its own.
      if (event.isComposing) return;
      const inInput = event.target === this.input;
      if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        this.move(event.key === "ArrowDown" ? 1 : -1);
      } else if (event.key === "Enter" && inInput) {
        this.openFirst();
      } else if (event.key === "Escape" && !this.panel.hidden) {
        this.input.focus();
        this.dismiss();
      } else {
        return;
      }
      event.preventDefault();
    }
  }

  search.openBox = (input, panel, enterPressed) => {
    const box = new SearchBox(input, panel);
    if (enterPressed) box.openFirst();
    else if (!box.restore()) box.update();
  };
})();
