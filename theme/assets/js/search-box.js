// Runs the search box: searches as the reader types, lists the hits, and handles the keyboard.
(() => {
  "use strict";

  const search = anchorpressSearch;
  const PAGE_SIZE = 10;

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
      this.requestId = 0;
      this.listen();
    }

    listen() {
      this.input.addEventListener("input", () => this.update());
      for (const type of ["focus", "click"]) {
        this.input.addEventListener(type, () => this.panel.hidden && this.update());
      }
      this.container.addEventListener("keydown", (event) => this.onKey(event));
      this.more.addEventListener("click", () => this.showMore());
      // A hit on this very page loads nothing, so the panel would stay over it.
      this.list.addEventListener("click", (event) => {
        const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
        if (!newTab && event.target instanceof Element && event.target.closest("a")) this.close();
      });
      for (const type of ["pointerdown", "focusin"]) {
        document.addEventListener(type, ({ target }) => {
          if (!(target instanceof Node && this.container.contains(target))) this.close();
        });
      }
    }

    close() {
      this.requestId++;
      this.panel.hidden = true;
      this.liveRegion.textContent = "";
    }

    update() {
      const query = this.input.value;
      if (!query.trim()) {
        this.close();
        this.list.replaceChildren();
        return;
      }
      this.updated = this.showIfLatest(async () => {
        const found = await search.find(query);
        return [found, await found.entries(0, PAGE_SIZE), []];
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
        search.element("li", "item", search.hit(entry, found.groups)),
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
        this.close();
      } else {
        return;
      }
      event.preventDefault();
    }
  }

  search.openBox = (input, panel, enterPressed) => {
    const box = new SearchBox(input, panel);
    if (enterPressed) box.openFirst();
    else box.update();
  };
})();
