// Adds the parts of Material's frame that are of no use without scripts, so that no page need hold
// them: the switch for the colour scheme, and what Material's own script expects to find.
(() => {
  "use strict";

  const header = document.querySelector(".md-header__inner");
  if (!header) return;
  const root = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  // Each has the text of the switch to the next.
  const SCHEMES = [
    ["(prefers-color-scheme)", "default", "palette.light"],
    ["(prefers-color-scheme: light)", "default", "palette.dark"],
    ["(prefers-color-scheme: dark)", "slate", "palette.auto"],
  ];

  /** @param {Element} parent @param {string} tag @param {Record<string, string>} attributes */
  function add(parent, tag, attributes) {
    const element = parent.appendChild(document.createElement(tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  }

  const form = add(header, "form", { class: "md-header__option", "data-md-component": "palette" });
  for (const [number, [media, scheme, key]] of SCHEMES.entries()) {
    add(form, "input", {
      class: "md-option",
      type: "radio",
      name: "__palette",
      id: `__palette_${number}`,
      "aria-label": anchorpressText[key],
      "data-md-color-media": media,
      "data-md-color-scheme": scheme,
      "data-md-color-primary": "custom",
      "data-md-color-accent": "custom",
    });
    add(form, "label", {
      class: "md-header__button md-icon",
      title: anchorpressText[key],
      for: `__palette_${(number + 1) % SCHEMES.length}`,
      hidden: "",
    });
  }

  const { body } = document;
  add(body, "input", { class: "md-toggle", type: "checkbox", "data-md-toggle": "search" });
  const dialog = add(body, "div", { class: "md-dialog", "data-md-component": "dialog" });
  add(dialog, "div", { class: "md-dialog__inner md-typeset" });
  // The features that would need Material's translations or its search worker are all off.
  const settings = add(body, "script", { id: "__config", type: "application/json" });
  settings.textContent = JSON.stringify({ base: root.href, features: [] });
})();
