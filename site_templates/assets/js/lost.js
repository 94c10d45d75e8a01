// For 404.html, which cannot know where the site is. This script's own address tells it.
(() => {
  const page = document.documentElement;
  if (page.dataset.root) return;
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const root = new URL("../../../", here);
  page.dataset.root = root.href;

  function mendAddresses() {
    for (const link of document.querySelectorAll("[data-path]")) {
      const address = root.pathname + link.getAttribute("data-path");
      if (link.getAttribute("href") !== address) link.setAttribute("href", address);
    }
  }
  mendAddresses();
  addEventListener("DOMContentLoaded", mendAddresses);

  const boot = document.createElement("script");
  boot.src = new URL("boot.js", here).href;
  boot.setAttribute("blocking", "render");
  document.head.append(boot);
})();
