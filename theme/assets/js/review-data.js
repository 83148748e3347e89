// Reads the review page's JSON data into pairs, each a claim (`upper`) and its evidence (`lower`),
// and defines the helpers that the other review scripts share. It must load before them.
(() => {
  "use strict";

  /** @type {ReviewData} */
  const data = JSON.parse(document.querySelector("[data-sheet]").textContent);
  const app = document.querySelector("[data-review]");
  const root = new URL(".", new URL(app.dataset.root, location.href));
  const CLAIM_DIGITS = 12;

  const items = data.items.map(([key, text, cells, file, , url, , rows]) => ({
    key,
    text: text === null ? null : data.texts[text],
    cells,
    rows,
    file,
    url: url && (url.startsWith("data:") ? url : root.href + url),
  }));

  /** @param {TraceData} trace @returns {Trace} */
  const traceOf = ([kind, text, outcome, span, cell, inTitle, open, places]) => ({
    kind,
    text,
    outcome,
    span,
    cell,
    inTitle,
    open,
    occurrences: places.map(([node, part, text, span, cell]) => ({ node, part, text, span, cell })),
  });

  const sides = data.sides.map((side) => {
    const [id, kind, note, url, text, sha256, headed, around, bound, traces, holdings] = side;
    const [title, language] = data.wholes[note];
    const [places, digests, claim] = bound ?? [[], {}, sha256.slice(0, CLAIM_DIGITS)];
    const named = title && title !== data.texts[text] && !["citation", "assertion"].includes(kind);
    return {
      id,
      kind,
      language,
      url: root.href + url,
      text: data.texts[text],
      sha256,
      headed,
      context: places.map((place) => items[place]),
      digests,
      claim,
      traces: traces.map(traceOf),
      holdings: holdings && { starts: holdings[0], sources: holdings[1] },
      original: (data.originals[id] ?? []).map((line) => data.texts[line]),
      facsimiles: data.facsimiles[id] ?? [],
      around: [
        ...(named ? [{ label: "source", text: title }] : []),
        ...around.map(([label, words]) => ({ label, text: data.texts[words] })),
      ],
    };
  });

  /** @type {Review["linkOf"]} */
  const linkOf = (scope, upper, lower) => ({
    id: scope === "source" ? upper.id : `${upper.id}<-${lower.id}`,
    scope,
    upper,
    lower,
    digests: Object.fromEntries([
      ...Object.entries(upper.digests).map(([key, digest]) => [`upper.${key}`, digest]),
      ...Object.entries(lower.digests).map(([key, digest]) => [`lower.${key}`, digest]),
    ]),
  });

  const pairs = data.pairs.map(([scope, upper, lower, earlier, negates]) => ({
    ...linkOf(scope, sides[upper], sides[lower]),
    earlier: earlier.map(([verdict, stands, detail]) => ({ verdict, stands, detail })),
    negates,
  }));
  const byId = new Map(pairs.map((pair) => [pair.id, pair]));

  const VERDICTS = [...app.querySelectorAll("[data-verdict]")].map((key) => key.dataset.verdict);

  /** @type {Review["translate"]} */
  const translate = (key, values = {}) =>
    (data.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

  // Children that are strings become text, never markup.
  /** @type {MakeElement} */
  function element(tag, ...children) {
    const node = document.createElement(tag);
    for (const child of children) node.append(child);
    return node;
  }

  /** @type {Review["fill"]} */
  function fill(target, children) {
    target.replaceChildren();
    for (const child of children) if (child) target.append(child);
    target.hidden = !target.hasChildNodes();
  }

  // The reviewer's own calendar day, which is not always the day in UTC.
  function now() {
    const time = new Date();
    const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
    return { date: local.toISOString().slice(0, 10), recorded_at: time.toISOString() };
  }

  /** @type {Review["grouped"]} */
  function grouped(values, keyOf) {
    const groups = new Map();
    for (const value of values) {
      const key = keyOf(value);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(value);
    }
    return (key) => groups.get(key) ?? [];
  }

  /** @type {ReviewPage} */
  const page = {
    data,
    root,
    pairs,
    VERDICTS,
    linkOf,
    translate,
    element,
    fill,
    now,
    grouped,
    find: /** @type {Review["find"]} */ (
      (/** @type {string} */ selector) => app.querySelector(selector)
    ),
    onPage: (links) => links.flatMap((link) => byId.get(link.id) ?? []),
    stringOf: (value) => (typeof value === "string" ? value : ""),
    isObjection: (verdict) => Boolean(verdict) && verdict !== VERDICTS[0],
    verdictName: (verdict) => translate(`verdict.${verdict}`),
    kindName: (side) => data.words[`side.${side.kind}`] ?? translate(`kind.${side.kind}`),
  };

  window.anchorpressReview = /** @type {Review} */ (page); // the other scripts add the rest
})();
