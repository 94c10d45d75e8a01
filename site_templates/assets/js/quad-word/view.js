/** @import { View } from "../play/table.js" */
/** @import { Game } from "./rules.js" */
/** @import { Words } from "./words.js" */

import { isLoading } from "../play/frame.js";
import { Unavailable } from "../play/sittings.js";
import { fetchData } from "../site.js";
import { announce } from "../ui/announce.js";
import { drawBoards, drawDraft, revealGuess, shakeDraft } from "./boards.js";
import { drawKeyboard, onKey } from "./keyboard.js";
import { review } from "./review.js";
import { LETTERS, objection, result, submit } from "./rules.js";
import { OBJECTIONS, speakBoard, speakGuess, verdict } from "./speech.js";
import { dealWords, readWords } from "./words.js";

/** @param {(change: (game: Game) => Game) => void} move @returns {View<Game>} */
export function makeView(move) {
  /** @type {Words} */
  let words;
  /** @type {Game | undefined} */
  let game;
  /** The letters typed since the last guess. */
  let draft = "";
  /** Keys pressed while a game is loading. @type {string[]} */
  const early = [];

  const loading = fetchData("quad-word/words.json").then(readWords);

  async function prepare() {
    const loaded = await loading;
    if (!loaded) throw Unavailable.unloaded("The word list");
    words = loaded;
  }

  async function deal() {
    await prepare();
    const puzzle = dealWords(words, Math.random);
    if (!puzzle) throw new Unavailable("No practice here", "This site has too few words to deal from.");
    return puzzle;
  }

  /** @param {Game} next */
  function draw(next) {
    game = next;
    drawBoards(game);
    drawKeyboard(game);
    retype(game, draft);
  }

  /** @param {Game} game @param {string} letters */
  function retype(game, letters) {
    draft = letters;
    const refusal = draft.length === LETTERS ? objection(game, draft, words) : null;
    drawDraft(draft, refusal !== null);
    return refusal;
  }

  /** @param {Game} latest */
  function guess(latest) {
    const word = draft;
    const refusal = objection(latest, word, words);
    if (refusal) {
      announce({ shown: OBJECTIONS[refusal] });
      shakeDraft();
    } else {
      draft = "";
    }
    return submit(latest, word, words);
  }

  /** @param {string} key */
  function press(key) {
    if (isLoading()) return void early.push(key);
    if (!game) return;
    if (/\d/.test(key)) return announce({ spoken: speakBoard(game, Number(key) - 1) });
    if (result(game) !== null) return;
    if (key === "Enter") return move(guess);
    if (key === "Backspace") return void retype(game, draft.slice(0, -1));
    const refusal = draft.length < LETTERS && retype(game, draft + key);
    if (refusal) announce({ spoken: OBJECTIONS[refusal] });
  }
  onKey(press);

  return {
    prepare,
    deal,
    open(next) {
      draft = "";
      draw(next);
      early.splice(0).forEach(press);
    },
    update(next) {
      const isNewGuess = next.guesses.length > (game?.guesses.length ?? 0);
      draw(next);
      if (!isNewGuess) return;
      revealGuess(next);
      announce({ spoken: speakGuess(next) });
    },
    verdict,
    review: (game) => review(game, words.answers),
  };
}
