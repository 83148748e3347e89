// Filters and counts the review's pairs, and renders the overview list and the printed record.
window.anchorpressReview.lists = ((review) => {
  "use strict";

  const { data, pairs, find, translate, element, now, isObjection, kindName, verdictName, work } =
    review;

  /** @type {Record<string, (pair: Pair) => boolean>} */
  const FILTERS = {
    all: () => true,
    open: (pair) => !work.verdictOf(pair),
    changed: (pair) => work.stateOf(pair) === "changed",
    adverse: (pair) => isObjection(work.verdictOf(pair)),
    commented: (pair) => Boolean(work.entryOf(pair)?.comment),
    // Among judged pairs only, or the filter would give the earlier verdicts away.
    differing: (pair) =>
      Boolean(work.verdictOf(pair)) &&
      pair.earlier.some(({ verdict, current }) => current && verdict !== work.verdictOf(pair)),
  };

  /** @param {string} name */
  const filtered = (name) =>
    work.pairsToReview().filter(FILTERS[name] ?? ((pair) => pair.scope === name));

  /** @param {Pair} pair */
  function stateName(pair) {
    const verdict = work.verdictOf(pair);
    return verdict ? verdictName(verdict) : translate(`state.${work.stateOf(pair)}`);
  }

  function progress() {
    const toReview = work.pairsToReview();
    const [judged, changed] = ["judged", "changed"].map(
      (state) => toReview.filter((pair) => work.stateOf(pair) === state).length,
    );
    const parts = [
      translate(work.sample() ? "progress.sample" : "progress", { judged, total: toReview.length }),
    ];
    if (changed) parts.push(translate("progress.changed", { count: changed }));
    if (data.closed.length) parts.push(translate("progress.closed", { count: data.closed.length }));
    return { judged, total: toReview.length, words: parts.join(" · ") };
  }

  function describeSample() {
    const sample = work.sample();
    return sample ? translate("sample.rule", sample) : translate("sample.none");
  }

  /** @param {Pair[]} shown @param {Pair | undefined} current */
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
      button.toggleAttribute("data-adverse", isObjection(work.verdictOf(pair)));
      if (pair === current) button.setAttribute("aria-current", "true");
      list.append(element("li", button));
    }
  }

  /** @param {Pair} pair */
  function recordOf(pair) {
    const entry = work.entryOf(pair);
    const rows = [pair.lower, pair.upper].map((side) => [kindName(side), side.text]);
    if (entry?.comment) rows.push([translate("record.comment"), entry.comment]);
    const date = work.verdictOf(pair) ? `, ${entry?.date}` : "";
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
    const toReview = new Set(work.pairsToReview());
    const list = element("ol");
    for (const pair of pairs)
      if (toReview.has(pair) || work.verdictOf(pair)) list.append(recordOf(pair));
    const name = work.reviewer();
    const adverse = pairs.filter(FILTERS.adverse).length;
    const facts = [
      name ? translate("record.reviewer", { name }) : translate("record.unnamed"),
      `${progress().words} · ${translate("record.adverse", { count: adverse })}`,
      describeSample(),
      translate("record.printed", now()),
    ];
    const title = element("h2", translate("record.title", { report: data.report }));
    const record = document.querySelector("[data-record]");
    record.replaceChildren(title, ...facts.map((fact) => element("p", fact)), list);
  }

  return { filtered, progress, describeSample, showOverview, showRecord };
})(window.anchorpressReview);
