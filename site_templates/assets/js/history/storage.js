import { digest } from "../chance.js";
import { isRecord, parseJson } from "../json.js";

/** The version of every stored value. */
const FORMAT = 1;

/** One site's share of localStorage. What the browser refuses to store is kept until the page closes. */
export class SiteStorage {
  #browser;
  #prefix;
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** The text last found sound under each name, and its value. Years of results are slow to check. @type {Map<string, [string, any]>} */
  #checked = new Map();
  #refuse = () => {};
  #reportDamage = () => {};

  /** Settles the first time that the browser refuses. @type {Promise<void>} */
  refused = new Promise((resolve) => {
    this.#refuse = resolve;
  });

  /** Settles the first time that a damaged value is salvaged. @type {Promise<void>} */
  damaged = new Promise((resolve) => {
    this.#reportDamage = resolve;
  });

  /**
   * @param {() => Storage} browser a function, because merely touching localStorage can throw
   * @param {string} prefix
   */
  constructor(browser, prefix) {
    this.#browser = browser;
    this.#prefix = prefix;
  }

  /**
   * The value under `name`, which must not be changed, or null. One of the wrong shape is set aside under another name.
   * @template T
   * @param {string} name
   * @param {(value: unknown) => value is T} isSound
   * @param {(text: string) => T & object} [salvage] makes what takes its place, from the damaged text
   * @returns {T | null}
   */
  read(name, isSound, salvage) {
    const text = this.#unsaved.get(name) ?? this.#attempt((browser) => browser.getItem(this.#prefix + name));
    if (text === null) return null;
    const [checkedText, checked] = this.#checked.get(name) ?? [];
    if (text === checkedText) return checked;
    const stored = parseJson(text);
    if (isRecord(stored)) {
      const { format, ...value } = stored;
      if (format === FORMAT && isSound(value)) {
        this.#checked.set(name, [text, value]);
        return value;
      }
    }
    this.#attempt((browser) => {
      browser.setItem(`${this.#prefix}set-aside:${name}:${digest(text)}`, text);
      browser.removeItem(this.#prefix + name);
    });
    if (!salvage) return null;
    const salvaged = salvage(text);
    this.write(name, salvaged);
    this.#reportDamage();
    return salvaged;
  }

  /** @param {string} name @param {object} value */
  write(name, value) {
    this.#put(name, JSON.stringify({ format: FORMAT, ...value }));
  }

  /** Offers the browser again whatever it has refused, and says whether it now holds everything. */
  flush() {
    for (const [name, text] of this.#unsaved) this.#put(name, text);
    return this.#unsaved.size === 0;
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    this.#attempt((browser) => browser.removeItem(this.#prefix + name));
  }

  /** What follows `start` in each name that begins with it. @param {string} start */
  list(start) {
    const keys = this.#attempt((browser) => Object.keys(browser)) ?? [];
    const names = new Set([...after(this.#prefix, keys), ...this.#unsaved.keys()]);
    return after(start, [...names]).sort();
  }

  /** @param {string} name @param {string} text */
  #put(name, text) {
    this.#unsaved.set(name, text);
    this.#attempt((browser) => {
      browser.setItem(this.#prefix + name, text);
      this.#unsaved.delete(name);
    });
  }

  /** @template T @param {(browser: Storage) => T} action */
  #attempt(action) {
    try {
      return action(this.#browser());
    } catch {
      this.#refuse();
      return null;
    }
  }
}

/** @param {string} start @param {string[]} texts */
function after(start, texts) {
  return texts.filter((text) => text.startsWith(start)).map((text) => text.slice(start.length));
}
