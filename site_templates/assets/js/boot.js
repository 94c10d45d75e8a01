// A classic script that runs before the first paint, and from disk too, where modules do not load.
(() => {
  const page = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const key = `fourfold:${new URL(page.dataset.root ?? "./", location.href).pathname}:preferences`;
  let chosen = { theme: "auto", shapes: false };

  /** Does the browser darken even what asks to stay light? Then its own text colour is white. */
  function isDarkened() {
    const probe = page.appendChild(document.createElement("i"));
    Object.assign(probe.style, { colorScheme: "only light", color: "CanvasText" });
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color === "rgb(255, 255, 255)" && !matchMedia("(forced-colors: active)").matches;
  }

  function apply() {
    const darkened = isDarkened();
    const dark = darkened || chosen.theme === "dark" || (chosen.theme !== "light" && systemDark.matches);
    page.classList.toggle("repainted", darkened);
    page.classList.toggle("dark", dark);
    page.classList.toggle("shapes", chosen.shapes === true);
    const bar = document.querySelector('[name="theme-color"]');
    bar?.setAttribute("content", bar.getAttribute(dark ? "data-dark" : "data-light") ?? "");
  }

  try {
    chosen = { ...chosen, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    // history/storage.js meets the same fault and deals with it.
  }
  apply();
  systemDark.addEventListener("change", apply);
  addEventListener("preferences", (event) => {
    chosen = /** @type {CustomEvent} */ (event).detail;
    apply();
  });

  // Without this class the page shows its notice about what it needs, in place of a dead game.
  page.classList.toggle("scripted", location.protocol !== "file:");
  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof HTMLScriptElement && target.id === "entry") page.classList.remove("scripted");
    },
    true,
  );
})();
