// What a screen reader is told as a board is made: only what is new, and only once the typing has stopped.

/** Milliseconds of quiet before anything is said. */
const QUIET = 1200;

export class Voice {
  #region;
  /** The remarks that the listener has already. @type {string[]} */
  #heard = [];
  /** @type {string[]} */
  #standing = [];
  #hasBegun = false;
  #timer = 0;

  /** @param {HTMLElement} region a live one */
  constructor(region) {
    this.#region = region;
  }

  /** Answers a button, at once. @param {string} text */
  say(text) {
    this.#region.textContent = text;
  }

  /** Takes all that the page now remarks on. A draft that has only been opened is not read out. @param {string[]} remarks */
  follow(remarks) {
    this.#standing = remarks;
    if (this.#hasBegun) this.wait();
    else this.#heard = remarks;
  }

  /** The board is changing, so the quiet starts again. */
  wait() {
    this.#hasBegun = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const news = this.#standing.filter((remark) => !this.#heard.includes(remark));
      this.#heard = this.#standing;
      if (news.length) this.say(news.join(" "));
    }, QUIET);
  }
}
