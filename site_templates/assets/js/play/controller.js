// Runs the page on which any game is played: it opens the right game, saves each move, and follows
// the address, the calendar and the player's other tabs.

/** @import { AnyGame, Rules } from "../games.js" */
/** @import { Session } from "./sessions.js" */

import { digest } from "../chance.js";
import { DATED, isDated, Saves } from "../history/saves.js";
import { stillCounting } from "../history/statistics.js";
import { isRecord, isSame } from "../json.js";
import { askToKeep, storage, tabStorage } from "../site.js";
import { announce, announceUnloaded } from "../ui/announce.js";
import { closeDialogs, find, findAll, onClick, openDialog } from "../ui/dom.js";
import { onHistoryChange, onNewDay, startPage } from "../ui/page.js";
import { addChoice } from "./choice.js";
import { currentDate } from "./dailies.js";
import { drawStatistics, introduce } from "./dialogs.js";
import { keepingFocus, offerDate, showLoading, showNotice, showSession, showUnavailable } from "./frame.js";
import { route } from "./links.js";
import { moved, onBoard } from "./overtime.js";
import { announceResult, currentStreak, showResult } from "./result.js";
import { datedSession, practiceSession, sharedSession, Unavailable } from "./sessions.js";

/** @typedef {import("../games.js").Draft} Draft */
/** @template {AnyGame} G @typedef {import("../games.js").View<G>} View */

/** @template {AnyGame} G */
export class GameController {
  #rules;
  #saves;
  #view;
  /** @type {Session<G> | null} */
  #session = null;
  /** Counts requests to open a game, so that a slow one cannot overtake a later one. */
  #requests = 0;

  /**
   * @param {Rules<G>} rules
   * @param {(move: (change: (game: G) => G) => void, rules: Rules<G>, keep: (draft: Draft) => void) => View<G>} makeView
   */
  constructor(rules, makeView) {
    this.#rules = rules;
    this.#saves = new Saves(storage, rules);
    this.#view = makeView(
      (change) => this.#move(change),
      rules,
      (draft) => this.#keep(draft),
    );
  }

  start() {
    // A site's own copy of an older template gives the body the daily's id, and the styles go by the game's.
    document.body.classList.add(this.#rules.game);
    startPage(() => this.#isUnderWay(this.#session?.game));
    introduce(this.#rules);
    onClick("#open-statistics", () => {
      drawStatistics(this.#saves);
      openDialog("#statistics");
    });
    addChoice(this.#rules, (change) => this.#move(change));
    onClick("#hint", () => this.#offerHints().catch(announceUnloaded));
    onClick("[data-new-game]", () => this.#askForPractice());
    find("#give-up-game").addEventListener("click", () => this.#go(location.hash, { afresh: true }));
    onClick("[data-today]", () => this.#go(""));
    addEventListener("hashchange", () => this.#open());
    onHistoryChange(() => this.#followHistory());
    onNewDay((wasAway) => this.#greetNewDay(wasAway));
    this.#open();
  }

  async #offerHints() {
    const { showHints } = await import("./hints.js");
    const session = this.#session;
    const { hints } = this.#view;
    if (!session || !hints) return;
    await showHints({
      game: () => onBoard((this.#session ?? session).game),
      hints,
      move: (change) => this.#move(change),
      isDaily: session.kind === "daily",
      hasStreak: currentStreak(this.#saves) > 0,
    });
  }

  /** A practice game under way is given up only on the player's word. From any other game, it is resumed. */
  #askForPractice() {
    const game = this.#session?.kind === "practice" ? this.#session.game : null;
    if (!game) this.#go("#practice");
    else if (this.#isUnderWay(game)) openDialog("#give-up");
    else this.#go(location.hash, { afresh: true });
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
    this.#session = null;
    showLoading();
    try {
      const [session] = await Promise.all([this.#find(afresh), this.#view.prepare()]);
      if (request === this.#requests) this.#seat(session);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      if (request === this.#requests) showUnavailable(error);
    }
  }

  /** @param {boolean} afresh @returns {Promise<Session<G>>} */
  async #find(afresh) {
    const wanted = route(location.hash);
    if (wanted.to === "shared") return sharedSession(this.#saves, wanted.code);
    if (wanted.to === "day") return datedSession(this.#saves, wanted.date);
    if (wanted.to === "practice") return practiceSession(this.#saves, wanted.mode, this.#view.deal, afresh);
    // After a reload, the tab goes on with last night's daily.
    const { kind, slot } = history.state ?? {};
    const current = currentDate(this.#rules);
    const resumes = kind === "daily" && slot < current && this.#isUnderWay(this.#saves.load(slot)?.game);
    return datedSession(this.#saves, resumes ? slot : current);
  }

  /** @param {Session<G>} session */
  #seat(session) {
    this.#session = session;
    // A link to the current puzzle becomes the plain address, which follows the calendar.
    const isCurrent = session.slot === currentDate(this.#rules) && route(location.hash).to === "day";
    const address = isCurrent ? location.pathname + location.search : null;
    history.replaceState({ kind: session.kind, slot: session.slot }, "", address);
    announce({});
    keepingFocus(() => {
      showSession(this.#rules, session);
      this.#drawSurroundings(session);
      const draft = tabStorage.read(draftName(session), isRecord) ?? {};
      this.#view.open(onBoard(session.game), session.kind, draft);
    });
  }

  /** @param {Draft} draft */
  #keep(draft) {
    if (this.#session) tabStorage.write(draftName(this.#session), draft);
  }

  /** @param {(game: G) => G} change */
  #move(change) {
    this.#catchUp();
    const session = this.#session;
    if (!session) return;
    const game = moved(this.#rules, session.game, change);
    if (game === session.game) return;
    const offset = new Date().getTimezoneOffset();
    const isWon = typeof this.#rules.result(game) === "number";
    const { kind } = session;
    const isNewWin = isWon && isDated(kind) && !(session.slot in this.#saves.results(kind));
    this.#saves.store(session.slot, { kind, savedAt: Date.now(), game, offset });
    this.#advance({ ...session, game });
    if (isNewWin) this.#noteEarned(kind, session.slot);
    // Some browsers ask the player, so wait until there is a result worth keeping.
    if (kind === "daily" && this.#isOver(game)) askToKeep();
  }

  /** The result can do without the note, so a failure to load it passes in silence. @param {"daily" | "archive"} kind @param {string} slot */
  #noteEarned(kind, slot) {
    import("./achievements.js")
      .then(({ noteEarned }) => noteEarned(this.#saves, { kind, slot }, () => this.#session?.slot === slot))
      .catch(() => {});
  }

  /** Redraws every figure, since results may have changed even if this game has not. */
  #followHistory() {
    this.#catchUp();
    if (this.#session) this.#drawSurroundings(this.#session);
    if (find("#statistics").hasAttribute("open")) drawStatistics(this.#saves);
  }

  /** Takes in what another tab, or an import, has saved in this game's slot. */
  #catchUp() {
    const session = this.#session;
    const save = session && this.#saves.load(session.slot);
    if (!save || (save.kind === session.kind && isSame(save.game, session.game))) return;
    const latest = { kind: save.kind, slot: session.slot, game: save.game };
    if (isSame(save.game.puzzle, session.game.puzzle)) this.#advance(latest);
    else this.#seat(latest);
  }

  /** @param {Session<G>} session */
  #advance(session) {
    const { game } = session;
    const hasEnded = this.#isOver(onBoard(game)) && !this.#isOver(onBoard((this.#session ?? session).game));
    this.#session = session;
    if (hasEnded) closeDialogs("#hints, #resign");
    keepingFocus(() => {
      this.#drawSurroundings(session);
      this.#view.update(onBoard(game));
    });
    if (hasEnded && (game.gaveUp || game.overtime)) announceResult();
  }

  /** A puzzle is never swapped while the player is looking at it. @param {boolean} wasAway */
  #greetNewDay(wasAway) {
    const session = this.#session;
    const givesWay = !session || (wasAway && !this.#isUnderWay(session.game));
    if (givesWay && route(location.hash).to === "today") this.#go("");
    else if (session) this.#drawSurroundings(session);
    else this.#open();
  }

  /** @param {Session<G>} session */
  #drawSurroundings(session) {
    showResult(this.#saves, session, this.#view);
    const pending = stillCounting(this.#saves);
    if (pending) offerDate(pending, this.#saves.load(pending) !== null);
    showNotice(this.#notice(session, pending !== null));
    for (const link of findAll("#report")) {
      import("./report.js").then(({ fillReport }) => fillReport(link, this.#rules, session)).catch(() => {});
    }
  }

  /** @param {Session<G>} session @param {boolean} isLastPending whether the puzzle before today's still counts */
  #notice({ kind, slot, game }, isLastPending) {
    const current = currentDate(this.#rules);
    if (game.overtime?.stage === "playing") return "playing-on";
    if (!this.#isOver(game)) {
      if (kind === "daily" && slot in this.#saves.results("daily")) return "replay";
      if (kind === "daily" && slot < current) return "overtaken";
      if (this.#hasGuess(game)) return null;
      if (DATED.some((dated) => slot in this.#saves.results(dated))) return "replay";
    }
    return slot === current && isLastPending ? "unfinished" : null;
  }

  /** Has the player made a guess? Some modes begin with a few. @param {G} game */
  #hasGuess(game) {
    return game.guesses.length > this.#rules.begin(game.puzzle).guesses.length;
  }

  /** @param {G} game */
  #isOver(game) {
    return this.#rules.result(game) !== null;
  }

  /** @param {G | undefined} game */
  #isUnderWay(game) {
    return (
      game !== undefined && !isSame(game, this.#rules.begin(game.puzzle)) && !this.#isOver(onBoard(game))
    );
  }
}

/** @param {Session<AnyGame>} session */
function draftName({ slot, game }) {
  return `draft:${slot}:${digest(JSON.stringify(game.puzzle))}`;
}
