// Filters and counts the review's pairs, and renders the overview list and the printed record.
window.anchorpressReview.lists = ((review) => {
  "use strict";

  const { data, pairs, find, translate, element, now, isObjection, kindName, verdictName } = review;
  const { desk, entries, reading, sampling, context, work, tracing } = review;

  /** @type {Record<string, (pair: Pair) => boolean>} */
  const FILTERS = {
    all: () => true,
    open: (pair) => !work.verdictOf(pair),
    doubtful: tracing.isDoubtful,
    changed: (pair) => work.stateOf(pair) === "changed",
    adverse: (pair) => isObjection(work.verdictOf(pair)),
    commented: (pair) => Boolean(work.entryOf(pair)?.comment),
    // Among judged pairs only, or the filter would give the earlier verdicts away.
    differing: (pair) =>
      Boolean(work.verdictOf(pair)) &&
      pair.earlier.some(({ verdict, stands }) => stands && verdict !== work.verdictOf(pair)),
  };

  // Both work within a sample, so neither has a say in which pairs it has.
  /** @param {string} name */
  function filtered(name, doubtfulFirst = false) {
    const left = sampling.pairsToReview().filter(FILTERS[name] ?? ((pair) => pair.scope === name));
    if (!doubtfulFirst) return left;
    return [...left.filter(tracing.isDoubtful), ...left.filter((one) => !tracing.isDoubtful(one))];
  }

  /** @param {Pair} pair */
  function stateName(pair) {
    const verdict = work.verdictOf(pair);
    return verdict ? verdictName(verdict) : translate(`state.${work.stateOf(pair)}`);
  }

  function progress() {
    const toReview = sampling.pairsToReview();
    const [judged, changed] = ["judged", "changed"].map(
      (state) => toReview.filter((pair) => work.stateOf(pair) === state).length,
    );
    const parts = [
      translate(sampling.rule() ? "progress.sample" : "progress", {
        judged,
        total: toReview.length,
      }),
    ];
    if (changed) parts.push(translate("progress.changed", { count: changed }));
    const strays = entries.strays().length;
    if (strays) parts.push(translate("progress.strays", { count: strays }));
    if (data.closed.length) parts.push(translate("progress.closed", { count: data.closed.length }));
    return { judged, total: toReview.length, words: parts.join(" · ") };
  }

  function describeSample() {
    const sample = sampling.rule();
    if (!sample) return translate("sample.none");
    const drawn = translate("sample.rule", { ...sample, size: sample.drawn ?? sample.size });
    return sample.drawn ? `${drawn} ${translate("sample.resized", sample)}` : drawn;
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
        tracing.isDoubtful(pair) ? element("em", translate("doubtful")) : "",
        element("span", pair.upper.text),
      );
      Object.assign(button.dataset, { place, id: pair.id, state: work.stateOf(pair) });
      button.toggleAttribute("data-adverse", isObjection(work.verdictOf(pair)));
      if (pair === current) button.setAttribute("aria-current", "true");
      list.append(element("li", button));
    }
  }

  // An imported entry has no texts, but a sentence's place holds its words.
  /** @param {Entry} entry */
  const claimOf = (entry) => entry.upper || (entry.place?.text ?? "");

  /** @param {string} label @param {string} text */
  const row = (label, text) => (text ? [element("dt", label), element("dd", text)] : []);

  /** @param {string} id @param {string} state @param {Entry | null} entry @param {Node[]} rows */
  function recordItem(id, state, entry, rows) {
    const label = translate(entry?.publish_comment ? "record.comment.public" : "record.comment");
    return element(
      "li",
      element("p", element("b", state), " ", element("code", id)),
      element("dl", ...rows, ...row(label, entry?.comment ?? "")),
    );
  }

  /** @param {Pair} pair */
  function recordOf(pair) {
    const entry = work.entryOf(pair);
    const rows = [pair.lower, pair.upper].flatMap((side) => [
      ...row(kindName(side), side.text),
      ...context.rowsOf(side),
    ]);
    const date = work.verdictOf(pair) ? `, ${entry?.date}` : "";
    return recordItem(pair.id, stateName(pair) + date, entry, rows);
  }

  /** @param {Placed} stray */
  function recordOfStray({ entry }) {
    const given = entry.verdict ? `${verdictName(entry.verdict)}, ${entry.date}, ` : "";
    const rows = row(translate("record.claim"), claimOf(entry));
    return recordItem(entry.id, given + translate("state.stray"), entry, rows);
  }

  function showRecord() {
    const toReview = new Set(sampling.pairsToReview());
    const list = element("ol");
    for (const pair of pairs)
      if (toReview.has(pair) || work.verdictOf(pair) || FILTERS.commented(pair))
        list.append(recordOf(pair));
    for (const stray of entries.strays()) list.append(recordOfStray(stray));
    const name = desk.reviewer();
    const adverse = pairs.filter(FILTERS.adverse).length;
    const facts = [
      name ? translate("record.reviewer", { name }) : translate("record.unnamed"),
      `${progress().words} · ${translate("record.adverse", { count: adverse })}`,
      describeSample(),
      ...(reading.outdated() ? [translate("record.unconfirmed")] : []),
      translate("record.printed", now()),
    ];
    const title = element("h2", translate("record.title", { report: data.report }));
    const record = document.querySelector("[data-record]");
    record.replaceChildren(title, ...facts.map((fact) => element("p", fact)), list);
  }

  return { filtered, progress, describeSample, claimOf, showOverview, showRecord };
})(window.anchorpressReview);
