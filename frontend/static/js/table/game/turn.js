import { cardName } from "../board/card-names.js";
import { DOUBLE_TAP_MS } from "../tap-guard.js";
import { canSwap, moveForCard, swaps } from "./moves.js";

const HINT_WITHIN_MS = 10_000;

/**
 * What the player has done so far toward a move.
 * @typedef {object} Draft
 * @property {boolean} alone Whether "Go alone" is on. Only the player sets it.
 * @property {string | null} raised The move that was tapped once, and waits for a second tap.
 * @property {string | null} hinted The move that the hint advised.
 * @property {string[] | null} swap The cards picked for a farmer's swap, while one is being made.
 *
 * @typedef {object} TurnOwner
 * @property {() => string[]} legal The moves on offer at this moment.
 * @property {() => boolean} confirms Whether a move takes two taps.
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
  /** Whether a hint is expected at any moment. */
  thinking = false;
  /** What to do with the hint when it comes. One that is late is only shown.
   * @type {"show" | "play" | null} */
  #hintFor = null;
  #hintTimer = 0;
  #switchedAt = -Infinity;
  #owner;

  /** @param {TurnOwner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** The match has moved on. */
  end() {
    clearTimeout(this.#hintTimer);
  }

  /** @param {string} move */
  move(move) {
    if (this.#owner.legal().includes(move)) this.#owner.submit(move);
  }

  /** @param {string} move @param {string} label The button's. */
  tapBid(move, label) {
    this.#choose(move, `Tap “${label}” again to confirm.`);
  }

  /** @param {string} card */
  tapCard(card) {
    const legal = this.#owner.legal();
    const move = moveForCard(legal, card);
    if (this.draft.swap) {
      this.#toggleSwap(this.draft.swap, card);
    } else if (move) {
      this.#choose(move, `Tap the ${cardName(card)} again to ${move.split(" ")[0]} it.`);
    } else {
      this.draft.raised = null;
      const reason = this.#owner.whyNot(card) ?? "Make your bid first.";
      this.#reply(legal.length ? reason : "It isn’t your turn yet.");
    }
  }

  /** A double tap switches it once. */
  switchAlone() {
    if (performance.now() - this.#switchedAt >= DOUBLE_TAP_MS) {
      this.#switchedAt = performance.now();
      Object.assign(this.draft, { alone: !this.draft.alone, raised: null });
    }
    this.#reply("");
  }

  /** The cards are picked for the player if a hint named them, or only one swap is possible. */
  beginSwap() {
    const offered = swaps(this.#owner.legal());
    const [hinted] = swaps([this.draft.hinted ?? ""]);
    this.draft.raised = null;
    this.draft.swap = hinted ?? (offered.length === 1 ? offered[0] : []);
    this.#reply("");
  }

  /** Puts back whatever was picked and not yet played. */
  cancel() {
    Object.assign(this.draft, { raised: null, swap: null });
    this.#reply("");
  }

  /** @param {"show" | "play"} purpose */
  askForHint(purpose) {
    if (!this.#owner.legal().length) return;
    if (this.draft.hinted && purpose === "play") return this.move(this.draft.hinted);
    if (this.thinking) return;
    this.#hintFor = this.#owner.confirms() ? "show" : purpose;
    if (!this.#owner.requestHint())
      return this.#stopWaiting("No connection. The hint will come when it’s back.");
    this.thinking = true;
    this.#hintTimer = setTimeout(
      () => this.#stopWaiting("No hint has come. Ask again, or play on."),
      HINT_WITHIN_MS,
    );
    this.#reply("");
  }

  /** A hint that was asked for on the old connection will never come, so this asks again. */
  reconnected() {
    if (!this.#hintFor) return;
    this.#stopWaiting("");
    this.askForHint("show");
  }

  /** @param {string} move @param {string} reason @returns {boolean} Whether the hint is shown. */
  receiveHint(move, reason) {
    const purpose = this.#hintFor;
    this.#forgetHint();
    if (purpose === "play") this.move(move);
    if (purpose !== "show") return false;
    Object.assign(this.draft, { raised: null, hinted: move });
    this.#reply(reason);
    return true;
  }

  /** @param {string} reason The server's. */
  refused(reason) {
    this.#forgetHint();
    this.#reply(reason);
  }

  /** @param {string} move @param {string} askAgain */
  #choose(move, askAgain) {
    if (!this.#owner.confirms() || this.draft.raised === move) return this.move(move);
    this.draft.raised = move;
    this.#reply(askAgain);
  }

  /** @param {string} note */
  #stopWaiting(note) {
    this.#forgetHint();
    this.#hintFor = "show";
    this.#reply(note);
  }

  #forgetHint() {
    clearTimeout(this.#hintTimer);
    this.thinking = false;
    this.#hintFor = null;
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
