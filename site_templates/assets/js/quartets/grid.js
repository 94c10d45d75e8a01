// The tiles on the page. The grid is one stop for Tab; the arrow keys move within it.

import { element, findAll, setAttribute } from "../ui/dom.js";
import { glide } from "../ui/motion.js";

const COLUMNS = 4;

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

export class Grid {
  #frame;
  #font;
  #ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#font = `100px ${getComputedStyle(frame).fontFamily}`;
    /** Tiles are measured in their own face. If it fails to load, its fallback is measured instead. */
    this.faceReady = document.fonts.load(this.#font).catch(() => []);
    frame.addEventListener("focusin", ({ target }) => {
      for (const button of this.#buttons.values()) button.tabIndex = button === target ? 0 : -1;
    });
    frame.addEventListener("keydown", (event) => this.#steer(event));
  }

  /** @param {string[]} tiles @param {(tile: string) => void} toggle */
  makeTiles(tiles, toggle) {
    this.#ruler.font = this.#font;
    this.#buttons = new Map(
      tiles.map((tile) => {
        const button = element(
          "button",
          { class: "tile", type: "button", tabindex: "-1" },
          this.#label(tile),
        );
        button.addEventListener("click", () => toggle(tile));
        return [tile, button];
      }),
    );
    this.#frame.replaceChildren();
  }

  /** @param {string[]} tiles */
  buttonsOf(tiles) {
    return tiles.flatMap((tile) => this.#buttons.get(tile) ?? []);
  }

  /** @param {string[]} selected @param {Map<string, string>} pencil */
  mark(selected, pencil) {
    for (const [tile, button] of this.#buttons) {
      const level = pencil.get(tile);
      setAttribute(button, "aria-pressed", `${selected.includes(tile)}`);
      setAttribute(button, "data-level", level);
      setAttribute(button, "aria-description", level && `pencilled ${level}`);
    }
  }

  /**
   * Lays out `order`. Focus that was in the grid stays there.
   * @param {string[]} order
   * @param {() => void} alongside any other change that moves the grid, so that the tiles glide through both
   */
  lay(order, alongside = () => {}) {
    const before = findAll(".tile", this.#frame);
    const after = this.buttonsOf(order);
    const hadFocus = this.#frame.contains(document.activeElement);
    glide(before, () => {
      alongside();
      if (after.length !== before.length || after.some((button, place) => button !== before[place])) {
        this.#frame.replaceChildren(...after);
      }
    });
    this.#frame.hidden = after.length === 0;
    if (after.length && !after.some((button) => button.tabIndex === 0)) after[0].tabIndex = 0;
    if (hadFocus) this.focus();
  }

  focus() {
    findAll('.tile[tabindex="0"]', this.#frame)[0]?.focus({ preventScroll: true });
  }

  /** The tile that has the focus. */
  focusedTile() {
    return [...this.#buttons].find(([, button]) => button === document.activeElement)?.[0];
  }

  /** Gives the style sheet a label's size in ems, from which it works out the largest type that fits. @param {string} tile */
  #label(tile) {
    const words = tile.split(" ");
    const widest = Math.max(...words.map((word) => this.#ruler.measureText(word).width));
    const made = element("span", {}, tile);
    made.style.setProperty("--width", `${Math.max(widest, this.#ruler.measureText(tile).width / 2.2) / 100}`);
    // A hyphen is no place to break a word.
    made.classList.toggle("whole", words.length === 1);
    return made;
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const laid = findAll(".tile", this.#frame);
    const place = laid.indexOf(/** @type {HTMLElement} */ (event.target));
    const next = { Home: 0, End: laid.length - 1 }[event.key] ?? place + STEPS[event.key];
    if (Number.isNaN(next)) return;
    event.preventDefault();
    laid[next]?.focus();
  }
}
