// The worker that keeps the site for offline play. The bake fills in BUILD and FILES.
//
// Assets are named by their content, so a stored one is always right. Pages and puzzles come from
// the network while it answers promptly, so that a new deploy shows at once, and else from the store.

const BUILD = "{{ build }}";
/** A week's puzzles are not stored: the file of their month answers for them. */
const WEEK = /^data\/week-\d\//;
const FILES = "{{ files }}".split(" ").filter((file) => !WEEK.test(file));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL(worker.registration.scope);
const PREFIX = `fourfold:${ROOT.pathname}:`;
const PATIENCE = 2000;
/** An empty entry that marks the build in use. The order of the caches does not, once a deploy is rolled back. */
const IN_USE = "?in-use";

/** @param {string} file */
const isPage = (file) => file.endsWith("/") || file.endsWith(".html");

/** Some hosts answer for a missing file with their home page. @param {string} file @param {Response} response */
function isGenuine(file, response) {
  return response.ok && (isPage(file) || !response.headers.get("Content-Type")?.includes("text/html"));
}

/** This build's copy of a file, past any cache in the browser or on the way. @param {string} file */
async function download(file) {
  const isAsset = file.startsWith("assets/");
  const response = await fetch(isAsset ? file : `${file}?build=${BUILD}`, {
    cache: isAsset ? "default" : "reload",
  });
  const body = await response.blob();
  if (!isGenuine(file, response)) throw new Error(`The host has no ${file}`);
  if (file.endsWith("/")) {
    const [, build = BUILD] = (await body.text()).match(/data-build="(\w+)"/) ?? [];
    if (build !== BUILD) throw new Error(`${file} is from another build`);
  }
  // A new response, because one that came through a redirect cannot answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** Stores the whole build or none of it. After a failure the browser tries again on the next visit. */
async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  await worker.skipWaiting();
}

/** Takes the mark from whichever of these builds has it, and names that one, or else the newest. @param {string[]} names */
async function retire(names) {
  const wasInUse = await Promise.all(names.map(async (name) => (await caches.open(name)).delete(IN_USE)));
  return names[wasInUse.lastIndexOf(true)] ?? names.at(-1);
}

/** The build last in use is kept, for pages of it that are still open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  const kept = await retire(older);
  await Promise.all(older.filter((name) => name !== kept).map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage({ scope: ROOT.href, build: BUILD });
  await (await caches.open(PREFIX + BUILD)).put(IN_USE, new Response());
}

/** @param {Request} request @param {string} file */
async function freshOrStored(request, file) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  const stored = await caches.match(file, { cacheName: PREFIX + BUILD, ignoreVary: true });
  if (!stored) return fresh;
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const response = await Promise.race([fresh, tooSlow]).catch(() => null);
  return response && (response.type === "opaqueredirect" || isGenuine(file, response)) ? response : stored;
}

/** The answer to a request for one of this site's files; null for anything else. @param {Request} request */
function answer(request) {
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(ROOT.href)) return null;
  const file = url.pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1") || "./";
  if (file.startsWith("assets/")) {
    return caches.match(request, { ignoreVary: true }).then((stored) => stored ?? fetch(request));
  }
  const stored = file.replace(WEEK, "data/");
  if (FILES.includes(stored)) return freshOrStored(request, stored);
  return FILES.includes(`${file}/`) ? Response.redirect(`${ROOT}${file}/${url.search}`) : null;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});
