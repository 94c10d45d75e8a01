// The board maker's page: it saves each keystroke, and checks the board when the typing pauses.

/** @import { Draft } from "./draft.js" */

import { fetchData, root, storage } from "../../site.js";
import { find, findAll, onClick, setAttribute } from "../../ui/dom.js";
import { onHistoryChange } from "../../ui/page.js";
import { readBank } from "../bank.js";
import { pack } from "../link.js";
import { LEVELS } from "../rules.js";
import { notesOn, offersTo } from "./card.js";
import { check } from "./check.js";
import { emptyDraft, faultsOf, isBlank, isDraft, tidied } from "./draft.js";
import {
  box,
  fillForm,
  growBoxes,
  holdingFocusStill,
  markFaults,
  moveOnEnter,
  readForm,
  redraw,
  spreadPaste,
  tileBoxes,
} from "./form.js";
import { Lookup } from "./lookup.js";
import { puzzleOf } from "./puzzle.js";
import { copyLink, sendLink } from "./send.js";
import { findings, verdictOn } from "./verdict.js";
import { Voice } from "./voice.js";
import { asWord } from "./words.js";

const DRAFT = "quartets:maker";
/** Milliseconds without a key before the board is checked. */
const PAUSE = 350;

export class Maker {
  #page = find("#maker");
  #cards = findAll(".made-group");
  #voice = new Voice(find("#spoken"));
  /** @type {Lookup | null} */
  #lookup = null;
  /** For each group, how often more offers have been asked for. */
  #pages = LEVELS.map(() => 0);
  /** An empty box is no fault until the board is wanted. */
  #showsGaps = false;
  /** What "Start again" cleared. @type {Draft | null} */
  #cleared = null;
  #timer = 0;

  start() {
    const page = this.#page;
    page.addEventListener("input", () => this.#typed());
    page.addEventListener("paste", (event) => spreadPaste(event) && this.#typed());
    page.addEventListener("keydown", moveOnEnter);
    // Drawing at once would move what is being tapped.
    page.addEventListener("focusout", () => this.#drawSoon());
    for (const [at, card] of this.#cards.entries()) {
      card.addEventListener("click", ({ target }) => {
        const button = /** @type {Element} */ (target).closest("button");
        if (button) this.#pressed(button, at);
      });
    }
    onClick("#play", () => this.#withLink((link) => location.assign(link)));
    onClick("#send", () => this.#withLink(sendLink));
    onClick("#copy", () => this.#withLink(copyLink));
    onClick("#start-again", () => this.#startAgain());
    onClick("#no-bank button", () => this.#loadBank());
    onHistoryChange(() => this.#restore());
    this.#restore();
    this.#loadBank();
  }

  async #loadBank() {
    find("#no-bank").hidden = true;
    this.#page.dataset.bank = "loading";
    try {
      const [bank, listed] = await Promise.all([
        fetchData("quartets/bank.json"),
        fetchData("quartets/listed.json"),
      ]);
      this.#lookup = new Lookup(readBank(bank), listed);
    } catch {
      find("#no-bank").hidden = false;
    }
    this.#page.dataset.bank = this.#lookup ? "loaded" : "missing";
    this.#draw();
  }

  #restore() {
    fillForm(storage.read(DRAFT, isDraft) ?? emptyDraft());
    this.#draw();
  }

  #typed() {
    growBoxes();
    storage.write(DRAFT, readForm());
    this.#voice.wait();
    redraw(find("#sent"), []);
    box("link").hidden = true;
    this.#drawSoon();
  }

  /** @param {Draft} draft */
  #replace(draft) {
    fillForm(draft);
    this.#typed();
    this.#draw();
  }

  #drawSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => holdingFocusStill(() => this.#draw()), PAUSE);
  }

  /** @param {HTMLElement} button @param {number} at its group */
  #pressed(button, at) {
    const { name, word, swap } = button.dataset;
    const draft = readForm();
    const { groups } = draft;
    const place = findAll(".offers button", this.#cards[at]).indexOf(button);
    const gap = groups[at].words.findIndex((it) => !asWord(it));
    if (swap) {
      groups.splice(at - 1, 2, groups[at], groups[at - 1]);
      this.#voice.say(`Swapped ${LEVELS[at]} and ${LEVELS[at - 1]}.`);
    } else if (name) {
      groups[at].name = name;
      this.#pages[at] = 0;
      this.#voice.say(`Named ${name}.`);
    } else if (word) {
      if (gap >= 0) groups[at].words[gap] = word;
      this.#voice.say(`Added ${word}.`);
    } else {
      this.#pages[at] += 1;
    }
    this.#replace(draft);
    if (button.isConnected) return;
    // The pressed button has gone. Focus in a box would raise a phone's keyboard.
    const offers = findAll(".offers button", this.#cards[at]);
    (offers[word ? Math.min(place, offers.length - 1) : 0] ?? this.#cards[at]).focus({ preventScroll: true });
  }

  #startAgain() {
    const draft = readForm();
    const undone = isBlank(tidied(draft)) && this.#cleared;
    this.#cleared = undone ? null : draft;
    this.#showsGaps = false;
    this.#pages.fill(0);
    this.#voice.say(undone ? "Your board is back." : "Cleared.");
    this.#replace(undone || emptyDraft());
    scrollTo(0, 0);
  }

  /** Acts on the board's link, or goes to the first thing that must be mended. @param {(link: string) => void} act */
  #withLink(act) {
    const draft = tidied(readForm());
    const [fault] = faultsOf(draft);
    this.#showsGaps = fault !== undefined;
    this.#draw();
    if (fault) return box(fault.field).focus();
    act(new URL(`${this.#page.dataset.daily}/#shared=2.${pack(puzzleOf(draft, this.#lookup))}`, root).href);
  }

  #draw() {
    clearTimeout(this.#timer);
    const draft = tidied(readForm());
    const { groups } = draft;
    const lookup = this.#lookup;
    const faults = faultsOf(draft);
    const checked = lookup && check(lookup, groups);
    markFaults(faults.filter(({ isEmpty }) => this.#showsGaps || !isEmpty));

    const remarks = faults.filter(({ isEmpty }) => !isEmpty).map(({ message }) => message);
    for (const [at, card] of this.#cards.entries()) {
      const boxes = tileBoxes(at);
      const sound = groups[at].words.map((word, place) =>
        faults.some(({ field }) => field === boxes[place].id) ? "" : word,
      );
      // Half a word is seldom in the bank.
      const isUnknown = (/** @type {number} */ place) => checked?.unknown.includes(sound[place]) ?? false;
      const settled = sound.map((word, place) =>
        isUnknown(place) && boxes[place] === document.activeElement ? "" : word,
      );
      for (const [place, input] of boxes.entries())
        setAttribute(input, "data-unknown", settled[place] !== "" && isUnknown(place));
      const notes = notesOn(settled.filter(Boolean), at, checked);
      remarks.push(...notes.map(({ textContent }) => textContent ?? ""));
      redraw(find(".notes", card), notes);
      redraw(find(".offers", card), lookup ? offersTo(lookup, groups, at, this.#pages[at]) : []);
    }

    const verdict = verdictOn(groups, faults, checked);
    this.#page.dataset.state = verdict.state;
    for (const line of findAll("[data-headline]")) redraw(line, [verdict.headline]);
    redraw(find("#verdict-detail"), [verdict.detail]);
    redraw(find("#findings"), checked ? findings(verdict, groups, checked) : []);
    const isEmpty = isBlank(draft);
    find("#start-again").hidden = isEmpty && !this.#cleared;
    redraw(find("#start-again"), [isEmpty ? "Bring my board back" : "Start again"]);
    const isJudged =
      !["unfinished", "faulty"].includes(verdict.state) && this.#page.dataset.bank !== "loading";
    this.#voice.follow(isJudged ? [...remarks, `${verdict.headline}.`] : remarks);
  }
}
