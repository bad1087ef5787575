import { cardName } from "../board/card-names.js";
import { canSwap, moveForCard, swaps } from "./moves.js";

/**
 * What the player has done so far towards a move.
 * @typedef {object} Draft
 * @property {boolean} alone Whether "Go alone" is checked.
 * @property {string | null} raised The card that was tapped once, and waits for a second tap.
 * @property {string | null} hinted The move that the hint advised.
 * @property {string[] | null} swap The cards picked for a farmer's swap, while one is being made.
 *
 * @typedef {object} TurnOwner
 * @property {() => string[]} legal The moves on offer at this moment.
 * @property {(card: string) => string | undefined} whyNot The server's reason against a card.
 * @property {(move: string) => void} submit
 * @property {() => boolean} requestHint False if the request could not be sent.
 * @property {(note: string) => void} changed Called after any change, with any new note.
 */

/** Turns the player's taps into one move. Each position of the match gets a new one. */
export class Turn {
  /** @type {Draft} */
  draft = { alone: false, raised: null, hinted: null, swap: null };
  /** A reply to the player's last tap, shown in place of the prompt. */
  note = "";
  /** What to do with the hint that is on its way. @type {"show" | "play" | null} */
  pendingHint = null;
  #owner;

  /** @param {TurnOwner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** @param {string} move */
  move(move) {
    if (this.#owner.legal().includes(move)) this.#owner.submit(move);
  }

  /** @param {Partial<Draft>} change */
  edit(change) {
    Object.assign(this.draft, change);
    this.#owner.changed("");
  }

  /** @param {string} card @param {boolean} confirm Whether a card takes two taps. */
  tapCard(card, confirm) {
    const legal = this.#owner.legal();
    const move = moveForCard(legal, card);
    if (this.draft.swap) {
      this.#toggleSwap(this.draft.swap, card);
    } else if (!move) {
      this.draft.raised = null;
      const reason = this.#owner.whyNot(card) ?? "Make your bid first.";
      this.#reply(legal.length ? reason : "It isn’t your turn yet.");
    } else if (confirm && this.draft.raised !== card) {
      this.draft.raised = card;
      const verb = move.startsWith("play") ? "play" : "bury";
      this.#reply(`Tap the ${cardName(card)} again to ${verb} it.`);
    } else {
      this.move(move);
    }
  }

  /** @param {"show" | "play"} purpose */
  askForHint(purpose) {
    if (!this.#owner.legal().length) return;
    if (this.draft.hinted && purpose === "play") return this.move(this.draft.hinted);
    if (!this.#owner.requestHint()) return;
    this.pendingHint = purpose;
    this.#owner.changed("");
  }

  /** @param {string} move @param {string} reason @returns {boolean} Whether the hint is shown. */
  receiveHint(move, reason) {
    const purpose = this.pendingHint;
    this.pendingHint = null;
    if (purpose === "play") this.move(move);
    if (purpose !== "show") return false;
    const swap = swaps([move]).at(0) ?? null;
    this.draft = { alone: move.endsWith(" alone"), raised: null, hinted: move, swap };
    this.#reply(reason);
    return true;
  }

  /** @param {string} reason The server's. */
  refused(reason) {
    this.pendingHint = null;
    this.#reply(reason);
  }

  /** Picking one card too many puts back the first. @param {string[]} picked @param {string} card */
  #toggleSwap(picked, card) {
    const legal = this.#owner.legal();
    if (!canSwap(legal, card)) return this.#reply(`The ${cardName(card)} is too high to swap.`);
    this.draft.swap = picked.includes(card)
      ? picked.filter((other) => other !== card)
      : [...picked, card].slice(-swaps(legal)[0].length);
    this.#reply("");
  }

  /** @param {string} note */
  #reply(note) {
    this.note = note;
    this.#owner.changed(note);
  }
}
