// Composes a card from its template and its chains. It leads with the warnings, the evidence, and
// how far that was checked. The chains themselves go into a fold.
(() => {
  "use strict";

  const PIECES = ["passage", "quotation", "computation", "source"];
  const REVIEWS = ".ap-verdict, .ap-history, .ap-query:not([data-tone])";
  // The card's warnings already say these.
  const WARNED = ".ap-query, .ap-causes, .ap-notice--caution";

  const { chainOf, joinWarnings, templateOf } = anchorpressCards;

  /** @template {Node} T @param {T} node */
  const copyOf = (node) => /** @type {T} */ (node.cloneNode(true));

  /** @param {string} tag @param {string} className @param {(Node | string)[]} children */
  function make(tag, className, ...children) {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  }

  /** @param {string} name @param {string} summary @param {Node[]} children */
  function fold(name, summary, children) {
    const details = make("details", "ap-fold", make("summary", "", summary), ...children);
    details.setAttribute(name, "");
    return /** @type {HTMLDetailsElement} */ (details);
  }

  /** @param {ParentNode} parent @param {string} selector */
  function remove(parent, selector) {
    for (const element of parent.querySelectorAll(selector)) element.remove();
  }

  /** Who wrote a piece's source, when, and where in it the piece stands. @param {Element} piece */
  function creditFor(piece) {
    const words = piece.querySelector("[data-text], [data-excerpt]");
    const id = CSS.escape(words?.dataset.text ?? words?.dataset.excerpt ?? "");
    const stored = templateOf("source_credits")?.querySelector(`[data-locator="${id}"]`);
    if (!stored?.parentElement) return null;
    const credit = make("p", "ap-credit");
    for (const part of stored.parentElement.childNodes) {
      if (!(part instanceof HTMLElement && "locator" in part.dataset)) credit.append(copyOf(part));
    }
    const place = stored.textContent ?? "";
    if (place) credit.append(", ", place.replace(/^(\S+\.) /, "$1\u00a0"));
    const address = piece.querySelector(".ap-origin a")?.getAttribute("href");
    if (address) credit.querySelector("a")?.setAttribute("href", address);
    return { credit, place };
  }

  /** Puts the credit under the words, and the comparison with the original under that. @param {Element} piece */
  function addCredit(piece) {
    const [words, found] = [piece.querySelector(".ap-text"), creditFor(piece)];
    if (!words || !found) return;
    const outcome = piece.querySelector("[data-original]");
    (piece.querySelector(".ap-rest") ?? words).after(found.credit);
    if (outcome) {
      const parts = (outcome.textContent ?? "").split(", ");
      outcome.textContent = parts.filter((part) => part !== found.place).join(", ");
      found.credit.after(make("p", "ap-standing", outcome));
      remove(piece, ":scope > .ap-label:first-child");
    }
    remove(piece, ".ap-origin");
    // The whole reference and the dates of checks stay with the steps.
    if (piece.matches('[data-kind="quotation"]')) {
      remove(piece, ".ap-standing:not([data-alterations], :has([data-original]))");
    }
  }

  /** A step as the lead shows it. @param {Element} step @param {string} failure */
  function pieceFrom(step, failure) {
    const piece = copyOf(step);
    piece.classList.add("ap-piece");
    addCredit(piece);
    if (piece.matches('[data-kind="computation"]')) {
      const label = make("b", "", anchorpressText["card.computed"]);
      piece.querySelector(".ap-label")?.replaceChildren(label);
      if (failure && piece.querySelector('[data-outcome="failed"]')) {
        label.after(make("strong", "ap-piece__failure", failure));
        remove(piece, '[data-outcome="failed"]');
      }
    }
    return piece;
  }

  /** The steps that show evidence, each once. @param {ParentNode[]} chains */
  function evidenceIn(chains) {
    const steps = chains.flatMap((chain) => [...chain.querySelectorAll(".ap-step")]);
    /** @type {Map<string | null, Element>} */
    const found = new Map();
    for (const step of steps) {
      const isPiece = PIECES.includes(step.getAttribute("data-kind") ?? "");
      if (!isPiece && !step.querySelector("[data-at]")) continue;
      const link = step.querySelector(":is(.ap-title, .ap-origin) a");
      const key = link?.getAttribute("href") ?? step.textContent;
      if (!found.has(key) || step.querySelector("[data-at]")) found.set(key, step);
    }
    return [...found.values()];
  }

  /** @param {Element} step */
  const isSource = (step) => step.matches('[data-kind="source"]');
  /** A warning stands for what is withheld or withdrawn. @param {Element} step */
  const hasWords = (step) => isSource(step) || step.querySelector(".ap-text") !== null;

  /**
   * The title of what a chain begins with, unless that is evidence itself. It has its badge where
   * the card's own label may be another claim's.
   * @param {HTMLElement} chain @param {boolean} badged
   */
  function claimOf(chain, badged) {
    const step = chain.querySelector(".ap-step");
    const [kind, title] = [step?.getAttribute("data-kind") ?? "", step?.querySelector(".ap-title")];
    if (!title || PIECES.includes(kind)) return [];
    const role = anchorpressText[`role.${kind}`] ?? anchorpressText[`kind.${kind}`] ?? "";
    const claim = make(
      "div",
      "ap-claim",
      make("p", "ap-label", make("b", "", role)),
      copyOf(title),
    );
    const badge = badged && step?.querySelector(".ap-badge");
    if (badge) claim.firstElementChild?.append(copyOf(badge));
    claim.dataset.from = chain.dataset.chain;
    return [claim];
  }

  /** Its claim with its own badge, and its first evidence. @param {Element} heading @param {HTMLElement} chain */
  function otherSide(heading, chain) {
    const [claim] = claimOf(chain, true);
    const steps = evidenceIn([chain]);
    const first = steps.find((step) => !isSource(step) && hasWords(step)) ?? steps[0];
    const side = make("div", "ap-card__rival", copyOf(heading), claim ?? "");
    if (first) side.append(pieceFrom(first, ""));
    remove(side, ".ap-notice--caution");
    return side;
  }

  /** What a sentence says of itself, in a format where it has a status or remarks of its own. @param {Element} step */
  function remarksOf(step) {
    const remarks = copyOf(step);
    remove(remarks, `:scope > .ap-label:first-child, .ap-standing:has(.ap-meaning), ${WARNED}`);
    return remarks.children.length ? [remarks] : [];
  }

  /** @param {ParentNode} root */
  function unmark(root) {
    for (const mark of root.querySelectorAll("[data-at]")) mark.removeAttribute("data-at");
  }

  /** @param {Marker} marker */
  function compose(marker) {
    const content = copyOf(templateOf(marker.dataset.opens) ?? new DocumentFragment());
    joinWarnings(content);
    const failure = content.querySelector('[data-warning="failed"] b')?.textContent ?? "";
    const own = content.querySelector(".ap-step:not([data-kind])");
    const parts = [...content.querySelectorAll(`[data-chain], .ap-versus, ${REVIEWS}`)].filter(
      (part) => !part.parentElement?.closest(".ap-history"),
    );
    const lead = make("div", "ap-card__lead");
    const start = own ?? parts[0];
    if (start) start.before(lead);
    else content.append(lead);

    const steps = fold("data-steps", anchorpressText["card.steps"], [
      ...(own ? [own] : []),
      ...parts,
    ]);
    /** @type {HTMLElement[]} */
    const chains = [];
    const rivals = [];
    for (const slot of steps.querySelectorAll("[data-chain]")) {
      slot.append(chainOf(slot.dataset.chain));
      const heading = slot.previousElementSibling;
      if (heading?.matches(".ap-versus")) rivals.push(otherSide(heading, slot));
      else chains.push(slot);
    }

    const pieces = evidenceIn(chains).filter(hasWords);
    const evidence = make("div", "ap-card__evidence");
    for (const step of pieces) {
      const piece = pieceFrom(step, failure.replace(/:$/, ""));
      piece.setAttribute("data-from", step.closest("[data-chain]")?.dataset.chain ?? "");
      evidence.append(piece);
    }
    remove(evidence, WARNED);
    const checks = [".ap-checked", ".ap-caveat"].flatMap((line) => [
      ...content.querySelectorAll(line),
    ]);
    const claims = chains.flatMap((chain) => claimOf(chain, chains.length > 1));
    const standing = make("div", "ap-card__standing", ...claims);
    if (checks.length) standing.append(make("div", "ap-card__checks", ...checks));
    lead.append(evidence, ...(own ? remarksOf(own) : []), standing, ...rivals);
    if (own || parts.length) lead.append(steps);
    // An override may write steps in which no evidence can be told apart.
    steps.open = chains.some((chain) => !chain.querySelector(".ap-step[data-kind]"));
    if (!steps.open) for (const part of [steps, ...rivals]) unmark(part);
    return content;
  }

  Object.assign(anchorpressCards, { compose, fold });
})();
