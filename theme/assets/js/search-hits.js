// Renders one search hit, with a snippet in which the query's words are marked.
// A vault's text only ever becomes text nodes, never markup.
(() => {
  "use strict";

  const search = anchorpressSearch;
  const SNIPPET = 200;
  // Most sentences are shorter, and a cut one could lose its "not".
  const LONGEST_WHOLE = 320;
  const LEAD = 50;
  const MAX_SCANNED = 50_000;
  const BLOCK_END = "\u2029";

  /** @type {Search["element"]} */
  function element(tag, part, ...children) {
    const node = document.createElement(tag);
    node.className = `ap-search__${part}`;
    node.append(...children);
    return node;
  }

  // A phrase is marked only where all of it stands.
  /** @param {WordSpan[]} words @param {Group[]} groups */
  function phrasesIn(words, groups) {
    const byPlace = groups.map((group) => {
      const own = words.filter(([word, , , place]) => place && group.has(word));
      return new Map(own.map(([, start, end, place]) => [place, { start, end }]));
    });
    return [...byPlace[0]].flatMap(([first, { start }]) => {
      const last = byPlace.at(-1)?.get(first + groups.length - 1);
      return last && byPlace.every((own, n) => own.has(first + n)) ? [[start, last.end]] : [];
    });
  }

  /** @param {string} text @param {Term[]} terms @returns {Match[]} */
  function matchesIn(text, terms) {
    const words = search.words.locate(text.slice(0, MAX_SCANNED));
    const matches = terms.flatMap(({ groups, exact }, term) => {
      const found = exact
        ? phrasesIn(words, groups)
        : words.filter(([word]) => groups[0].has(word)).map(([, start, end]) => [start, end]);
      return found.map(([start, end]) => ({ start, end, term }));
    });
    return matches.sort((a, b) => a.start - b.start);
  }

  // The match from which a snippet shows the most words of the query.
  /** @param {Match[]} matches */
  function bestStart(matches) {
    let best = { start: 0, distinct: 0 };
    matches.forEach(({ start, term }, first) => {
      const terms = new Set([term]);
      for (let i = first; matches[i]?.end <= start + SNIPPET - LEAD; i++) {
        terms.add(matches[i].term);
      }
      if (terms.size > best.distinct) best = { start, distinct: terms.size };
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

  /** @param {string} text @param {Term[]} terms */
  function marked(text, terms) {
    const matches = matchesIn(text, terms);
    const whole = text.length <= LONGEST_WHOLE;
    const from = whole
      ? 0
      : cutNear(text, Math.min(bestStart(matches) - LEAD, text.length - SNIPPET));
    const to = whole ? text.length : cutNear(text, from + SNIPPET + 20);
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

  /** @param {HitBadge} badge */
  function badgeOf({ label, tone, declared }) {
    const node = document.createElement("span");
    node.className = "ap-badge";
    node.textContent = label;
    node.dataset.tone = tone;
    if (declared) node.dataset.basis = "declared";
    return node;
  }

  /** @param {[string, string]} warning */
  const warningLine = ([label, words]) =>
    line("warning", element("b", "warning-label", `${label}:`), ` ${words}`);

  search.element = element;
  search.hit = ({ url, title, text, descriptions }, terms, language) => {
    const { what, where, badge, warnings = [], lang } = descriptions[language];
    const labels = element("span", "labels", element("span", "what", what));
    if (badge) labels.append(" ", badgeOf(badge));
    const words = [];
    if (title) words.push(line("title", ...marked(title, terms)));
    if (text) words.push(line("snippet", ...marked(text.replaceAll(BLOCK_END, " · "), terms)));
    if (lang) for (const node of words) node.lang = lang;
    const place = where ? [line("where", search.text("search.in", "In:"), ` ${where}`)] : [];

    const link = element("a", "hit", labels);
    link.href = search.root + url;
    link.dataset.hit = "";
    for (const node of [...words, ...warnings.map(warningLine), ...place]) link.append(" ", node);
    return link;
  };
})();
