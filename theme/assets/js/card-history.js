// Keeps a pinned card in the page's entry of the browser's history, so that Back returns to it even
// where the browser has not kept the page.
(() => {
  "use strict";

  const { markers } = anchorpressCards;

  /** @param {CardState | null} card @param {string} [hash] */
  function store(card, hash) {
    try {
      history.replaceState({ ...history.state, card }, "", hash);
    } catch {
      // Safari limits how often a page may do this, and a held key gets there.
    }
  }

  /** `null` says that the reader has closed it. @param {Marker | null} marker */
  function remember(marker) {
    store(marker && { marker: markers.indexOf(marker), id: marker.id });
  }

  /** Before a link in the card leaves the page. @param {HTMLElement} card @param {Marker} marker @param {Element} link */
  function rememberLeaving(card, marker, link) {
    const linkTo = link.getAttribute("href") ?? "";
    const leaving = {
      linkTo,
      inSteps: Boolean(link.closest("[data-steps]")),
      open: [...card.querySelectorAll("details")].map((fold) => fold.open),
    };
    const state = { marker: markers.indexOf(marker), id: marker.id, leaving };
    store(state, marker.id ? `#${marker.id}` : undefined);
  }

  /** Undefined if this entry has not had a card. */
  function recall() {
    /** @type {CardState | null | undefined} */
    const state = history.state?.card;
    if (!state) return state;
    // The page may have been built again since.
    const marker = state.id ? anchorpressCards.markerNamed(`#${state.id}`) : markers[state.marker];
    return marker ? { marker, leaving: state.leaving } : null;
  }

  /** Opens the folds as they were, and gives the link its focus back. @param {HTMLElement} card @param {Leaving} leaving */
  function returnTo(card, { linkTo, inSteps, open }) {
    for (const [number, fold] of [...card.querySelectorAll("details")].entries()) {
      fold.open = open[number] ?? fold.open;
    }
    const link = [...card.querySelectorAll("a")].find(
      (each) =>
        each.getAttribute("href") === linkTo && Boolean(each.closest("[data-steps]")) === inSteps,
    );
    for (let fold = link?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
      fold.open = true;
    }
    (link ?? card).focus({ preventScroll: true });
    const body = card.querySelector(".ap-card__body");
    if (link && body.contains(link)) anchorpressCards.scrollWithin(body, link);
  }

  Object.assign(anchorpressCards, { recall, remember, rememberLeaving, returnTo });
})();
