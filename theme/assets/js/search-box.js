// The behaviour of the search box: typing, the list of hits, and the keyboard.
(() => {
  "use strict";

  const search = anchorpressSearch;
  const PAGE = 10;

  class Box {
    constructor(input, panel) {
      const { element } = search;
      this.input = input;
      this.panel = panel;
      this.frame = input.closest(".ap-search");
      this.summary = element("p", "summary");
      this.list = element("ol", "list");
      this.more = element("button", "more", search.text("search.more", "More results"));
      this.more.type = "button";
      // Outside the panel, because a live region that appears with its text is not announced.
      this.announcer = element("div", "announcer");
      this.announcer.setAttribute("role", "status");
      this.summary.setAttribute("aria-hidden", "true");
      panel.replaceChildren(this.summary, this.list, this.more);
      panel.hidden = true;
      panel.after(this.announcer);
      this.turn = 0;
      this.listen();
    }

    listen() {
      this.input.addEventListener("input", () => this.update());
      for (const type of ["focus", "click"]) {
        this.input.addEventListener(type, () => this.panel.hidden && this.update());
      }
      this.frame.addEventListener("keydown", (event) => this.onKey(event));
      this.more.addEventListener("click", () => this.showMore());
      // A hit on this very page loads nothing, so the panel would stay over it.
      this.list.addEventListener("click", (event) => {
        const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
        if (!newTab && event.target.closest("a")) this.close();
      });
      for (const type of ["pointerdown", "focusin"]) {
        document.addEventListener(type, ({ target }) => {
          if (!this.frame.contains(target)) this.close();
        });
      }
    }

    close() {
      this.turn++;
      this.panel.hidden = true;
      this.announcer.textContent = "";
    }

    update() {
      const query = this.input.value;
      if (!query.trim()) {
        this.close();
        this.list.replaceChildren();
        return;
      }
      this.updated = this.inTurn(async () => {
        const found = await search.find(query);
        return [found, await found.entries(0, PAGE), []];
      });
    }

    async showMore() {
      const { found } = this;
      const shown = [...this.list.children];
      const start = shown.length;
      const next = async () => [found, await found.entries(start, start + PAGE), shown];
      await this.updated;
      if (found === this.found && (await this.inTurn(next))) this.hits()[start]?.focus();
    }

    // Shows what `work` finds, unless the reader has moved on by then. True if it was shown.
    async inTurn(work) {
      const turn = ++this.turn;
      const result = await work().catch(() => null);
      if (turn !== this.turn) return false;
      if (result) this.show(...result);
      else this.present(search.failure(), [], 0);
      return true;
    }

    show(found, entries, earlier) {
      this.found = found;
      const items = entries.map((entry) =>
        search.element("li", "item", search.hit(entry, found.groups)),
      );
      const summary = found.count
        ? search.text("search.count", "Results: {count}").replace("{count}", found.count)
        : search.text("search.none", "No results");
      const scrolled = earlier.length ? this.panel.scrollTop : 0;
      this.present(summary, [...earlier, ...items], found.count);
      this.panel.scrollTop = scrolled;
    }

    present(summary, items, count) {
      this.summary.textContent = this.announcer.textContent = summary;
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

    move(step) {
      if (this.panel.hidden) return this.update();
      const stops = [this.input, ...this.hits(), ...(this.more.hidden ? [] : [this.more])];
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    }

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
    const box = new Box(input, panel);
    if (enterPressed) box.openFirst();
    else box.update();
  };
})();
