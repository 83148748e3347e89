// Finds a page's footnote markers, the sentences that they stand in, and their templates.
(() => {
  "use strict";

  const WEAKEST_FIRST = ["queried", "broken", "caution", "posit", "plain", "low", "middle", "high"];
  const KEPT = "em, i, strong, b, sub, sup, code, del, s"; // in a repeated sentence

  /** @param {string} id */
  const templateOf = (id) =>
    /** @type {HTMLTemplateElement | null} */ (document.getElementById(id))?.content;

  /** A copy of a chain, with the steps that it shares with others. @param {string} id */
  function chainOf(id) {
    const chain = /** @type {DocumentFragment} */ (templateOf(id)?.cloneNode(true));
    for (const slot of chain?.querySelectorAll("[data-shared]") ?? []) {
      slot.replaceWith(templateOf(slot.dataset.shared)?.cloneNode(true) ?? "");
    }
    return chain ?? new DocumentFragment();
  }

  /** In the order of the text. Endnotes repeat the markers inside posits. */
  const markers = [...document.querySelectorAll("[data-opens]")].filter(
    (marker) => !marker.closest(".ap-endnotes"),
  );

  /** @param {Marker} marker */
  const sentenceOf = (marker) =>
    marker.closest("[data-sentence]") ?? marker.closest("h1, p, li") ?? marker;

  /** The words that it covers. @param {Marker} marker */
  const coveredBy = (marker) =>
    marker.id ? [...document.querySelectorAll(`[data-covers~="${CSS.escape(marker.id)}"]`)] : [];

  /** @param {Marker} marker */
  const strength = ({ dataset }) =>
    2 * WEAKEST_FIRST.indexOf(dataset.tone ?? "high") + Number(!dataset.basis);

  /**
   * The marker that an address stands for: itself, or the weakest of its endnote or its sentence,
   * so that no warning is passed over.
   * @param {string} hash
   */
  function markerNamed(hash) {
    const target = elementNamed(hash.slice(1));
    if (!target) return null;
    if (target.matches("[data-opens]")) return /** @type {Marker} */ (target);
    const own = target.matches("[data-sentence]")
      ? [...target.querySelectorAll("[data-opens]")]
      : markers.filter((marker) => marker.getAttribute("href") === `#${target.id}`);
    return own.sort((one, other) => strength(one) - strength(other))[0] ?? null;
  }

  /** @param {string} fragment */
  function elementNamed(fragment) {
    try {
      return document.getElementById(fragment) ?? document.getElementById(decodeURI(fragment));
    } catch {
      return null; // a stray percent sign
    }
  }

  /** Without links, markers and IDs. @param {Node} node @param {Element[]} covered @returns {(Node | string)[]} */
  function wordsOf(node, covered) {
    if (!(node instanceof Element)) return [node.textContent ?? ""];
    if (node.matches("[data-opens]")) return [];
    if (node.matches("math")) return [node.cloneNode(true)];
    if (node.matches("img, br")) return [node.getAttribute("alt") ?? " "];
    const words = [...node.childNodes].flatMap((child) => wordsOf(child, covered));
    if (node.matches(":is(td, th):not(:last-child)")) return [...words, " · "];
    if (!covered.includes(node) && !node.matches(KEPT)) return words;
    const copy = document.createElement(covered.includes(node) ? "mark" : node.localName);
    copy.append(...words);
    return [copy];
  }

  /** A copy of its whole sentence, with the words that it covers set off. @param {Marker} marker */
  function repeatSentence(marker) {
    const copy = Object.assign(document.createElement("p"), {
      className: "ap-card__sentence",
      dir: "auto",
    });
    copy.dataset.label = anchorpressText["card.sentence"];
    copy.append(...wordsOf(sentenceOf(marker), coveredBy(marker)));
    return copy;
  }

  window.anchorpressCards = /** @type {Cards} */ ({});
  Object.assign(anchorpressCards, {
    chainOf,
    coveredBy,
    markerNamed,
    markers,
    repeatSentence,
    sentenceOf,
    templateOf,
  });
})();
