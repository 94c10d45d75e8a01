/** @import { Draft, View } from "../play/controller.js" */
/** @import { Game } from "./rules.js" */

import { shuffled } from "../chance.js";
import { counted } from "../phrases.js";
import { announce } from "../ui/announce.js";
import { find, findAll, isDialogOpen, onClick } from "../ui/dom.js";
import { hop, shake, unfold } from "../ui/motion.js";
import { DOUBLE_TAP } from "../ui/page.js";
import { dealFreeBoard, remember } from "./free-play.js";
import { Grid } from "./grid.js";
import { linkToMaker } from "./maker-links.js";
import {
  GROUP_SIZE,
  isRepeat,
  judge,
  LEVELS,
  looseTiles,
  mistakes,
  openingOrder,
  pencilIn,
  result,
  submit,
} from "./rules.js";
import { drawGroups, drawMistakes, drawRecap, report, verdict } from "./score.js";

/**
 * @param {(change: (game: Game) => Game) => void} move
 * @param {{id: string}} daily
 * @param {(draft: Draft) => void} keep
 * @returns {View<Game>}
 */
export function makeView(move, daily, keep) {
  const grid = new Grid(find("#grid"));
  /** @type {Game} */
  let game;
  /** The tiles still in the grid, as they lie. @type {string[]} */
  let order = [];
  /** @type {string[]} */
  let selected = [];
  /** The pencil that made the selection, until the player changes it by hand. @type {string | null} */
  let selectedBy = null;
  /** When the last guess was made, until the selection changes. */
  let guessedAt = -Infinity;
  let isShared = false;
  /** Has there been a wrong guess since the latest hint? A save does not say. */
  let isMistakeNewer = false;

  /** @param {string[]} tiles @param {string | null} pencil */
  function select(tiles, pencil = null) {
    selected = tiles;
    selectedBy = pencil;
    guessedAt = -Infinity;
    keep({ order, selected, selectedBy });
    grid.mark(selected, new Map(game.pencil));
    find("#deselect").setAttribute("aria-disabled", `${selected.length === 0}`);
    find("#submit").setAttribute("aria-disabled", `${selected.length < GROUP_SIZE}`);
  }

  /** @param {string} tile */
  function toggle(tile) {
    if (selected.includes(tile)) select(selected.filter((other) => other !== tile));
    else if (selected.length < GROUP_SIZE) select([...selected, tile]);
    else announce({ shown: "Four at a time" });
  }

  function guess() {
    if (performance.now() - guessedAt < DOUBLE_TAP) return;
    if (selected.length < GROUP_SIZE) return announce({ shown: "Pick four words first" });
    if (isRepeat(game, selected)) return announce({ shown: "Already guessed" });
    move((latest) => submit(latest, selected));
    guessedAt = performance.now();
  }

  /** @param {string[]} tiles @param {string} level */
  function mark(tiles, level) {
    move((latest) => pencilIn(latest, tiles, level));
    const verb = new Map(game.pencil).has(tiles[0]) ? `pencilled ${level}` : "rubbed out";
    announce({ spoken: `${counted(tiles.length, "word")} ${verb}.` });
  }

  /**
   * A pencil marks the tiles picked by hand. Otherwise it selects its own, and a second tap lets them go.
   * @param {string} level
   */
  function usePencil(level) {
    if (selected.length && (selectedBy ?? level) === level) {
      if (selectedBy) announce({ spoken: "Deselected." });
      else mark(selected, level);
      return select([]);
    }
    const marks = new Map(game.pencil);
    const own = order.filter((tile) => marks.get(tile) === level);
    select(own.slice(0, GROUP_SIZE), level);
    if (own.length === 0) return announce({ shown: "Pick words, then a colour" });
    announce({
      shown: own.length > GROUP_SIZE ? `${own.length} are ${level}: four picked` : undefined,
      spoken: `Selected ${selected.join(", ")}.`,
    });
  }

  /** @param {Game} next */
  function draw(next) {
    game = next;
    const loose = result(game) === null ? looseTiles(game) : [];
    order = order.filter((tile) => loose.includes(tile));
    grid.lay(order, () => drawGroups(game));
    drawMistakes(game);
    drawRecap(game);
    // The dialog still has the hints if their list does not load.
    if (game.hints?.length || document.getElementById("hints-given"))
      import("./hints.js").then(({ listHints }) => listHints(game, isMistakeNewer)).catch(() => {});
    const stillLoose = selected.filter((tile) => loose.includes(tile));
    select(stillLoose, selectedBy);
  }

  /** @param {number} bandsBefore */
  function answerGuess(bandsBefore) {
    const tiles = game.guesses[game.guesses.length - 1];
    const bands = findAll("#groups .group");
    for (const [index, band] of bands.slice(bandsBefore).entries()) unfold(band, index * 220);
    if (typeof result(game) === "number")
      for (const [index, band] of bands.entries()) hop(band, 320 + index * 90);
    if (judge(game.puzzle, tiles) !== "right") grid.buttonsOf(tiles).forEach(shake);
    else if (document.activeElement === find("#submit")) grid.focus();
    announce(report(game));
  }

  onClick("#submit", guess);
  onClick("#deselect", () => select([]));
  onClick("#shuffle", () => {
    order = shuffled(order, Math.random);
    grid.lay(order);
    select(selected, selectedBy);
    announce({ spoken: "Shuffled." });
  });
  onClick("[data-pencil]", (pencil) => usePencil(pencil.dataset.pencil ?? ""));
  addEventListener("keydown", (event) => {
    if (isDialogOpen() || order.length === 0 || event.altKey) return;
    const hasModifier = event.ctrlKey || event.metaKey;
    const tile = grid.focusedTile();
    const level = LEVELS[Number(event.key) - 1];
    if (event.key === "Enter" && hasModifier && !(event.target instanceof HTMLAnchorElement)) {
      event.preventDefault();
      guess();
    } else if (tile && level && !hasModifier) {
      mark([tile], level);
    }
  });

  return {
    prepare: () => grid.faceReady,
    deal: dealFreeBoard,
    open(next, kind, draft) {
      isShared = kind === "shared";
      isMistakeNewer = false;
      linkToMaker(daily.id, isShared);
      remember(next.puzzle);
      const tiles = openingOrder(next.puzzle);
      const among = (/** @type {unknown} */ kept) =>
        Array.isArray(kept) ? kept.filter((tile) => tiles.includes(tile)) : [];
      order = [...new Set([...among(draft.order), ...tiles])];
      selected = among(draft.selected).slice(0, GROUP_SIZE);
      selectedBy = LEVELS.find((level) => level === draft.selectedBy) ?? null;
      grid.makeTiles(order, toggle);
      draw(next);
    },
    update(next) {
      const isNewGuess = next.guesses.length > game.guesses.length;
      const bandsBefore = findAll("#groups .group").length;
      if (mistakes(next).length > mistakes(game).length) isMistakeNewer = true;
      if (next.hints?.length !== game.hints?.length) isMistakeNewer = false;
      draw(next);
      if (isNewGuess) answerGuess(bandsBefore);
    },
    verdict,
    hints: async (game) => (await import("./hints.js")).hints(game),
    review: async (game) => (await import("./review.js")).review(game, isShared),
  };
}
