import { build, root } from "../site.js";

/**
 * Installs the worker that keeps the site for offline play. A page left open across a deploy reloads
 * when the player next comes back to it, unless they are in the middle of something.
 * @param {() => boolean} isBusy
 */
export function stayInstalled(isBusy) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  let isOutdated = false;
  workers.onmessage = ({ data }) => {
    if (data?.scope === root.href) isOutdated = data.build !== build;
  };

  // Without a worker the site still plays online, so a failure here is nobody's concern.
  const register = () => workers.register(new URL("sw.js", root)).catch(() => null);
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  addEventListener("load", () => whenIdle(() => register()));

  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return;
    if (isOutdated && !isBusy()) location.reload();
    else (await register())?.update().catch(() => {});
  });
}
