// Follows a link from an earlier edition to its sentence, and says what has become of that.
(() => {
  const box = document.querySelector(".ap-old-links");
  if (!box) return;
  const SENTENCE_ID = /^(?:was_)?(?:c-|s_)/;
  /** The fragment that a notice has led to, and that therefore keeps it open. */
  let followed = "";

  // With these, `:target` would keep a notice open that has been closed.
  for (const anchor of box.querySelectorAll("[id]")) anchor.remove();

  /** @param {Element | null} notice */
  const show = (notice) => {
    for (const each of box.children) each.toggleAttribute("data-shown", each === notice);
  };

  const fragment = () => {
    try {
      return decodeURIComponent(location.hash.slice(1));
    } catch {
      return location.hash.slice(1);
    }
  };

  /** @param {Element} notice */
  const follow = (notice) => {
    show(notice);
    const link = notice.querySelector("[data-sentence-link]");
    if (link instanceof HTMLAnchorElement) {
      // A host may serve a page under another path, so only the fragment is set on this one.
      const isElsewhere = link.hash.startsWith("#was_");
      followed = link.hash;
      location.replace(isElsewhere ? link.href : link.hash || "#");
      if (!isElsewhere) document.querySelector(":target")?.scrollIntoView({ block: "center" });
    }
  };

  const arrive = () => {
    if (location.hash && location.hash === followed) return;
    followed = "";
    const id = fragment();
    const notice = id && box.querySelector(`[data-old-ids~="${CSS.escape(id)}"]`);
    const chapter = document.querySelector("[data-chapter-link]");
    if (notice) {
      follow(notice);
    } else if (chapter instanceof HTMLAnchorElement) {
      location.replace(chapter.href + location.hash);
    } else {
      const isUnknown = SENTENCE_ID.test(id) && !document.getElementById(id);
      show(isUnknown ? box.querySelector("[data-unknown]") : null);
    }
  };

  document.addEventListener("ap:card", ({ detail: { marker, card } }) => {
    const notice = box.querySelector("[data-shown]");
    if (notice && `#${marker.id}` === followed) {
      card.querySelector(".ap-card__body")?.prepend(notice.cloneNode(true));
    }
  });
  box.querySelector("[data-close]")?.addEventListener("click", () => show(null));
  addEventListener("hashchange", arrive);
  arrive();
})();
