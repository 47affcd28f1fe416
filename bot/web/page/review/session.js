/** A review's queue and score, with the way back from each answer. It draws nothing. */

import { get, isRefusal, Status, send } from "../core/api.js";
import { takeBack } from "../core/undo.js";
import { Grade } from "../core/wording.js";

/**
 * @import { Card, Written } from "../core/types.js"
 * @typedef {{ id: number, isRepeat: boolean }} Place
 * @typedef {{ grade: number, due: string | null }} Outlook
 * @typedef {Written & { card: Card, grade: number | null, reason?: string, try_again?: string }} Outcome
 * @typedef {{ place: Place, grade: number, steps: number[] }} Answered
 *
 * @typedef {object} Question
 * @property {Card} card
 * @property {boolean} is_due
 * @property {string} sentence that a word is asked with
 * @property {string} transcription
 * @property {boolean} has_question_media
 * @property {boolean} has_answer_media
 * @property {Outlook[]} grades
 */

export class Session {
  /** @type {Answered[]} */
  #answered = [];
  #undoableFrom = 0;
  #queue;

  /** @param {number[]} ids */
  constructor(ids) {
    this.#queue = ids.map((id) => ({ id, isRepeat: false }));
  }

  get isRepeat() {
    return this.#queue[0]?.isRepeat ?? false;
  }

  get left() {
    return this.#queue.length;
  }

  get done() {
    return this.#answered.length;
  }

  /** Of first showings. As in the chat, a Hard is worth half a right answer. */
  get score() {
    const counted = this.#answered.filter(({ place }) => !place.isRepeat);
    const count = (/** @type {number} */ wanted) => counted.filter(({ grade }) => grade === wanted).length;
    return { right: counted.length - count(Grade.AGAIN) - count(Grade.HARD) / 2, asked: counted.length };
  }

  get canUndo() {
    return this.#answered.length > this.#undoableFrom;
  }

  /**
   * Past the cards that have been answered in the chat, suspended or deleted since it began.
   * @returns {Promise<Question | undefined>}
   */
  async question() {
    for (let place = this.#queue[0]; place; place = this.#queue[0]) {
      try {
        /** @type {Question} */
        const question = await get(`cards/${place.id}/question`);
        if (question.is_due || (place.isRepeat && !question.card.suspended)) return question;
      } catch (error) {
        if (!isRefusal(error, Status.NOT_FOUND)) throw error;
      }
      if (this.#queue[0] === place) this.#queue.shift();
    }
  }

  /**
   * @param {Card} card
   * @param {{ typed?: string, grade?: number }} answer
   * @returns {Promise<Outcome>}
   */
  async answer(card, answer) {
    const place = { id: card.id, isRepeat: this.isRepeat };
    /** @type {Outcome} */
    const outcome = await send("POST", `cards/${card.id}/answer`, {
      version: card.version,
      is_repeat: place.isRepeat,
      ...answer,
    });
    if (outcome.grade !== null) {
      this.#queue.shift();
      this.#answered.push({ place, grade: outcome.grade, steps: outcome.undo ? [outcome.undo] : [] });
      this.#placeRepeat(place, outcome.grade);
    }
    return outcome;
  }

  /**
   * Changes the last grade.
   * @param {Card} card
   * @param {number} grade
   */
  async overrule(card, grade) {
    const last = this.#answered.at(-1);
    if (!last) return;
    if (!last.place.isRepeat) {
      const { undo } = await send("POST", `cards/${card.id}/overrule`, {
        version: card.version,
        was: last.grade,
        grade,
      });
      last.steps.push(undo);
    }
    last.grade = grade;
    this.#placeRepeat(last.place, grade);
  }

  async undo() {
    const last = this.#answered.at(-1);
    if (!last || !this.canUndo) return;
    for (const step of last.steps.toReversed()) {
      if (!(await takeBack(step))) return this.closeHistory();
      last.steps.pop();
    }
    this.#answered.pop();
    this.#queue = [last.place, ...this.#queue.filter(({ id }) => id !== last.place.id)];
  }

  /** Steps are undone in order, so after another change the answers before it stay. */
  closeHistory() {
    this.#undoableFrom = this.#answered.length;
  }

  /**
   * A missed card comes once more, at the end.
   * @param {Place} place
   * @param {number} grade
   */
  #placeRepeat({ id, isRepeat }, grade) {
    this.#queue = this.#queue.filter((place) => place.id !== id);
    if (grade === Grade.AGAIN && !isRepeat) this.#queue.push({ id, isRepeat: true });
  }
}
