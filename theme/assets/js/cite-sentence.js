// Reads from the page what a citation says of one sentence: its words, its place and its standing.
(() => {
  "use strict";

  const LEVEL = "0123456789+-−=()";
  /** @type {Record<string, [from: string, to: string, sign: string]>} */
  const SHIFTED = {
    sup: [`${LEVEL}n`, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", "^"],
    sub: [LEVEL, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", "_"],
  };

  /** @type {Citing["say"]} */
  const say = (key, values = {}) =>
    anchorpressText[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

  // As the compiler writes them in plain text, so that ten cubed never reads as 103.
  /** @param {string} words @param {(typeof SHIFTED)[string]} shift */
  function shifted(words, [from, to, sign]) {
    const signs = [...words].map((each) => to[from.indexOf(each)]);
    return signs.every(Boolean) ? signs.join("") : `${sign}(${words})`;
  }

  /** @param {Node} node @returns {string} */
  function textOf(node) {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.matches("[data-cite], [hidden]")) return "";
    if (node instanceof HTMLImageElement) {
      return node.alt ? say("cite.picture", { words: node.alt }) : say("cite.picture.unnamed");
    }
    if (node.localName === "math") return `$${node.querySelector("annotation")?.textContent}$`;
    const words = [...node.childNodes].map(textOf).join("");
    if (node.localName === "del") return say("cite.struck", { words });
    return node.localName in SHIFTED ? shifted(words, SHIFTED[node.localName]) : words;
  }

  /** @param {Element} element @returns {string} */
  function wordsOf(element) {
    if (element instanceof HTMLTableRowElement) {
      return [...element.cells]
        .filter((cell) => !cell.hidden)
        .map(wordsOf)
        .join(" | ");
    }
    const words = textOf(element);
    return element.localName === "pre" ? words.trimEnd() : words.replace(/[ \t\n]+/g, " ").trim();
  }

  // A row's figures say nothing without them.
  /** @param {Element} element */
  function columnsOver(element) {
    const header = element.closest("table")?.rows[0];
    const words = header && header !== element ? wordsOf(header) : "";
    return /[^| ]/.test(words) ? words : "";
  }

  // The markers in a table's caption cover each of its rows.
  /** @param {Element} element */
  function captionMarkers(element) {
    const figure = element.closest("[data-cells]")?.closest("figure");
    return [...(figure?.querySelector("figcaption")?.querySelectorAll("[data-cite]") ?? [])];
  }

  // The first cell of a row only names it.
  /** @param {Element} element */
  function hasBareWords(element) {
    const named = element instanceof HTMLTableRowElement && element.cells.length > 1;
    return Boolean(element.querySelector(named ? ":scope > * + * .ap-bare" : ".ap-bare"));
  }

  // Queries are left out: an endnote has those of all its sentences, and the label has its own.
  /** @param {Marker} marker */
  function warningsOn(marker) {
    const note = document.getElementById(marker.hash.slice(1));
    const found = note?.querySelectorAll('[data-warning]:not([data-warning="query"]) > b') ?? [];
    return [...new Set([...found].map((label) => label.textContent.replace(/\s*:\s*$/, "")))];
  }

  /** @param {Marker} marker @returns {CitedNote} */
  function noteOf(marker) {
    const { label = "", tone } = marker.dataset;
    // A query on a posit takes over its tone, but not its label.
    const posit = tone === "posit" || label.startsWith(say("mark.posit"));
    const meanings = [posit && "posit.meaning", tone === "queried" && "queried.meaning"];
    return {
      number: marker.textContent,
      label,
      meanings: meanings.flatMap((key) => (key ? [say(key)] : [])),
      warnings: warningsOn(marker).filter((warning) => !label.includes(warning)),
    };
  }

  /** @param {Marker} marker */
  function caveatsOn(marker) {
    const found = anchorpressCards.templateOf(marker.dataset.opens)?.querySelectorAll(".ap-caveat");
    return [...(found ?? [])].map((caveat) => caveat.textContent);
  }

  /** @type {Citing["read"]} */
  function read(element, marker) {
    // A chapter's heading and further sections stand outside the element that names it.
    const chapter = element.closest("[data-chapter]") ?? document.querySelector("[data-chapter]");
    const own = [...element.querySelectorAll("[data-cite]")];
    const covering = captionMarkers(element);
    const notes = [...own, ...covering].map(noteOf);
    const id = marker?.id || element.id;
    return {
      words: wordsOf(element),
      columns: columnsOver(element),
      chapter: chapter?.dataset.chapterTitle ?? "",
      // Not from the page's address, which a host may have changed.
      path: (chapter?.dataset.chapter ?? "").replace(/^(\.\.\/)+/, "") + (id ? `#${id}` : ""),
      notes: [...new Map(notes.map((note) => [`${note.number} ${note.label}`, note])).values()],
      caveats: [...new Set([...own, ...covering].flatMap(caveatsOn))],
      partial: own.length > 0 && !covering.length && hasBareWords(element),
    };
  }

  window.anchorpressCiting = /** @type {Citing} */ ({ say, read }); // the other scripts add the rest
})();
