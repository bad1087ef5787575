// The controls for a turn, drawn from the legal moves that the server lists.
/** @import {Company} from "./board/company.js" */
/** @import {Frame} from "./board/frame.js" */
/** @import {View} from "./types.js" */
import { html, live, nothing, repeat } from "../vendor/lit-html.js";
import { cardView } from "./board/card.js";
import { cardName, spokenName, suitName } from "./board/deck.js";
import { suitIcon } from "./board/icons.js";
import { bidWords, capital } from "./board/words.js";

/**
 * What the player has done so far towards this turn's move.
 * @typedef {{alone: boolean, raised: string | null, hinted: string | null}} Draft
 */

/** @param {string[]} legal @param {string} card */
export const moveFor = (legal, card) =>
  legal.find((move) => move === `play ${card}` || move === `discard ${card}`);

/** @param {string} move @param {Frame} frame @param {number} me */
export function moveWords(move, frame, me) {
  const [kind, card] = move.split(" ");
  if (kind === "play") return `Play the ${cardName(card)}`;
  return kind === "discard" ? `Bury the ${cardName(card)}` : bidWords(move, me, frame);
}

/** @param {Frame} frame @param {View} view */
export function instruction(frame, view) {
  switch (frame.phase) {
    case "round_one":
      return `Your bid: ${suitName(frame.upcard[1])} for trumps?`;
    case "round_two":
      return view.stuck
        ? "Stick the dealer: you must name a suit"
        : "Your bid: name a suit, or pass";
    case "discard":
      return "Tap a card to bury it";
    default:
      return frame.trick.length ? "Your turn" : "Your lead";
  }
}

/** @param {Frame} frame @param {Company} company */
export function waitingWords({ taker, turn, phase, trick, sittingOut }, company) {
  if (taker !== null) return `${company.does(taker, "take", "takes")} the trick`;
  if (turn === null || turn === company.me) return "";
  if (company.me !== null && sittingOut.includes(company.me)) return "Your partner is going alone";
  const task =
    phase === "discard" ? "bury a card" : phase !== "play" ? "bid" : trick.length ? "play" : "lead";
  return `${company.name(turn)} to ${task}`;
}

/**
 * @param {Frame} frame @param {number} me @param {string[]} legal @param {Draft} draft
 * @param {(card: string) => void} tap
 */
export function handButtons(frame, me, legal, draft, tap) {
  const cards = frame.hands[me].filter((card) => card !== null);
  const choosing = cards.some((card) => moveFor(legal, card));
  return repeat(
    cards,
    (card) => card,
    (card) => {
      const move = moveFor(legal, card);
      return html`<button type="button" class="slot" data-card=${card} ?data-choice=${move}
        ?data-greyed=${choosing && !move} ?data-raised=${draft.raised === card}
        ?data-hinted=${move && move === draft.hinted} aria-disabled=${move ? "false" : "true"}
        aria-label=${capital(spokenName(card, frame.trump))} @click=${() => tap(card)}
        >${cardView(card, frame.trump)}</button>`;
    },
  );
}

/**
 * @param {Frame} frame @param {number} me @param {string[]} legal @param {Draft} draft
 * @param {{move: (move: string) => void, alone: (alone: boolean) => void}} act
 */
export function bidPanel(frame, me, legal, draft, act) {
  const calls = legal.filter((move) => move.startsWith("call "));
  if (!calls.length && !legal.includes("pass")) return nothing;
  const suits = [...new Set(calls.map((move) => move.split(" ")[1]))];
  const mustGoAlone = calls.every((move) => move.endsWith(" alone"));
  const alone = draft.alone || mustGoAlone;
  /** @param {string} move @param {string} look @param {unknown} label */
  const button = (move, look, label) =>
    html`<button type="button" class="bid ${look}" data-choice ?data-hinted=${move === draft.hinted}
      @click=${() => act.move(move)}>${label}</button>`;
  return html`<div class="bidding" role="group" aria-label="Your bid">
    ${
      calls.length
        ? html`<label class="go-alone">
          <input type="checkbox" .checked=${live(alone)} ?disabled=${mustGoAlone}
            @change=${() => act.alone(!alone)} />Go alone
        </label>`
        : nothing
    }
    <div class="bids" ?data-many=${suits.length > 1}>
      ${suits.map((suit) =>
        button(
          `call ${suit}${alone ? " alone" : ""}`,
          "call",
          html`${suitIcon(suit)}${bidWords(`call ${suit}`, me, frame)}`,
        ),
      )}
      ${legal.includes("pass") ? button("pass", "pass", "Pass") : nothing}
    </div>
  </div>`;
}
