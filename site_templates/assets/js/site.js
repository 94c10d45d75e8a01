// What this page knows of the site that it belongs to.

import { SiteStorage } from "./history/storage.js";

const baked = document.documentElement.dataset;

export const root = new URL(baked.root ?? "./", location.href);
export const title = baked.title ?? "";
export const build = baked.build ?? "";

/** The first and last date of each daily's puzzles. @type {Record<string, [string, string] | undefined>} */
export const spans = JSON.parse(baked.spans ?? "{}");

export const storage = new SiteStorage(() => localStorage, `fourfold:${root.pathname}:`);

/** What this tab alone remembers, through a reload. */
export const tabStorage = new SiteStorage(() => sessionStorage, `fourfold:${root.pathname}:`);

/** Asks the browser not to clear the storage when it runs short of space. */
export function askToKeep() {
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * The JSON at `path`, or null. The caller checks its shape: some hosts answer anything with 200.
 * @param {string} path
 * @returns {Promise<unknown>}
 */
export async function fetchData(path) {
  try {
    const response = await fetch(new URL(`data/${path}`, root), { cache: "no-cache" });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
