// The tiles on the page. The grid is one stop for Tab; the arrow keys move within it.

import { element, find, findAll, setAttribute } from "../ui/dom.js";
import { glide } from "../ui/motion.js";

const grid = find("#grid");
const COLUMNS = 4;

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

/** @type {Map<string, HTMLElement>} */
let buttons = new Map();

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const RULER_FONT = `100px ${getComputedStyle(grid).fontFamily}`;

/** Tiles are measured in their own face. If it fails to load, its fallback is measured instead. */
export const faceReady = document.fonts.load(RULER_FONT).catch(() => []);

/** Gives the style sheet a label's size in ems, from which it works out the largest type that fits. @param {string} tile */
function label(tile) {
  const words = tile.split(" ");
  const widest = Math.max(...words.map((word) => ruler.measureText(word).width));
  const made = element("span", {}, tile);
  made.style.setProperty("--width", `${Math.max(widest, ruler.measureText(tile).width / 2.2) / 100}`);
  // A hyphen is no place to break a word.
  made.classList.toggle("whole", words.length === 1);
  return made;
}

/** @param {string[]} tiles @param {(tile: string) => void} toggle */
export function makeTiles(tiles, toggle) {
  ruler.font = RULER_FONT;
  buttons = new Map(
    tiles.map((tile) => {
      const button = element("button", { class: "tile", type: "button", tabindex: "-1" }, label(tile));
      button.addEventListener("click", () => toggle(tile));
      return [tile, button];
    }),
  );
  grid.replaceChildren();
}

/** @param {string[]} tiles */
export function buttonsOf(tiles) {
  return tiles.flatMap((tile) => buttons.get(tile) ?? []);
}

/** @param {string[]} selected @param {Map<string, string>} pencil */
export function markTiles(selected, pencil) {
  for (const [tile, button] of buttons) {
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
export function layTiles(order, alongside = () => {}) {
  const before = findAll(".tile", grid);
  const after = buttonsOf(order);
  const hadFocus = grid.contains(document.activeElement);
  glide(before, () => {
    alongside();
    if (after.length !== before.length || after.some((button, place) => button !== before[place])) {
      grid.replaceChildren(...after);
    }
  });
  grid.hidden = after.length === 0;
  if (after.length && !after.some((button) => button.tabIndex === 0)) after[0].tabIndex = 0;
  if (hadFocus) focusGrid();
}

export function focusGrid() {
  findAll('.tile[tabindex="0"]', grid)[0]?.focus({ preventScroll: true });
}

/** The tile that has the focus. */
export function focusedTile() {
  return [...buttons].find(([, button]) => button === document.activeElement)?.[0];
}

grid.addEventListener("focusin", ({ target }) => {
  for (const button of buttons.values()) button.tabIndex = button === target ? 0 : -1;
});

grid.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const laid = findAll(".tile", grid);
  const place = laid.indexOf(/** @type {HTMLElement} */ (event.target));
  const next = { Home: 0, End: laid.length - 1 }[event.key] ?? place + STEPS[event.key];
  if (Number.isNaN(next)) return;
  event.preventDefault();
  laid[next]?.focus();
});
