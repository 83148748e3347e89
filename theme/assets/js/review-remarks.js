// Says in words what the marks on a claim's figures and quoted phrases mean, the doubts first.
window.anchorpressReview.remarks = ((review) => {
  "use strict";

  const { translate, element, marking, tracing } = review;
  const MOST_NAMED = 12; // a table may have hundreds, and marks each in its cell

  /** @type {[key: string, applies: (remark: Remark) => boolean][]} */
  const OF_MISSING = [
    ["figures", ({ trace }) => trace.kind === "figure"],
    ["quotes", ({ trace }) => trace.kind === "quote"],
    ["repeated", ({ where }) => where === "here"],
  ];
  /** @type {typeof OF_MISSING} */
  const OF_OTHERS = [
    ["elsewhere", ({ mark }) => mark === "elsewhere"],
    ["rounded", ({ trace }) => trace.outcome === "rounded"],
    ["withheld", ({ mark }) => mark === "withheld"],
    ["not-compared", ({ mark }) => mark === "not-compared"],
    ["source", ({ where }) => where === "source"],
    ["found", ({ mark, where }) => mark === "found" && where === "here"],
  ];

  /** @param {Remark} remark @param {string} key */
  function named({ trace, mark, value }, key) {
    const from = key === "rounded" ? ` ${translate("traced.from", { value })}` : "";
    return [...marking.marked([{ text: trace.text, mark }]), from];
  }

  /** @param {string} key @param {...(Node | string)} content */
  function line(key, ...content) {
    const item = element("li", translate(`traced.${key}`), ...content);
    item.dataset.remark = key;
    return item;
  }

  /** @param {typeof OF_MISSING} kinds @param {Remark[]} remarks */
  const lists = (kinds, remarks) =>
    kinds.flatMap(([key, applies]) => {
      const distinct = new Map(remarks.filter(applies).map((one) => [one.trace.text, one]));
      const first = [...distinct.values()].slice(0, MOST_NAMED);
      const names = first.flatMap((one, n) => [n ? " · " : " ", ...named(one, key)]);
      const count = distinct.size - first.length;
      if (count) names.push(` ${translate("traced.more", { count })}`);
      return names.length ? line(key, ...names) : [];
    });

  /** @param {Pair} pair */
  function consequence(pair) {
    const open = pair.upper.traces.filter((trace) => trace.open);
    if (!open.length) return [];
    const closed = open.filter((trace) => tracing.isClosedByPass(trace, pair)).length;
    return [line(closed === open.length ? "closes" : closed ? "closes.some" : "closes.none")];
  }

  /** @param {Pair} pair @param {Remark[]} remarks */
  function linesOf(pair, remarks) {
    const missing = remarks.filter(({ mark }) => mark === "missing");
    return [
      ...lists(OF_MISSING, missing),
      ...consequence(pair),
      ...(pair.negates ? [line("negation")] : []),
      ...lists(OF_OTHERS, remarks),
    ];
  }

  return { linesOf };
})(window.anchorpressReview);
