// Many pairs at once: the filters, the list to jump from, and the record to print.
window.anchorpressReview.lists = ((review) => {
  "use strict";

  const { sheet, pairs, find, say, element, now, isAdverse, kindName, verdictName, work } = review;

  const FILTERS = {
    all: () => true,
    open: (pair) => !work.verdictOf(pair),
    changed: (pair) => work.stateOf(pair) === "changed",
    adverse: (pair) => isAdverse(work.verdictOf(pair)),
    commented: (pair) => Boolean(work.entryOf(pair)?.comment),
    // Among judged pairs only, or the filter would give the earlier verdicts away.
    differing: (pair) =>
      Boolean(work.verdictOf(pair)) &&
      pair.earlier.some(({ verdict, current }) => current && verdict !== work.verdictOf(pair)),
  };

  const filtered = (name) =>
    work.duePairs().filter(FILTERS[name] ?? ((pair) => pair.scope === name));

  const stateName = (pair) =>
    work.verdictOf(pair) ? verdictName(work.verdictOf(pair)) : say(`state.${work.stateOf(pair)}`);

  function progress() {
    const due = work.duePairs();
    const [judged, changed] = ["judged", "changed"].map(
      (state) => due.filter((pair) => work.stateOf(pair) === state).length,
    );
    const parts = [
      say(work.sample() ? "progress.sample" : "progress", { judged, total: due.length }),
    ];
    if (changed) parts.push(say("progress.changed", { count: changed }));
    if (sheet.closed.length) parts.push(say("progress.closed", { count: sheet.closed.length }));
    return { judged, total: due.length, words: parts.join(" · ") };
  }

  const rule = () => (work.sample() ? say("sample.rule", work.sample()) : say("sample.none"));

  function showOverview(shown, current) {
    const list = find("[data-overview] ol");
    list.replaceChildren();
    for (const [place, pair] of find("[data-overview]").open ? shown.entries() : []) {
      const kinds = element("small", `${kindName(pair.lower)} → ${kindName(pair.upper)}`);
      const button = element(
        "button",
        element("b", stateName(pair)),
        kinds,
        element("span", pair.upper.text),
      );
      Object.assign(button.dataset, { place, id: pair.id, state: work.stateOf(pair) });
      button.toggleAttribute("data-adverse", isAdverse(work.verdictOf(pair)));
      if (pair === current) button.setAttribute("aria-current", "true");
      list.append(element("li", button));
    }
  }

  function recordOf(pair) {
    const entry = work.entryOf(pair);
    const rows = [pair.lower, pair.upper].map((side) => [kindName(side), side.text]);
    if (entry?.comment) rows.push([say("record.comment"), entry.comment]);
    const date = work.verdictOf(pair) ? `, ${entry.date}` : "";
    return element(
      "li",
      element("p", element("b", stateName(pair) + date), " ", element("code", pair.id)),
      element(
        "dl",
        ...rows.flatMap(([label, text]) => [element("dt", label), element("dd", text)]),
      ),
    );
  }

  function showRecord() {
    const due = new Set(work.duePairs());
    const list = element("ol");
    for (const pair of pairs)
      if (due.has(pair) || work.verdictOf(pair)) list.append(recordOf(pair));
    const name = work.reviewer();
    const adverse = pairs.filter(FILTERS.adverse).length;
    const facts = [
      name ? say("record.reviewer", { name }) : say("record.unnamed"),
      `${progress().words} · ${say("record.adverse", { count: adverse })}`,
      rule(),
      say("record.printed", now()),
    ];
    const title = element("h2", say("record.title", { report: sheet.report }));
    const record = document.querySelector("[data-record]");
    record.replaceChildren(title, ...facts.map((fact) => element("p", fact)), list);
  }

  return { filtered, progress, rule, showOverview, showRecord };
})(window.anchorpressReview);
