// The table where either game is played: it opens the right game, saves each move, and follows
// the address, the calendar and the player's other tabs.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Sitting } from "./sittings.js" */

import { addDays, today } from "../dates.js";
import { DATED, Saves } from "../history/saves.js";
import { askToKeep, shelf } from "../site.js";
import { announce } from "../ui/announce.js";
import { find, onClick, openDialog } from "../ui/dom.js";
import { onHistoryChange, onNewDay, startPage } from "../ui/page.js";
import { introduce, showStatistics } from "./dialogs.js";
import { keepingFocus, showLoading, showNotice, showSitting, showUnavailable } from "./frame.js";
import { route } from "./links.js";
import { showResult } from "./result.js";
import { datedSitting, practiceSitting, sharedSitting, Unavailable } from "./sittings.js";

/**
 * What a game brings to the table besides its rules.
 * @template {AnyGame} G
 * @typedef {object} View
 * @property {() => Promise<unknown>} prepare loads whatever any game needs
 * @property {() => Promise<G["puzzle"]>} deal makes a practice puzzle
 * @property {(game: G) => void} open draws a game from scratch
 * @property {(game: G) => void} update draws the same game, further on
 * @property {(game: G) => {headline: string, detail: string}} verdict
 * @property {(game: G) => Node[] | Promise<Node[]>} review rejects if its code cannot be loaded
 */

/** @template {AnyGame} G */
export class Table {
  #rules;
  #saves;
  #view;
  /** @type {Sitting<G> | null} */
  #sitting = null;
  /** Counts requests to open a game, so that a slow one cannot overtake a later one. */
  #requests = 0;

  /**
   * @param {Rules<G>} rules
   * @param {(move: (change: (game: G) => G) => void) => View<G>} makeView
   */
  constructor(rules, makeView) {
    this.#rules = rules;
    this.#saves = new Saves(shelf, rules);
    this.#view = makeView((change) => this.#move(change));
  }

  start() {
    startPage(() => this.#isUnderWay(this.#sitting?.game));
    introduce(this.#rules);
    onClick("#open-statistics", () => showStatistics(this.#saves));
    onClick("[data-new-game]", () => this.#askForPractice());
    find("#give-up-game").addEventListener("click", () => this.#go("#practice", { afresh: true }));
    onClick("[data-today]", () => this.#go(""));
    addEventListener("hashchange", () => this.#open());
    onHistoryChange(() => this.#catchUp());
    onNewDay((wasAway) => this.#greetNewDay(wasAway));
    this.#open();
  }

  /** A practice game with guesses is given up only on the player's word. From any other game, it is resumed. */
  #askForPractice() {
    const game = this.#sitting?.kind === "practice" ? this.#sitting.game : null;
    if (game?.guesses.length && !this.#isOver(game)) openDialog("#give-up");
    else this.#go("#practice", { afresh: game !== null });
  }

  /** @param {string} fragment */
  #go(fragment, { afresh = false } = {}) {
    const address = location.pathname + location.search + fragment;
    history[fragment === location.hash ? "replaceState" : "pushState"](null, "", address);
    this.#open(afresh);
  }

  /** Opens the game that the address names. `afresh` gives up a practice game under way. */
  async #open(afresh = false) {
    const request = ++this.#requests;
    this.#sitting = null;
    showLoading();
    try {
      const [sitting] = await Promise.all([this.#find(afresh), this.#view.prepare()]);
      if (request === this.#requests) this.#seat(sitting);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      if (request === this.#requests) showUnavailable(error);
    }
  }

  /** @param {boolean} afresh @returns {Promise<Sitting<G>>} */
  async #find(afresh) {
    const wanted = route(location.hash);
    if (wanted.to === "shared") return sharedSitting(this.#saves, wanted.code);
    if (wanted.to === "day") return datedSitting(this.#saves, wanted.date);
    // After a reload, the tab goes on with what it showed: a finished practice game, or last night's daily.
    const { kind, slot } = history.state ?? {};
    if (wanted.to === "practice") {
      const keep = (/** @type {G} */ game) => !afresh && (kind === "practice" || !this.#isOver(game));
      return practiceSitting(this.#saves, this.#view.deal, keep);
    }
    const resumes = kind === "daily" && slot < today() && this.#isUnderWay(this.#saves.load(slot)?.game);
    return datedSitting(this.#saves, resumes ? slot : today());
  }

  /** @param {Sitting<G>} sitting */
  #seat(sitting) {
    this.#sitting = sitting;
    history.replaceState({ kind: sitting.kind, slot: sitting.slot }, "");
    announce({});
    keepingFocus(() => {
      showSitting(this.#rules, sitting);
      this.#drawSurroundings(sitting);
      this.#view.open(sitting.game);
    });
  }

  /** @param {(game: G) => G} change */
  #move(change) {
    this.#catchUp();
    const sitting = this.#sitting;
    if (!sitting) return;
    const game = change(sitting.game);
    if (game === sitting.game) return;
    this.#saves.store(sitting.slot, { kind: sitting.kind, savedAt: Date.now(), game });
    this.#advance({ ...sitting, game });
    // Some browsers ask the player, so wait until there is a result worth keeping.
    if (sitting.kind === "daily" && this.#isOver(game)) askToKeep();
  }

  /** Takes in what another tab, or an import, has saved in this game's slot. */
  #catchUp() {
    const sitting = this.#sitting;
    const save = sitting && this.#saves.load(sitting.slot);
    if (!save || isSame(save.game, sitting.game)) return;
    const latest = { kind: save.kind, slot: sitting.slot, game: save.game };
    if (isSame(save.game.puzzle, sitting.game.puzzle)) this.#advance(latest);
    else this.#seat(latest);
  }

  /** @param {Sitting<G>} sitting */
  #advance(sitting) {
    this.#sitting = sitting;
    keepingFocus(() => {
      this.#drawSurroundings(sitting);
      this.#view.update(sitting.game);
    });
  }

  /** A puzzle is never swapped while the player is looking at it. @param {boolean} wasAway */
  #greetNewDay(wasAway) {
    const sitting = this.#sitting;
    const givesWay = !sitting || (wasAway && !this.#isUnderWay(sitting.game));
    if (givesWay && route(location.hash).to === "today") this.#go("");
    else if (sitting) this.#drawSurroundings(sitting);
    else this.#open();
  }

  /** @param {Sitting<G>} sitting */
  #drawSurroundings(sitting) {
    showResult(this.#saves, sitting, this.#view);
    showNotice(this.#notice(sitting));
  }

  /** @param {Sitting<G>} sitting */
  #notice({ kind, slot, game }) {
    if (!this.#isOver(game)) {
      if (kind === "daily" && slot < today()) return "overtaken";
      if (game.guesses.length > 0) return null;
      if (DATED.some((dated) => slot in this.#saves.results(dated))) return "replay";
    }
    return slot === today() && this.#saves.isUnfinished(addDays(slot, -1)) ? "unfinished" : null;
  }

  /** @param {G} game */
  #isOver(game) {
    return this.#rules.result(game) !== null;
  }

  /** @param {G | undefined} game */
  #isUnderWay(game) {
    return game !== undefined && !isSame(game, this.#rules.begin(game.puzzle)) && !this.#isOver(game);
  }
}

/** @param {unknown} one @param {unknown} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
