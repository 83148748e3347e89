// Reads the review page's JSON data into pairs, each a claim (`upper`) and its evidence (`lower`),
// and defines the helpers that the other review scripts share. It must load first.
(() => {
  "use strict";

  /** @type {ReviewData} */
  const data = JSON.parse(document.querySelector("[data-sheet]").textContent);
  const app = document.querySelector("[data-review]");
  const root = new URL(".", new URL(app.dataset.root, location.href));

  const sides = data.sides.map(([id, kind, note, url, text, sha256, headed, context]) => {
    const [title, language] = data.wholes[note];
    const named = title && title !== data.texts[text] && kind !== "citation";
    return {
      id,
      kind,
      language,
      url: root.href + url,
      text: data.texts[text],
      sha256,
      headed,
      context: [
        ...(named ? [{ label: kind === "assertion" ? "title" : "source", text: title }] : []),
        ...context.map(([label, words]) => ({ label, text: data.texts[words] })),
      ],
    };
  });

  const pairs = data.pairs.map(([scope, upper, lower, earlier]) => ({
    id: scope === "source" ? sides[upper].id : `${sides[upper].id}<-${sides[lower].id}`,
    scope,
    upper: sides[upper],
    lower: sides[lower],
    earlier: earlier.map(([verdict, current, detail]) => ({ verdict, current, detail })),
  }));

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

  // The reviewer's own calendar day, which is not always the day in UTC.
  function now() {
    const time = new Date();
    const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
    return { date: local.toISOString().slice(0, 10), recorded_at: time.toISOString() };
  }

  /** @type {ReviewPage} */
  const page = {
    data,
    root,
    pairs,
    VERDICTS,
    translate,
    element,
    now,
    find: /** @type {Review["find"]} */ (
      (/** @type {string} */ selector) => app.querySelector(selector)
    ),
    isObjection: (verdict) => Boolean(verdict) && verdict !== VERDICTS[0],
    verdictName: (verdict) => translate(`verdict.${verdict}`),
    kindName: (side) => data.words[`side.${side.kind}`] ?? translate(`kind.${side.kind}`),
  };

  window.anchorpressReview = /** @type {Review} */ (page); // the other scripts add the rest
})();
