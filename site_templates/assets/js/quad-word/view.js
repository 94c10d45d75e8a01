/** @import { Daily } from "../games.js" */
/** @import { Draft, View } from "../play/controller.js" */
/** @import { Game } from "./rules.js" */
/** @import { Words } from "./words.js" */

import { isLoading } from "../play/frame.js";
import { Unavailable } from "../play/sessions.js";
import { fetchData } from "../site.js";
import { announce } from "../ui/announce.js";
import { element, find, findAll } from "../ui/dom.js";
import { still } from "../ui/motion.js";
import { DOUBLE_TAP } from "../ui/page.js";
import { typingAids } from "./aids.js";
import { Boards, EVERY_BOARD, STAGGER } from "./boards.js";
import { makeChooser } from "./chooser.js";
import { strictRefusal } from "./clues.js";
import { makeArranger, makeKeyboard, onKey } from "./keyboard.js";
import { LETTERS, modeOf, objection, result, solvedAt, submit } from "./rules.js";
import { OBJECTIONS, speakBoard, speakGuess, speakHint, verdict } from "./speech.js";
import { dealWithPar, readWords } from "./words.js";

/**
 * @param {(change: (game: Game) => Game) => void} move
 * @param {Daily} daily
 * @param {(draft: Draft) => void} keep
 * @returns {View<Game>}
 */
export function makeView(move, daily, keep) {
  const boards = new Boards(find("#boards"));
  const drawKeyboard = makeKeyboard();
  const arrangeKeys = makeArranger();
  let aids = typingAids();
  const ownMode = modeOf(daily).id;
  /** @type {ReturnType<typeof makeChooser> | undefined} */
  let showMode;
  /** @type {Words} */
  let words;
  /** @type {Game | undefined} */
  let game;
  /** The letters typed since the last guess. */
  let draft = "";
  /** Keys pressed while a game is loading. @type {string[]} */
  let early = [];
  let guessedAt = -Infinity;
  /** @type {Promise<Words | null> | undefined} */
  let loading;

  async function prepare() {
    // Keys meant for a game that never came are not played on the next.
    early = [];
    loading ??= fetchData("quad-word/words.json").then(readWords);
    const loaded = await loading;
    if (!loaded) loading = undefined;
    if (!loaded) throw Unavailable.unloaded("The word list");
    words = loaded;
  }

  async function deal(mode = ownMode) {
    await prepare();
    const offer = words.modes.find(({ id }) => id === mode);
    if (!offer) throw new Unavailable("No such mode", "This link names a mode that the site does not have.");
    const puzzle = dealWithPar(words, offer, Math.random);
    if (!puzzle) throw new Unavailable("No practice here", "This site has too few words to deal from.");
    return puzzle;
  }

  /** @param {Game} next */
  function draw(next) {
    game = next;
    boards.draw(game, aids.greens);
    drawRest();
  }

  /** All but the rows that have been played. */
  function drawRest() {
    if (!game || isLoading()) return;
    drawKeyboard(game);
    retype(game, draft);
    drawMeanings(game);
  }

  /** The boards unfold in turn. So that Enter is answered sooner, all else waits for the second's. @param {Game} next */
  function drawGuess(next) {
    game = next;
    /** @param {number[]} which boards */
    const finish = (which) => {
      if (game !== next) return;
      unfold(next, which);
      drawRest();
      announce({ spoken: speakGuess(next) });
    };
    // The end of a game, and each guess past its limit, reshapes all the boards.
    if (still.matches || result(next) !== null || next.unlimited) return finish(EVERY_BOARD);
    const first = solvedAt(next).findIndex((turn) => !turn || turn === next.guesses.length);
    const others = EVERY_BOARD.filter((board) => board !== first);
    unfold(next, [first]);
    setTimeout(() => finish(others), STAGGER);
  }

  /** @param {Game} next @param {number[]} which boards */
  function unfold(next, which) {
    boards.draw(next, aids.greens, which);
    boards.reveal(next, which);
  }

  /** The game can do without them, so a failure to load them passes in silence. @param {Game} game */
  async function meanings({ puzzle }) {
    const code = (words.hasMeanings || puzzle.meanings) && (await import("./meanings.js").catch(() => null));
    return code ? code.meaningList(puzzle, words.hasMeanings) : null;
  }

  /** @param {Game} drawn */
  async function drawMeanings(drawn) {
    const [place] = findAll("#meanings");
    place?.replaceChildren();
    const list = place && result(drawn) !== null && (await meanings(drawn));
    if (list && drawn === game)
      place.replaceChildren(list, element("p", { class: "aside" }, "Press Review for the words’ meanings."));
  }

  /** What to say of a draft that cannot be played, or null if it can. @param {Game} game */
  function refuse(game) {
    const fault = objection(game, draft, words);
    if (fault) return { shown: OBJECTIONS[fault] };
    return aids.strict ? strictRefusal(game, draft) : null;
  }

  /** @param {Game} game @param {string} letters */
  function retype(game, letters) {
    draft = letters;
    keep({ letters });
    const refusal = draft.length === LETTERS ? refuse(game) : null;
    boards.drawDraft(draft, refusal !== null);
    return refusal;
  }

  /** @param {Game} latest */
  function guess(latest) {
    const refusal = refuse(latest);
    if (refusal) {
      announce(refusal);
      boards.shakeDraft();
      return latest;
    }
    const word = draft;
    draft = "";
    guessedAt = performance.now();
    return submit(latest, word, words);
  }

  /** @param {string} key */
  function press(key) {
    if (isLoading()) return void early.push(key);
    if (!game) return;
    if (/\d/.test(key)) return announce({ spoken: speakBoard(game, Number(key) - 1) });
    if (result(game) !== null) return;
    if (key === "Enter" && !draft && performance.now() - guessedAt < DOUBLE_TAP) return;
    if (key === "Enter") return move(guess);
    if (key === "Backspace") return void retype(game, draft.slice(0, -1));
    const refusal = draft.length < LETTERS && retype(game, draft + key);
    if (refusal) announce({ spoken: refusal.shown });
  }
  onKey(press);

  arrangeKeys(aids);
  addEventListener("preferences", () => {
    aids = typingAids();
    arrangeKeys(aids);
    if (game && !isLoading()) draw(game);
  });

  return {
    prepare,
    deal,
    open(next, kind, { letters }) {
      const { id } = modeOf(next.puzzle);
      const isChosen = kind === "practice" || id !== ownMode;
      if (isChosen) showMode ??= makeChooser(words.modes, ownMode);
      showMode?.(isChosen ? id : null);
      draft = typeof letters === "string" && /^[A-Z]{1,5}$/.test(letters) ? letters : "";
      draw(next);
      early.splice(0).forEach(press);
    },
    update(next) {
      if (next.guesses.length > (game?.guesses.length ?? 0)) return drawGuess(next);
      const hint = next.hints?.slice(game?.hints?.length).at(-1);
      draw(next);
      if (hint) announce({ shown: `Board ${hint[0] + 1}: ${speakHint(next, hint)}` });
    },
    hints: async (game) => (await import("./hints.js")).hints(game),
    verdict,
    async review(game) {
      const hasMeaningsInView = findAll("#meanings li").some((line) => line.offsetParent);
      const [{ review }, list] = await Promise.all([
        import("./review.js"),
        !hasMeaningsInView && meanings(game),
      ]);
      return [...(list ? [list] : []), ...review(game, words)];
    },
  };
}
