// Shows the context that a verdict binds beside a pair's two texts, such as a table's header or a
// script, and remembers it so that a change can be shown later.
window.anchorpressReview.context = ((review) => {
  "use strict";

  const { translate, element, stringOf, store, entries } = review;
  const { marked, markedAndStruck, overlaid } = review.marking;
  const PREFIX = "shown:";
  const FILES = ["script", "module", "data", "other-data"];

  /** @type {Marks} */
  const NO_MARKS = () => [];

  /** @param {string} text @param {MarkedSpot[]} spots */
  const withStrikes = (text, spots = [], offset = 0) =>
    markedAndStruck(overlaid([{ text }], spots, offset));

  // The keyboard must be able to reach what scrolls.
  /** @param {HTMLElement} box @param {string} name */
  const scrollable = (box, name) =>
    Object.assign(box, { tabIndex: 0, role: "group", ariaLabel: name });

  /** @param {"th" | "td"} tag @param {(Node | string)[][]} cells */
  const rowOf = (tag, cells) =>
    element("tr", ...cells.map((cell) => element(cell.length ? tag : "td", ...cell)));

  // A span in a header counts from the start of its cells, joined by " | ".
  /** @param {string[]} cells @param {MarkedSpot[]} spots */
  function joinedCells(cells, spots = []) {
    let offset = 0;
    return cells.map((cell) => {
      const content = withStrikes(cell, spots, offset);
      offset += [...cell].length + " | ".length;
      return content;
    });
  }

  // The cited row goes under its header, unless a `|` in a cell leaves its columns in doubt.
  /** @param {ContextItem} item @param {Side} side @param {Marks} marks */
  function tableRows({ key, cells, rows }, side, marks) {
    if (key === "row") return [rowOf("td", joinedCells(cells))];
    if (key === "table")
      return rows.map((row, r) =>
        rowOf(
          r ? "td" : "th",
          row.map((cell, c) => withStrikes(cell, marks(`table ${r} ${c}`))),
        ),
      );
    const header = rowOf("th", joinedCells(cells, marks(key)));
    const own = (side.text.split("\n").at(-1)?.split("|") ?? []).map((cell) => cell.trim());
    return own.length === cells.length ? [header, rowOf("td", joinedCells(own))] : [header];
  }

  /** @param {ContextItem} item @param {Side} side @param {Marks} marks */
  function tableOf(item, side, marks) {
    const table = Object.assign(element("table"), { className: "ap-review__table" });
    for (const row of tableRows(item, side, marks)) table.append(row);
    return scrollable(element("div", table), translate(`bound.${item.key}`));
  }

  /** @param {ContextItem} item @param {Side} side @param {Marks} marks */
  function contentOf(item, side, marks) {
    const { key, text, file, url } = item;
    if (text === null) return [element("em", translate("bound.withheld"))];
    if (item.cells.length || item.rows.length) return [tableOf(item, side, marks)];
    if (key === "picture" && url) return [Object.assign(element("img"), { src: url, alt: text })];
    if (key === "struck" || key === "column") return withStrikes(text);
    if (!FILES.includes(key)) return marked(overlaid([{ text }], marks(key)));
    const name = element("code", file ?? "");
    const link = url && Object.assign(element("a", name), { href: url, download: "" });
    return [link || name, ...(text ? [scrollable(element("pre", text), file ?? "")] : [])];
  }

  // Terms and descriptions, for a `dl`.
  /** @param {Side} side @param {ContextItem[]} items */
  const rowsOf = (side, items = side.context, marks = NO_MARKS) =>
    items.flatMap((item, index) => {
      const previous = items[index - 1];
      if (previous === item) return [];
      const description = element("dd", ...contentOf(item, side, marks));
      description.dataset.key = item.key;
      if (previous?.key === item.key) return [description];
      return [element("dt", translate(`bound.${item.key}`)), description];
    });

  /** @param {Side} side @param {string} key */
  const textOf = (side, key) =>
    side.context
      .filter((item) => item.key === key)
      .map(({ file, text }) =>
        [file, text ?? translate("bound.withheld")].filter(Boolean).join("\n"),
      )
      .join("\n");

  /** @param {Side} side */
  const asText = (side) =>
    Object.keys(side.digests)
      .map((key) => `${translate(`bound.${key}`)}: ${textOf(side, key)}`)
      .join("\n");

  // By digest, since many verdicts may share one long script.
  /** @param {Pair} pair */
  function remember(pair) {
    for (const side of [pair.upper, pair.lower]) {
      for (const [key, digest] of Object.entries(side.digests)) {
        if (digest && store.get(store.SHARED, PREFIX + digest) === null)
          store.setIfRoom(store.SHARED, PREFIX + digest, textOf(side, key));
      }
    }
  }

  function forgetUnused() {
    const all = store.desks().flatMap((desk) => entries.storedIn(store.valuesOf(desk)));
    const used = new Set(all.flatMap(({ entry }) => Object.values(entry.context_sha256 ?? {})));
    for (const name of store.valuesOf(store.SHARED).keys()) {
      if (name.startsWith(PREFIX) && !used.has(name.slice(PREFIX.length)))
        store.setIfRoom(store.SHARED, name, null);
    }
  }

  /** @param {string} digest */
  function recall(digest) {
    const text = store.get(store.SHARED, PREFIX + digest);
    return text === null ? null : stringOf(text);
  }

  return { rowsOf, textOf, asText, remember, recall, forgetUnused };
})(window.anchorpressReview);
