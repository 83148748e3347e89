// Renders one search hit, with a snippet in which the query's words are marked.
// A vault's text only ever becomes text nodes, never markup.
(() => {
  "use strict";

  const search = anchorpressSearch;
  const SNIPPET = 200;
  const LEAD = 50;
  const MAX_SCANNED = 50_000;

  /** @type {Search["element"]} */
  function element(tag, part, ...children) {
    const node = document.createElement(tag);
    node.className = `ap-search__${part}`;
    node.append(...children);
    return node;
  }

  /** @param {string} text @param {Group[]} groups */
  function matchesIn(text, groups) {
    return search.words
      .locate(text.slice(0, MAX_SCANNED))
      .map(([word, start, end]) => ({ start, end, group: groups.findIndex((g) => g.has(word)) }))
      .filter(({ group }) => group >= 0)
      .sort((a, b) => a.start - b.start);
  }

  // The match from which a snippet shows the most words of the query.
  /** @param {Match[]} matches */
  function bestStart(matches) {
    let best = { start: 0, distinct: 0 };
    matches.forEach(({ start }, first) => {
      const groups = new Set();
      for (let i = first; matches[i]?.end <= start + SNIPPET - LEAD; i++) {
        groups.add(matches[i].group);
      }
      if (groups.size > best.distinct) best = { start, distinct: groups.size };
    });
    return best.start;
  }

  // Moves a cut back to a space if one is near, and never splits a surrogate pair.
  /** @param {string} text @param {number} position */
  function cutNear(text, position) {
    if (position <= 0) return 0;
    if (position >= text.length) return text.length;
    const space = text.lastIndexOf(" ", position);
    if (space >= 0 && position - space < 20) return space + 1;
    return /[\udc00-\udfff]/.test(text[position]) ? position - 1 : position;
  }

  /** @param {string} text @param {Group[]} groups */
  function marked(text, groups) {
    const matches = matchesIn(text, groups);
    const from = cutNear(text, Math.min(bestStart(matches) - LEAD, text.length - SNIPPET));
    const to = cutNear(text, from + SNIPPET + 20);
    /** @type {(Node | string)[]} */
    const nodes = from > 0 ? ["… "] : [];
    let position = from;
    let mark;
    for (const { start, end } of matches) {
      if (end <= position || start >= to) continue;
      if (!mark || start > position) {
        mark = document.createElement("mark");
        nodes.push(text.slice(position, start), mark);
      }
      mark.append(text.slice(Math.max(start, position), end));
      position = end;
    }
    nodes.push(text.slice(position, to));
    return Math.max(position, to) < text.length ? [...nodes, "…"] : nodes;
  }

  /** @param {string} part @param {...(Node | string)} children */
  function line(part, ...children) {
    const node = element("span", part, ...children);
    node.dir = "auto";
    return node;
  }

  /** @param {HitMark} mark @param {string | null} status */
  function badge({ label, tone, declared }, status) {
    const node = document.createElement("span");
    node.className = "ap-badge";
    node.textContent = label.map((key) => search.text(key, status ?? "")).join(" · ");
    node.dataset.tone = tone;
    if (declared) node.dataset.basis = "declared";
    return node;
  }

  search.element = element;
  search.hit = ({ url, kind, status, title, text, context, mark }, groups) => {
    const labels = element("span", "labels", search.text(`kind.${kind}`, kind));
    if (mark) {
      labels.append(" ", badge(mark, status));
    } else if (status) {
      labels.append(" ", element("span", "status", search.text(`status.${status}.label`, status)));
    }
    if (title && context && context !== title) labels.append(" ", line("context", context));

    const link = element("a", "hit", labels);
    link.href = search.root + url;
    link.dataset.hit = "";
    if (title) link.append(" ", line("title", ...marked(title, groups)));
    else if (context) link.append(" ", line("title", context));
    if (text && text !== title) link.append(" ", line("snippet", ...marked(text, groups)));
    if (mark?.why) link.append(" ", line("why", search.text(mark.why, "")));
    return link;
  };
})();
