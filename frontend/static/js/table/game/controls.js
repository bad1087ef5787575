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
        ?data-raised=${draft.raised === card || draft.swap?.includes(card)}
        ?data-hinted=${moveForCard(legal, card) === draft.hinted}
        aria-disabled=${!allowed(card)}
        aria-pressed=${draft.swap ? draft.swap.includes(card) : nothing}
        aria-label=${capital(spokenName(card, frame.bowers))}
        @click=${() => tap(card)}
      >
        ${cardView(card, frame)}
      </button>`,
  );
}

/** @param {Frame} frame @param {number} me @param {string[]} legal @param {Turn} turn */
export function bidPanel(frame, me, legal, turn) {
  const { draft } = turn;
  const calls = legal.filter((move) => move.startsWith("call "));
  if (!calls.length && !legal.includes("pass")) return nothing;
  /** @param {string | undefined} move @param {string} style @param {unknown} label */
  const button = (move, style, label) =>
    html`<button
      type="button"
      class="bid ${style}"
      ?data-choice=${move}
      ?data-hinted=${move === draft.hinted}
      ?disabled=${!move}
      @click=${() => move && turn.move(move)}
    >
      ${label}
    </button>`;

  const chosen = draft.swap;
  if (chosen) {
    const swap = moveForSwap(legal, chosen);
    return html`<div class="bidding" role="group" aria-label="Your swap">
      <div class="bids">
        ${button(swap, "call", "Swap these")}
        <button type="button" class="bid pass" @click=${() => turn.edit({ swap: null })}>
          Cancel
        </button>
      </div>
    </div>`;
  }

  const suits = [...new Set(calls.map((move) => move.split(" ")[1]))];
  const lone = calls.filter((move) => move.endsWith(" alone"));
  const mustGoAlone = lone.length === calls.length;
  const alone = lone.length > 0 && (draft.alone || mustGoAlone);
  const offered = swaps(legal);
  // When only one swap is possible, its cards are picked for the player.
  const beginSwap = () => turn.edit({ swap: offered.length === 1 ? offered[0] : [] });
  return html`<div class="bidding" role="group" aria-label="Your bid">
    <div class="extras">
      ${
        lone.length
          ? html`<label class="go-alone">
              <input
                type="checkbox"
                .checked=${live(alone)}
                ?disabled=${mustGoAlone}
                @change=${() => turn.edit({ alone: !alone })}
              />Go alone
            </label>`
          : nothing
      }
      ${offered.length ? html`<button type="button" class="bid pass" @click=${beginSwap}>Swap three</button>` : nothing}
    </div>
    <div class="bids" ?data-many=${suits.length > 1}>
      ${suits.map((suit) =>
        button(
          `call ${suit}${alone ? " alone" : ""}`,
          "call",
          html`${suitIcon(suit)}${moveWords(`call ${suit}`, frame, me)}`,
        ),
      )}
      ${legal.includes("defend") ? button("defend", "call", "Defend alone") : nothing}
      ${legal.includes("pass") ? button("pass", "pass", "Pass") : nothing}
    </div>
  </div>`;
}
