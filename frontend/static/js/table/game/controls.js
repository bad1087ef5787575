// The controls for a turn, drawn from the legal moves that the server lists.
/** @import {Frame} from "../board/frame.js" */
/** @import {Draft, Turn} from "./turn.js" */
import { html, live, nothing, repeat } from "../../vendor/lit-html.js";
import { cardView } from "../board/card.js";
import { spokenName } from "../board/card-names.js";
import { suitIcon } from "../board/icons.js";
import { capital } from "../board/words.js";
import { canSwap, moveForCard, moveForSwap, swaps } from "./moves.js";
import { moveWords } from "./prompts.js";

/**
 * @param {Frame} frame @param {number} me @param {string[]} legal @param {Draft} draft
 * @param {(card: string) => void} tap
 */
export function handButtons(frame, me, legal, draft, tap) {
  const cards = frame.hands[me].filter((card) => card !== null);
  if (cards.length < frame.hands[me].length) return undefined;
  /** @param {string} card */
  const allowed = (card) => (draft.swap ? canSwap(legal, card) : Boolean(moveForCard(legal, card)));
  /** @param {string} card */
  const hinted = (card) => !draft.swap && Boolean(draft.hinted?.split(" ").includes(card));
  const choosing = cards.some(allowed);
  return repeat(
    cards,
    (card) => card,
    (card) =>
      html`<button
        type="button"
        class="slot"
        data-card=${card}
        ?data-choice=${allowed(card)}
        ?data-greyed=${choosing && !allowed(card)}
        ?data-raised=${draft.raised === moveForCard(legal, card) || draft.swap?.includes(card)}
        ?data-hinted=${hinted(card)}
        aria-disabled=${!allowed(card)}
        aria-pressed=${draft.swap ? draft.swap.includes(card) : nothing}
        aria-label=${capital(spokenName(card, frame.bowers))}
        @click=${() => tap(card)}
      >
        ${cardView(card, frame)}
      </button>`,
  );
}

/** @param {string[]} legal */
export const isBidding = (legal) =>
  legal.some((move) => move === "pass" || move.startsWith("call "));

/**
 * The question, then Go alone, then the answers.
 * @param {string} question @param {Frame} frame @param {number} me @param {string[]} legal
 * @param {Turn} turn
 */
export function bidPanel(question, frame, me, legal, turn) {
  const { draft } = turn;
  const asked = draft.swap ? "Pick three low cards to swap for the kitty" : question;
  return html`<div class="bidding" role="group" aria-labelledby="bid-question">
    <p class="question" id="bid-question">${asked}</p>
    ${draft.swap ? swapChoices(legal, draft.swap, turn) : bidChoices(frame, me, legal, turn)}
  </div>`;
}

/** @param {string[]} legal @param {string[]} picked @param {Turn} turn */
function swapChoices(legal, picked, turn) {
  const swap = moveForSwap(legal, picked);
  return html`<div class="bids">
    <button
      type="button"
      class="bid call"
      ?data-choice=${swap}
      ?disabled=${!swap}
      @click=${() => swap && turn.move(swap)}
    >
      Swap these
    </button>
    <button type="button" class="bid pass" @click=${() => turn.cancel()}>Cancel</button>
  </div>`;
}

/** @param {Frame} frame @param {number} me @param {string[]} legal @param {Turn} turn */
function bidChoices(frame, me, legal, turn) {
  const { draft } = turn;
  const calls = legal.filter((move) => move.startsWith("call "));
  const suits = [...new Set(calls.map((move) => move.split(" ")[1]))];
  const lone = calls.filter((move) => move.endsWith(" alone"));
  const mustGoAlone = lone.length > 0 && lone.length === calls.length;
  const mayGoAlone = lone.length > 0 && !mustGoAlone;
  const alone = mustGoAlone || (mayGoAlone && draft.alone);

  /** @param {string} move @param {string} style @param {string} label @param {unknown} [content] */
  const button = (move, style, label, content = label) =>
    html`<button
      type="button"
      class="bid ${style}"
      data-choice
      ?data-hinted=${move === draft.hinted}
      ?data-raised=${move === draft.raised}
      @click=${() => turn.tapBid(move, label)}
    >
      ${content}
    </button>`;
  /** @param {string} suit */
  const call = (suit) => {
    const label = moveWords(`call ${suit}`, frame, me);
    const words = html`<span>${label}${alone ? html` <small>alone</small>` : nothing}</span>`;
    const move = `call ${suit}${alone ? " alone" : ""}`;
    return button(move, "call", label, html`${suitIcon(suit)}${words}`);
  };
  const hintedCall = mayGoAlone && draft.hinted?.startsWith("call ") ? draft.hinted : null;
  const aloneSwitch = html`<label
    class="go-alone"
    ?data-hinted=${hintedCall && hintedCall.endsWith(" alone") !== alone}
  >
    <input
      type="checkbox"
      role="switch"
      .checked=${live(alone)}
      @change=${() => turn.switchAlone()}
    />Go alone
  </label>`;
  const swapButton = html`<button
    type="button"
    class="bid pass"
    ?data-hinted=${draft.hinted?.startsWith("swap ")}
    @click=${() => turn.beginSwap()}
  >
    Swap three
  </button>`;
  return html`${mayGoAlone ? aloneSwitch : nothing}
    <div class="bids" ?data-many=${suits.length > 1}>
      ${suits.map(call)}
      ${legal.includes("defend") ? button("defend", "call", "Defend alone") : nothing}
      ${swaps(legal).length ? swapButton : nothing}
      ${legal.includes("pass") ? button("pass", "pass", "Pass") : nothing}
    </div>`;
}

/** @param {() => void} claim */
export const claimButton = (claim) =>
  html`<button type="button" class="bid gold claim" @click=${claim}>The rest are mine</button>`;
