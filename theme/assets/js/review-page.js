// What the review scripts share: the page's pairs, its words, and a way to make elements.
window.anchorpressReview = (() => {
  "use strict";

  const sheet = JSON.parse(document.querySelector("[data-sheet]").textContent);
  const app = document.querySelector("[data-review]");
  const root = new URL(".", new URL(app.dataset.root, location.href));

  const sides = sheet.sides.map(([id, kind, whole, url, text, sha256, headed, context]) => {
    const [title, language] = sheet.wholes[whole];
    const named = title && title !== sheet.texts[text] && kind !== "citation";
    return {
      id,
      kind,
      language,
      url: root.href + url,
      text: sheet.texts[text],
      sha256,
      headed,
      context: [
        ...(named ? [{ label: kind === "assertion" ? "title" : "source", text: title }] : []),
        ...context.map(([label, words]) => ({ label, text: sheet.texts[words] })),
      ],
    };
  });

  const pairs = sheet.pairs.map(([scope, upper, lower, earlier]) => ({
    id: scope === "source" ? sides[upper].id : `${sides[upper].id}<-${sides[lower].id}`,
    scope,
    upper: sides[upper],
    lower: sides[lower],
    earlier: earlier.map(([verdict, current, detail]) => ({ verdict, current, detail })),
  }));

  const VERDICTS = [...app.querySelectorAll("[data-verdict]")].map((key) => key.dataset.verdict);

  const say = (key, values = {}) =>
    (sheet.words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);

  // Children that are strings become text, never markup.
  function element(tag, ...children) {
    const made = document.createElement(tag);
    for (const child of children) made.append(child);
    return made;
  }

  // The reviewer's own calendar day, which is not always the day in UTC.
  function now() {
    const time = new Date();
    const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
    return { date: local.toISOString().slice(0, 10), recorded_at: time.toISOString() };
  }

  return {
    sheet,
    root,
    pairs,
    VERDICTS,
    say,
    element,
    now,
    find: (selector) => app.querySelector(selector),
    isAdverse: (verdict) => Boolean(verdict) && verdict !== VERDICTS[0],
    verdictName: (verdict) => say(`verdict.${verdict}`),
    kindName: (side) => sheet.words[`side.${side.kind}`] ?? say(`kind.${side.kind}`),
  };
})();
