// Reads the review page's JSON data into pairs, each a claim (`upper`) and its evidence (`lower`),
// and defines the helpers that the other review scripts share. It must load before them.
(() => {
  "use strict";

  /** @type {ReviewData} */
  const data = JSON.parse(document.querySelector("[data-sheet]").textContent);
  const app = document.querySelector("[data-review]");
  const root = new URL(".", new URL(app.dataset.root, location.href));
  const CLAIM_DIGITS = 12;

  // A long passage is on the page once, however many texts have it as a piece.
  const texts = data.texts.map((entry) =>
    typeof entry === "string"
      ? entry
      : entry.map((piece) => (typeof piece === "string" ? piece : data.texts[piece])).join(""),
  );

  const notes = data.notes.map(([folder, name, title, url]) => {
    const [idStart, urlStart, language] = data.folders[folder];
    return {
      id: idStart + name,
      url: root.href + (url ?? `${urlStart}${name}.html`),
      title: title === null ? null : texts[title],
      language,
    };
  });

  // A row ends after its last value that is not empty.
  const items = data.items.map(([key, text, cells = [], file, , url, , rows = []]) => ({
    key,
    text: text === undefined ? null : texts[text],
    cells,
    rows,
    file: file ?? null,
    url: url ? root.href + url : null,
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

  /** @param {HoldingsData} held @param {string} id @param {string} source */
  const holdingsOf = (held, id, source) =>
    held.length === 1
      ? { starts: { [id]: held[0] }, sources: [source] }
      : { starts: held[0], sources: held[1] };

  const sides = data.sides.map(([note, rest, kind, text, sha256, ...optional], number) => {
    const [bound, around = [], original = [], headed = false, held, traces = []] = optional;
    const { id, url, title, language } = notes[note];
    const [places, digests, claim] = bound ?? [[], {}, sha256.slice(0, CLAIM_DIGITS)];
    const named = title && title !== texts[text] && !["citation", "assertion"].includes(kind);
    return {
      id: id + rest,
      kind,
      language,
      url: url + rest.replaceAll("^", ""),
      text: texts[text],
      sha256,
      headed,
      context: places.map((place) => items[place]),
      digests,
      claim,
      traces: traces.map(traceOf),
      holdings: held ? holdingsOf(held, id + rest, id) : null,
      original: original.map((line) => texts[line]),
      facsimiles: data.facsimiles[number] ?? [],
      around: [
        ...(named ? [{ label: "source", text: title }] : []),
        ...around.map(([label, words]) => ({ label, text: texts[words] })),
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

  const pairs = data.pairs.map(([scope, upper, lower, earlier = [], negates = false]) => ({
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
