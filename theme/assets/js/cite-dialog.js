// Makes the controls "Cite" and "Query this", and the dialog from which a citation is copied.
(() => {
  "use strict";

  const { say, citationOf, linkTo, mailAbout } = anchorpressCiting;

  /** @type {Citing["make"]} */
  function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  }

  /** @type {Citing["button"]} */
  function button(key, action, sign) {
    const element = sign
      ? make("button", { type: "button", "aria-label": say(key), title: say(key) }, sign)
      : make("button", { type: "button" }, say(key));
    element.addEventListener("click", action);
    return element;
  }

  // A page that is not on HTTPS has no clipboard API, and a browser may refuse it on any page.
  /** @param {HTMLElement} shown */
  async function copy(shown) {
    try {
      await navigator.clipboard.writeText(shown.textContent);
      return true;
    } catch {
      getSelection()?.selectAllChildren(shown);
      /** @param {ClipboardEvent} event */
      shown.oncopy = (event) => {
        event.clipboardData?.setData("text/plain", shown.textContent);
        event.preventDefault();
      };
      const copied = document.execCommand("copy");
      shown.oncopy = null;
      return copied;
    }
  }

  /** @param {CitedSentence} sentence */
  function openDialog(sentence) {
    const { address, caution } = linkTo(sentence);
    const citation = make("p", { "data-citation": "" }, citationOf(sentence));
    const link = make("p", { "data-link": "" }, address);
    const outcome = make("span", { role: "status" });
    /** @param {string} key @param {HTMLElement} shown */
    const copier = (key, shown) =>
      button(key, async () => {
        outcome.textContent = "";
        outcome.textContent = say((await copy(shown)) ? `${key}.done` : "cite.copy.failed");
      });
    const copyCitation = copier("cite.copy", citation);
    const dialog = make(
      "dialog",
      { class: "ap-cite md-typeset", "aria-labelledby": "cite_title" },
      make(
        "div",
        { lang: say("cite.language") },
        make("h2", { id: "cite_title" }, say("cite.title")),
        citation,
        link,
        caution && make("p", { class: "ap-cite__caution" }, caution),
        make("p", { class: "ap-cite__buttons" }, copyCitation, copier("cite.link", link), outcome),
        button("card.close", () => dialog.close(), "×"),
      ),
    );
    // A card or the bar stays as it is behind the dialog, so that the focus can return there.
    for (const type of ["click", "focusin", "keydown", "pointerover"]) {
      dialog.addEventListener(type, (event) => event.stopPropagation());
    }
    dialog.addEventListener("pointerdown", ({ target }) => {
      // Only the backdrop is the dialog itself. A selection that ends there does not close it.
      dialog.onclick = target === dialog ? () => dialog.close() : null;
    });
    dialog.addEventListener("close", () => dialog.remove());
    copyCitation.autofocus = true;
    document.body.append(dialog);
    dialog.showModal();
  }

  /** @type {Citing["controlsFor"]} */
  function controlsFor(sentence) {
    const cite = button("cite.action", () => openDialog(sentence));
    cite.setAttribute("aria-haspopup", "dialog");
    const { contact } = anchorpressEdition;
    if (!contact) return [cite];
    const title = say("cite.query.title", { contact });
    return [cite, make("a", { href: mailAbout(sentence), title }, say("cite.query"))];
  }

  Object.assign(anchorpressCiting, { make, button, controlsFor });
})();
