// Tells the reviewer what no pair shows: that the chapter has changed around its sentences, and
// which verdicts and comments have lost their pair.
window.anchorpressReview.notices = ((review) => {
  "use strict";

  const { data, root, find, translate, element, fill, onPage, verdictName } = review;
  const { wording, entries, reading, lists, marking } = review;
  const { lines, url } = data.whole_chapter;

  /** @type {Reading | null} */
  let shownReading = null;

  // A line has what its footnotes and pictures stand for in brackets, in words meant for a digest.
  /** @param {string} line */
  const readable = (line) =>
    line
      .replace(/\[cites (\d+)/g, (_, count) => ` [${translate("line.cites", { count })}`)
      .replace(/\[posit:/g, ` [${translate("kind.posit")}:`)
      .replace(/\[picture (\w{1,8})\w*:/g, `[${translate("bound.picture")} $1:`);

  function showChapter() {
    const old = reading.outdated();
    find("[data-reread]").hidden = !old;
    if (old && old.sha256 !== shownReading?.sha256) {
      const changes = old.lines
        ? wording.changedLines(old.lines.map(readable), lines.map(readable)).map(marking.marked)
        : [[translate("changed.unknown")]];
      fill(
        find("[data-reread] ul"),
        changes.map((pieces) => element("li", ...pieces)),
      );
    }
    shownReading = old;
  }

  /** @param {Placed} stray */
  function fateOf({ entry, pairs, perhaps }) {
    if (data.closed.some(([id]) => id === entry.id)) return "withheld";
    if (pairs.length) return "elsewhere";
    return onPage(perhaps).length ? "unclear" : "gone";
  }

  /** @param {Placed} stray */
  function itemOf(stray) {
    const { verdict, comment, id, lower } = stray.entry;
    const discard = element("button", translate("stray.discard"));
    discard.dataset.discard = stray.name;
    const said = verdict ? verdictName(verdict) : translate("record.comment");
    const item = element(
      "li",
      element("p", element("b", said), " ", element("small", translate(`stray.${fateOf(stray)}`))),
      element("p", lists.claimOf(stray.entry) || element("code", id)),
      ...(lower ? [element("p", element("small", translate("stray.evidence", { lower })))] : []),
      ...(comment ? [element("blockquote", comment)] : []),
      discard,
    );
    item.dataset.stray = id;
    return item;
  }

  function show() {
    showChapter();
    const strays = entries.strays();
    find("[data-strays]").hidden = !strays.length;
    fill(find("[data-strays] ul"), strays.map(itemOf));
  }

  for (const link of [find("[data-sign-off] a"), find("[data-reread] a")])
    link.href = root.href + url;

  return { show };
})(window.anchorpressReview);
