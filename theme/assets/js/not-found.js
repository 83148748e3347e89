// Without the `url` setting, 404.html takes the site to be at its host's root. Where this script
// was found shows where the site really is, and the page's addresses are corrected to that.
(() => {
  "use strict";

  const page = document.documentElement;
  // Above the host's root, every further "../" leads to this file again.
  if (page.hasAttribute("data-rooted")) return;
  page.setAttribute("data-rooted", "");

  const root = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  if (root.pathname === "/") return;

  for (const element of document.querySelectorAll('[href^="/"], [src^="/"]')) {
    const name = element.hasAttribute("href") ? "href" : "src";
    const address = new URL(`.${element.getAttribute(name)}`, root).href;
    if (element instanceof HTMLScriptElement) {
      // A script element is loaded only once. Without `async`, new ones keep their order.
      const script = Object.assign(document.createElement("script"), { src: address });
      script.async = false;
      element.replaceWith(script);
    } else {
      element.setAttribute(name, address);
    }
  }
})();
