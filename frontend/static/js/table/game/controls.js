// The controls for a turn, drawn from the legal moves that the server lists.
/** @import {Seating} from "../board/seating.js" */
/** @import {Frame} from "../board/frame.js" */
/** @import {View} from "../types.js" */
import { html, live, nothing, repeat } from "../../vendor/lit-html.js";
import { cardView } from "../board/card.js";
import { cardName, spokenName, suitName } from "../board/deck.js";
import { suitIcon } from "../board/icons.js";
import { bidWords, capital } from "../board/words.js";

/**
 * What the player has done so far towards this turn's move.
 * `swap` is the cards picked for a farmer's hand, and null when none is being made.
 * @typedef {{alone: boolean, raised: string | null, hinted: string | null, swap: string[] | null}} Draft
 */

/** @param {string[]} legal @param {string} card */
export const moveFor = (legal, card) =>
  legal.find((move) => move === `play ${card}` || move === `discard ${card}`);

/** @param {string[]} legal @param {string} card */
export const swappable = (legal, card) =>
  legal.some((move) => move.startsWith("swap ") && move.includes(card));

/** @param {string} move @param {Frame} frame @param {number} me */
export function moveWords(move, frame, me) {
  const [kind, card] = move.split(" ");
  if (kind === "play") return `Play the ${cardName(card)}`;
  return kind === "discard" ? `Bury the ${cardName(card)}` : bidWords(move, me, frame);
}

/** @param {Frame} frame @param {View} view */
export function instruction(frame, view) {
  switch (frame.phase) {
    case "round_one": {
      const suit = frame.upcard[1];
      if (view.legal.includes(`call ${suit}`)) return `Your bid: ${suitName(suit)} for trumps?`;
      if (view.legal.includes(`call ${suit} alone`)) return "Canadian loner: go alone, or pass";
      return `You hold no ${suitName(suit)}, so can’t call them`;
    }
    case "blind":
      return "The Benny! Name trumps before you look";
    case "defend":
      return "Defend alone? A euchre would score 4";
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

/** @param {Frame} frame @param {Seating} seating */
export function waitingWords({ taker, turn, phase, trick, sittingOut }, seating) {
  if (taker !== null) return `${seating.does(taker, "take", "takes")} the trick`;
  if (turn === null || turn === seating.me) return "";
  if (seating.me !== null && sittingOut.includes(seating.me))
    return "Your partner is playing alone";
  /** @type {Record<string, string>} */
  const tasks = {
    blind: "name trumps blind",
    discard: "bury a card",
    defend: "defend alone, or pass",
    play: trick.length ? "play" : "lead",
  };
  return `${seating.name(turn)} to ${tasks[phase ?? ""] ?? "bid"}`;
}

/**
 * @param {Frame} frame @param {number} me @param {string[]} legal @param {Draft} draft
 * @param {(card: string) => void} tap
 */
export function handButtons(frame, me, legal, draft, tap) {
  const cards = frame.hands[me].filter((card) => card !== null);
  if (cards.length < frame.hands[me].length) return undefined;
  /** @param {string} card */
  const open = (card) => (draft.swap ? swappable(legal, card) : Boolean(moveFor(legal, card)));
  const choosing = cards.some(open);
  return repeat(
    cards,
    (card) => card,
    (card) =>
      html`<button
        type="button"
        class="slot"
        data-card=${card}
        ?data-choice=${open(card)}
        ?data-greyed=${choosing && !open(card)}
        ?data-raised=${draft.raised === card || draft.swap?.includes(card)}
        ?data-hinted=${moveFor(legal, card) === draft.hinted}
        aria-disabled=${!open(card)}
        aria-pressed=${draft.swap ? draft.swap.includes(card) : nothing}
        aria-label=${capital(spokenName(card, frame.trump))}
        @click=${() => tap(card)}
      >
        ${cardView(card, frame.trump)}
      </button>`,
  );
}

/**
 * @param {Frame} frame @param {number} me @param {string[]} legal @param {Draft} draft
 * @param {{move: (move: string) => void, change: (change: Partial<Draft>) => void}} act
 */
export function bidPanel(frame, me, legal, draft, act) {
  const calls = legal.filter((move) => move.startsWith("call "));
  const swaps = legal.filter((move) => move.startsWith("swap "));
  if (!calls.length && !legal.includes("pass")) return nothing;
  /** @param {string | undefined} move @param {string} look @param {unknown} label */
  const button = (move, look, label) =>
    html`<button
      type="button"
      class="bid ${look}"
      ?data-choice=${move}
      ?data-hinted=${move === draft.hinted}
      ?disabled=${!move}
      @click=${() => move && act.move(move)}
    >
      ${label}
    </button>`;

  const chosen = draft.swap;
  if (chosen) {
    const swap = swaps.find(
      (move) => chosen.length === 3 && chosen.every((card) => move.includes(card)),
    );
    return html`<div class="bidding" role="group" aria-label="Your swap">
      <div class="bids">
        ${button(swap, "call", "Swap these")}
        <button type="button" class="bid pass" @click=${() => act.change({ swap: null })}>
          Cancel
        </button>
      </div>
    </div>`;
  }

  const suits = [...new Set(calls.map((move) => move.split(" ")[1]))];
  const lone = calls.filter((move) => move.endsWith(" alone"));
  const mustGoAlone = lone.length === calls.length;
  const alone = lone.length > 0 && (draft.alone || mustGoAlone);
  // With just three low cards there is nothing to choose.
  const beginSwap = () =>
    act.change({ swap: swaps.length === 1 ? swaps[0].split(" ").slice(1) : [] });
  return html`<div class="bidding" role="group" aria-label="Your bid">
    <div class="extras">
      ${
        lone.length
          ? html`<label class="go-alone">
              <input
                type="checkbox"
                .checked=${live(alone)}
                ?disabled=${mustGoAlone}
                @change=${() => act.change({ alone: !alone })}
              />Go alone
            </label>`
          : nothing
      }
      ${swaps.length ? html`<button type="button" class="bid pass" @click=${beginSwap}>Swap three</button>` : nothing}
    </div>
    <div class="bids" ?data-many=${suits.length > 1}>
      ${suits.map((suit) =>
        button(
          `call ${suit}${alone ? " alone" : ""}`,
          "call",
          html`${suitIcon(suit)}${bidWords(`call ${suit}`, me, frame)}`,
        ),
      )}
      ${legal.includes("defend") ? button("defend", "call", "Defend alone") : nothing}
      ${legal.includes("pass") ? button("pass", "pass", "Pass") : nothing}
    </div>
  </div>`;
}
