// Renders a claim beside its evidence, with shared words, context and edits marked.
window.anchorpressReview.pairView = ((review) => {
  "use strict";

  const { data, pairs, find, translate, element, kindName, verdictName, work, wording } = review;
  /** @type {Record<Mark, keyof HTMLElementTagNameMap>} */
  const TAGS = { shared: "mark", lone: "strong", added: "ins", removed: "del" };

  /** @param {Piece[]} pieces */
  const marked = (pieces) =>
    pieces.map(({ text, mark }) => (mark ? element(TAGS[mark], text) : text));

  /** @param {HTMLElement} target @param {(Node | string)[]} children */
  function fill(target, children) {
    target.replaceChildren();
    for (const child of children) target.append(child);
    target.hidden = !target.textContent;
  }

  /** @param {Side} side */
  function headingAndBody(side) {
    const end = side.headed ? side.text.indexOf("\n") : -1;
    return [side.text.slice(0, Math.max(end, 0)), side.text.slice(end + 1)];
  }

  // The statements that an assertion cites, if there are several.
  /** @param {Side} side */
  function statementsUnder(side) {
    if (side.kind !== "assertion") return [];
    const shown = pairs.filter((pair) => pair.upper === side).map((pair) => pair.lower.text);
    const closed = data.closed.filter(([id]) => id.startsWith(`${side.id}<-`));
    const texts = [...shown, ...closed.map(() => translate("context.closed"))];
    return texts.length > 1 ? texts.map((text) => ({ label: "ground", text })) : [];
  }

  /** @param {Side} side */
  function contextOf(side) {
    const context = [...side.context, ...statementsUnder(side)];
    const rows = context.flatMap(({ label, text }, index) => [
      ...(context[index - 1]?.label === label
        ? []
        : [element("dt", translate(`context.${label}`))]),
      element("dd", text),
    ]);
    const alone = side.kind === "passage" && !side.context.some(({ label }) => label !== "source");
    return alone
      ? [
          ...rows,
          element("dt", translate("context.around")),
          element("dd", translate("context.none")),
        ]
      : rows;
  }

  /** @param {Pair} pair @param {SideName} name */
  function differenceOf(pair, name) {
    const entry = work.entryOf(pair);
    if (!entry || work.stateOf(pair) !== "changed" || entry[`${name}_sha256`] === pair[name].sha256)
      return [];
    const oldText = entry[name];
    const pieces =
      typeof oldText === "string"
        ? marked(wording.difference(oldText, pair[name].text))
        : [translate("changed.unknown")];
    const difference = element("dd");
    fill(difference, pieces);
    return [element("dt", translate("changed.difference")), difference];
  }

  /** @param {Pair} pair @param {SideName} name @param {Piece[]} pieces */
  function showSide(pair, name, pieces) {
    /** @param {string} selector */
    const part = (selector) => find(`[data-side="${name}"] ${selector}`);
    part("[data-kind]").textContent = translate(`role.${name}`, { kind: kindName(pair[name]) });
    fill(part("[data-heading]"), [headingAndBody(pair[name])[0]]);
    part("[data-words]").lang = pair[name].language;
    fill(part("[data-words]"), marked(pieces));
    fill(part("[data-difference]"), differenceOf(pair, name));
    fill(part("[data-context] dl"), contextOf(pair[name]));
    find(`[data-side="${name}"] [data-context] a`).href = pair[name].url;
  }

  // Nothing, until the reviewer has judged the present texts.
  /** @param {Pair} pair */
  function earlierVerdicts(pair) {
    if (!work.verdictOf(pair) || !pair.earlier.length) return "";
    const verdicts = pair.earlier.map(
      ({ verdict, detail }) => `${verdictName(verdict)} (${detail})`,
    );
    return translate("earlier", { verdicts: verdicts.join("; ") });
  }

  /** @param {Pair} pair */
  function show(pair) {
    const [headings, body] = headingAndBody(pair.lower);
    const { upper, lower } = wording.compare(pair.upper.text, body, headings);
    const lone = new Set(upper.filter(({ mark }) => mark === "lone").map(({ text }) => text));
    const entry = work.entryOf(pair);
    find("[data-pair]").dataset.pair = pair.id;
    find("[data-pair]").toggleAttribute(
      "data-long",
      body.length > 2 * pair.upper.text.length + 300,
    );
    showSide(pair, "lower", lower);
    showSide(pair, "upper", upper);
    fill(
      find("[data-numbers]"),
      lone.size ? [translate("numbers", { numbers: [...lone].join(" · ") })] : [],
    );
    const count = statementsUnder(pair.upper).length;
    fill(find("[data-jointly]"), count ? [translate("jointly", { count })] : []);
    const outdated = work.stateOf(pair) === "changed" && entry?.verdict;
    fill(
      find("[data-changed]"),
      outdated ? [translate("changed", { verdict: verdictName(outdated) })] : [],
    );
    fill(find("[data-earlier]"), [earlierVerdicts(pair)]);
    const comment = find("[data-comment]");
    if (comment.value !== (entry?.comment ?? "")) comment.value = entry?.comment ?? "";
    find("[data-commenting]").hidden = !comment.value && document.activeElement !== comment;
  }

  return { show, earlierVerdicts };
})(window.anchorpressReview);
