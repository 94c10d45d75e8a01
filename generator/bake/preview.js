// `fourfold serve --today` puts this before a page's own scripts. It is never baked.
// It moves the page's clock to the date in the path, /preview/YYYY-MM-DD/, at the present time of day.
{
  const day = location.pathname.split("/")[2] ?? "";
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  const shift = new Date().setFullYear(year, month - 1, date) - Date.now();
  const realNow = Date.now;
  const now = () => realNow() + shift;

  globalThis.Date = new Proxy(Date, {
    construct: (real, parts) => Reflect.construct(real, parts.length > 0 ? parts : [now()]),
    get: (real, key) => (key === "now" ? now : Reflect.get(real, key)),
  });
  addEventListener("DOMContentLoaded", () => {
    document.title = `Preview of ${day} · ${document.title}`;
  });
}
