// Renders a claim beside its evidence, with shared words, figures, context and edits marked.
window.anchorpressReview.pairView = ((review) => {
  "use strict";

  const { data, pairs, find, translate, element, fill, kindName, verdictName } = review;
  const { wording, tracing, remarks, following, context, work } = review;
  const { marked, markedAndStruck, overlaid } = review.marking;
  /** @type {Partial<Record<SideName, Pair>>} */
  const lastShown = {};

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
  function surroundingsOf(side) {
    const around = [...side.around, ...statementsUnder(side)];
    const rows = around.flatMap(({ label, text }, index) => [
      ...(around[index - 1]?.label === label ? [] : [element("dt", translate(`context.${label}`))]),
      element("dd", text),
    ]);
    const alone = side.kind === "passage" && !side.around.some(({ label }) => label !== "source");
    return alone
      ? [
          ...rows,
          element("dt", translate("context.around")),
          element("dd", translate("context.none")),
        ]
      : rows;
  }

  /** @param {string} url From the site's root. @param {string | Node} content */
  function linkToFile(url, content) {
    const href = review.root.href + url;
    return Object.assign(element("a", content), { href, target: "_blank", rel: "noopener" });
  }

  // As in `parts/facsimiles.html`.
  /** @param {Facsimile} facsimile */
  function figureOf([, pictures, original]) {
    const snips = pictures.map(([url, width, height, alt]) => {
      const src = review.root.href + url;
      const picture = Object.assign(element("img"), { src, width, height, alt });
      return Object.assign(linkToFile(url, picture), { className: "ap-snip" });
    });
    const caption = element("figcaption");
    if (snips.length)
      caption.append(`${translate("facsimile.caption")} ${translate("facsimile.enlarge")} `);
    if (original) caption.append(linkToFile(original, translate("facsimile.open")));
    return Object.assign(element("figure", ...snips, caption), { className: "ap-facsimile" });
  }

  // A picture, or a file beyond its start, can change while the words shown for it do not.
  /** @param {string | null} old Null if this browser does not have it. @param {string} fresh */
  function describeChange(old, fresh) {
    if (old === null) return [translate("changed.unknown")];
    const runs = wording.changedLines(old.split("\n"), fresh.split("\n"));
    if (!runs.length) return [translate("changed.file")];
    return runs.map((pieces) => element("div", ...marked(pieces)));
  }

  /** @param {Pair} pair @param {SideName} name */
  function differenceOf(pair, name) {
    const [entry, side] = [work.entryOf(pair), pair[name]];
    if (!entry || work.stateOf(pair) !== "changed") return [];
    /** @type {[label: string, old: string | null, fresh: string][]} */
    const changes = [];
    const oldText = entry[name] || (name === "upper" && entry.place?.text) || null;
    if (entry[`${name}_sha256`] !== side.sha256)
      changes.push([translate("changed.difference"), oldText, side.text]);
    for (const changed of following.changedContext(entry, pair)) {
      const [[owner, key], digest] = [changed.split("."), entry.context_sha256?.[changed]];
      if (owner !== name) continue;
      const label = translate("changed.context", { what: translate(`bound.${key}`) });
      changes.push([label, digest ? context.recall(digest) : "", context.textOf(side, key)]);
    }
    return changes.flatMap(([label, old, fresh]) => [
      element("dt", label),
      element("dd", ...describeChange(old, fresh)),
    ]);
  }

  /** @param {Pair} pair @param {SideName} name @param {Piece[]} shared @param {Marks} marks */
  function showSide(pair, name, shared, marks) {
    /** @param {string} selector */
    const part = (selector) => find(`[data-side="${name}"] ${selector}`);
    part("[data-kind]").textContent = translate(`role.${name}`, { kind: kindName(pair[name]) });
    const [heading] = headingAndBody(pair[name]);
    const pieces = overlaid(shared, marks("text"), pair[name].headed ? [...heading].length + 1 : 0);
    fill(part("[data-heading]"), marked(overlaid([{ text: heading }], marks("text"))));
    part("[data-words]").lang = pair[name].language;
    const words = pieces.map(({ text }) => text).join("");
    const struck = pair[name].context.find(({ key, text }) => key === "struck" && text === words);
    const beside = pair[name].context.filter((item) => item !== struck);
    fill(part("[data-words]"), struck ? markedAndStruck(pieces) : marked(pieces));
    fill(
      part("[data-compared]"),
      pair[name].original.map((line) => element("li", line)),
    );
    fill(part("[data-difference]"), differenceOf(pair, name));
    // Left alone while it is the same, or a long script would lose its scroll position.
    if (lastShown[name] !== pair) {
      fill(part("[data-bound]"), context.rowsOf(pair[name], beside, marks));
      fill(part("[data-facsimiles]"), pair[name].facsimiles.map(figureOf));
    }
    lastShown[name] = pair;
    fill(part("[data-context] dl"), surroundingsOf(pair[name]));
    find(`[data-side="${name}"] [data-context] a`).href = pair[name].url;
  }

  // Nothing, until the reviewer has judged the present texts.
  /** @param {Pair} pair */
  function earlierVerdicts(pair) {
    if (!work.verdictOf(pair) || !pair.earlier.length) return "";
    const verdicts = pair.earlier.map(({ verdict, stands, detail }) =>
      translate(stands ? "earlier.standing" : "earlier.history", {
        verdict: verdictName(verdict),
        detail,
      }),
    );
    return translate("earlier", { verdicts: verdicts.join("; ") });
  }

  /** @param {Pair} pair */
  function show(pair) {
    const [, body] = headingAndBody(pair.lower);
    const { upper, lower } = wording.compare(pair.upper.text, body);
    const traced = tracing.remarksOn(pair);
    const entry = work.entryOf(pair);
    find("[data-pair]").dataset.pair = pair.id;
    find("[data-pair]").toggleAttribute(
      "data-long",
      body.length > 2 * pair.upper.text.length + 300,
    );
    showSide(pair, "lower", lower, tracing.marksOf(traced, "lower"));
    showSide(pair, "upper", upper, tracing.marksOf(traced, "upper"));
    fill(find("[data-remarks]"), remarks.linesOf(pair, traced));
    const count = statementsUnder(pair.upper).length;
    fill(find("[data-jointly]"), count ? [translate("jointly", { count })] : []);
    const outdated = work.stateOf(pair) === "changed" && entry?.verdict;
    fill(
      find("[data-changed]"),
      outdated ? [translate("changed", { verdict: verdictName(outdated) })] : [],
    );
    find("[data-unclear]").hidden = work.stateOf(pair) !== "unclear";
    const judged = entry && work.verdictOf(pair);
    find("[data-unseen-table]").hidden = !(judged && following.predatesTable(entry, pair));
    fill(find("[data-earlier]"), [earlierVerdicts(pair)]);
    const comment = find("[data-comment]");
    if (comment.value !== (entry?.comment ?? "")) comment.value = entry?.comment ?? "";
    find("[data-publish]").checked = entry?.publish_comment ?? false;
    const commenting = find("[data-commenting]");
    commenting.hidden = !comment.value && !commenting.contains(document.activeElement);
  }

  return { show, earlierVerdicts };
})(window.anchorpressReview);
