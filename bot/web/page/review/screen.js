/** Review: what is due today, a card at a time. */

import { cardEditor } from "../cards/editor.js";
import { get, messageOf, send } from "../core/api.js";
import { button, fill, h, iconButton, isSpokenFor, meter, picker } from "../core/dom.js";
import { _, ngettext } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { empty, load } from "../core/states.js";
import { toast } from "../core/toasts.js";
import { cardsCount, deckOptions, when } from "../core/wording.js";
import { flashcard } from "./flashcard.js";
import { newWords } from "./new-words.js";
import { Session } from "./session.js";

/**
 * @import { Card, Deck, Screen } from "../core/types.js"
 * @typedef {{ new_words: Card[], queue: number[], held_back: number, next_due: string | null }} Due
 */

/** @type {Screen} */
export function show(root, leaving, deckId) {
  const stage = h("div", { class: "stage" });
  const deckPlace = h("span", { class: "deck-place" });
  const course = h("div", { class: "course" });
  const undoButton = iconButton("undo", _("Undo the last answer"), undo);
  let session = new Session([]);
  let heldBack = 0;
  /** @type {Deck[]} */
  let decks = [];

  function begin(more = false) {
    const request = () => Promise.all([send("POST", "review", { deck: deckId, more }), get("decks")]);
    load(stage, request, (/** @type {[Due, { decks: Deck[] }]} */ [due, found]) => {
      decks = found.decks;
      session = new Session(due.queue);
      heldBack = due.held_back;
      const go = (/** @type {string} */ id) => location.replace(`#/review/${id}`);
      fill(deckPlace, (decks.length > 1 || Boolean(deckId)) && picker(_("Deck"), deckOptions(decks), deckId, go));
      drawCourse();
      const goOn = () => (due.queue.length ? ask() : fill(stage, nothingDue(due.next_due)));
      if (due.new_words.length) fill(stage, newWords(due.new_words, goOn));
      else goOn();
    });
  }

  function ask() {
    const draw = (/** @type {import("./session.js").Question | undefined} */ question) => {
      drawCourse();
      if (!question) return fill(stage, summary());
      const deck = decks.find(({ id }) => id === question.card.deck);
      const card = flashcard(question, deck, session, { next: ask, graded: drawCourse, edit });
      fill(stage, card.element);
      scrollTo(0, 0);
      card.focus();
    };
    load(stage, () => session.question(), draw, { inPlace: true });
  }

  function drawCourse() {
    const { done, left } = session;
    undoButton.disabled = !session.canUndo;
    undoButton.hidden = done + left === 0;
    fill(
      course,
      ...(left ? [meter(done / (done + left), _("Progress")), h("span", {}, _("{n} left", { n: left }))] : []),
    );
  }

  async function undo() {
    if (undoButton.disabled) return;
    undoButton.disabled = true;
    try {
      await session.undo();
      ask();
    } catch (error) {
      toast(messageOf(error));
      drawCourse();
    }
  }

  /** @param {Card} card */
  function edit(card) {
    const afterChange = () => {
      sheet.close();
      session.closeHistory();
      ask();
    };
    const sheet = openSheet(
      _("Edit"),
      cardEditor(card, { saved: afterChange, afterChange, close: () => sheet.close() }),
      leaving,
    );
  }

  function summary() {
    const { score } = session;
    const text = score.asked
      ? _("{cards} · {percent}% remembered", {
          cards: cardsCount(score.asked),
          percent: Math.round((100 * score.right) / score.asked),
        })
      : _("These cards have been answered in the meantime.");
    return empty(
      "check",
      _("Done for today"),
      text,
      moreButton(),
      h("a", { class: "button", href: "#/progress" }, _("See your progress")),
    );
  }

  /** @param {string | null} nextDue */
  function nothingDue(nextDue) {
    const read = h("a", { class: heldBack ? "button" : "button primary", href: "#/read" }, _("Read a text"));
    if (nextDue === null && !heldBack) {
      const advice = _("Add a few words, and they will be here tomorrow.");
      return empty(
        "review",
        _("Nothing to review yet"),
        advice,
        read,
        h("a", { class: "button", href: "#/cards" }, _("Add a card")),
      );
    }
    return empty(
      "check",
      _("Nothing is due"),
      _("The next review is {when}.", { when: when(nextDue) }),
      moreButton(),
      read,
    );
  }

  function moreButton() {
    const label = ngettext("Go past the daily limit: {n} card", "Go past the daily limit: {n} cards", heldBack);
    return heldBack > 0 && button(label, () => begin(true), "primary");
  }

  /** @param {KeyboardEvent} event a button names its key in `aria-keyshortcuts` */
  function pressByKey(event) {
    const isOnAControl = event.target instanceof Element && event.target.closest("button, a, audio") !== null;
    const isInEmptyField =
      event.target instanceof HTMLTextAreaElement && stage.contains(event.target) && !event.target.value;
    const isModified = event.ctrlKey || event.metaKey;
    if (
      event.repeat ||
      stage.ariaBusy ||
      (isSpokenFor(event) && !(isInEmptyField && (isModified || event.key === " ")))
    )
      return;
    if (event.code === "KeyZ") {
      event.preventDefault();
      undo();
      return;
    }
    const key = event.key === " " ? "Space" : event.key;
    if (isModified || (isOnAControl && ["Space", "Enter"].includes(key))) return;
    const target = stage.querySelector(`[aria-keyshortcuts~="${CSS.escape(key)}"]`);
    if (target instanceof HTMLElement) {
      event.preventDefault();
      target.click();
    }
  }

  undoButton.hidden = true;
  fill(root, h("header", { class: "head" }, h("h1", {}, _("Reviews")), deckPlace, undoButton), course, stage);
  addEventListener("keydown", pressByKey, { signal: leaving });
  begin();
}
