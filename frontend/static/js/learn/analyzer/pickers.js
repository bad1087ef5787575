// The controls with which each part of a position is entered.
/** @import {Spot} from "./draft.js" */
/** @import {Moment, Screen} from "./screen.js" */
import { cardName } from "../../table/board/card-names.js";
import { cardView } from "../../table/board/card.js";
import { suitIcon } from "../../table/board/icons.js";
import { html, nothing } from "../../vendor/lit-html.js";
import * as drafts from "./draft.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const MOST_SCORES_SHOWN = 30;

/** @param {string} label @param {() => void} action */
const button = (label, action, style = "") =>
  html`<button type="button" class="button ${style}" @click=${action}>${label}</button>`;

/** @param {Screen} screen @param {string[]} taken They step back, and a tap on one says why. @param {(card: string) => void} pick */
function deckView({ draft }, taken, pick) {
  const { ranks, joker } = drafts.deckOf(draft);
  /** @param {string} card */
  const key = (card) =>
    html`<button
      type="button"
      class="key"
      data-suit=${card[1]}
      ?data-taken=${taken.includes(card)}
      aria-label="${cardName(card)}${taken.includes(card) ? ", taken" : ""}"
      @click=${() => pick(card)}
    >
      <span data-rank=${card === joker ? "Benny" : card[0].replace("T", "10")}></span>
      ${suitIcon(card[1])}
    </button>`;
  return html`<div class="deck" data-ranks=${ranks.length}>
      ${[..."SHCD"].flatMap((suit) => ranks.map((rank) => key(rank + suit)))}
    </div>
    ${joker ? key(joker) : nothing}`;
}

/** @param {Screen} screen @param {Spot} spot */
function cardPicker(screen, spot) {
  const { draft } = screen;
  const old = drafts.cardAt(draft, spot);
  const most =
    spot.field === "hand" ? drafts.HAND_SIZE : drafts.hasSwapped(draft) ? drafts.SWAP_SIZE : 0;
  const tooMany = (spot.field === "hand" || spot.field === "received") && draft[spot.field][most];
  const asking = {
    hand: spot.index ? `Tap your ${ORDINALS[spot.index]} card` : "Tap your five cards",
    upcard: "Tap the turned card",
    received: `Tap the ${ORDINALS[spot.index ?? 0]} card from the kitty`,
  }[spot.field];
  const wrong = screen.scene?.fault?.field === spot.field;
  return {
    heading: old ? `Change the ${drafts.nameOf(old)} to…` : asking,
    body: html`${deckView(screen, [...draft.hand, draft.upcard, ...draft.received], screen.pick)}
    ${
      old && (tooMany || !wrong)
        ? html`<div class="cluster">
            ${
              tooMany
                ? button("Take this card out", () => screen.change(drafts.withoutCard(draft, spot)))
                : button("Keep it", () => screen.open(null))
            }
          </div>`
        : nothing
    }`,
  };
}

/** @param {Screen} screen */
function seatPicker({ draft, change }) {
  /** @param {number} place */
  const seat = (place) =>
    html`<button
      type="button"
      class="button seat-choice"
      aria-current=${drafts.dealerPlace(draft) === place}
      @click=${() => change(drafts.withDealer(draft, place))}
    >
      <span class="seat-map" data-place=${place} aria-hidden="true"></span>
      <span>${drafts.SEATS[place].name}${place ? " seat" : ""}</span>
      <small>${drafts.SEATS[place].detail}</small>
    </button>`;
  return {
    heading: "Where did you sit?",
    body: html`<div class="options">${[3, 2, 1, 0].map(seat)}</div>`,
  };
}

/** @param {Screen} screen */
function scorePicker({ draft, change, open }) {
  const { target, hands, win_by_two: winByTwo } = drafts.rulesOf(draft);
  const score = drafts.scoreOf(draft);
  const goal = Number(target) || 10;
  const count = Math.min(hands ? MOST_SCORES_SHOWN : winByTwo ? goal + 5 : goal, MOST_SCORES_SHOWN);
  /** @param {string} label @param {number} side */
  const row = (label, side) =>
    html`<fieldset class="field">
      <legend>${label}</legend>
      <div class="segmented points">
        ${Array.from({ length: Math.max(count, 1) }, (_, points) => {
          const changed = score.map((old, each) => (each === side ? points : old));
          return html`<label
            ><input
              type="radio"
              name="score-${side}"
              .checked=${score[side] === points}
              @click=${() => change(drafts.withScore(draft, changed), { field: "score" })}
            /><span>${points}</span></label
          >`;
        })}
      </div>
    </fieldset>`;
  return {
    heading: "What was the score?",
    body: html`${row("Your side", 0)}${row("Their side", 1)}
      <div class="cluster">${button("Done", () => open(null), "primary")}</div>`,
  };
}

/** @param {Screen} screen @param {Moment} moment */
function movePicker(screen, moment) {
  const { draft, loading, change, open } = screen;
  const { at, seen, options } = moment;
  const replacing = at < draft.moves.length && !loading;
  // Once a move is put right, the answer comes back. New moves are entered one after another.
  const then = typeof screen.spot?.index === "number" ? undefined : { field: "moves" };
  /** The choices on screen are the last position's until the next has come. @param {drafts.Draft} next */
  const go = (next) => loading || change(next, then);
  /** @param {string[]} moves */
  const enter = (moves) => go(drafts.withMoves(draft, at, moves));
  /** @param {Moment["options"][number]} option */
  function optionView({ moves, words, suit }) {
    const card = moves[0].match(/^(?:play|discard) (..)$/)?.[1];
    return html`<button
      type="button"
      class=${card ? "slot" : "button"}
      aria-label=${card ? words : nothing}
      @click=${() => enter(moves)}
    >
      ${card ? cardView(card, moment) : html`${suit ? html`<span class="chip">${suitIcon(suit)}</span>` : nothing}${words}`}
    </button>`;
  }
  const cards = /^(play|discard) /.test(options[0]?.moves[0] ?? "");
  const choices = seen
    ? deckView(screen, seen, (card) => enter([`play ${card}`]))
    : html`<div class=${cards ? "slots" : "options"}>${options.map(optionView)}</div>`;
  const actions = replacing
    ? html`${button("Go back to here", () => go(drafts.before(draft, at)))}
      ${screen.scene?.fault?.index === at ? button("Take this move out", () => enter([])) : button("Keep it", () => open(null))}`
    : html`${at ? button("Undo", () => go(drafts.before(draft, at - 1))) : nothing}
      ${moment.turn === 0 ? button("Ask the coach", () => open(null), "gold") : nothing}`;
  return {
    heading: moment.question,
    body: html`${choices}
      <div class="cluster">${actions}</div>`,
  };
}

/** @param {Screen} screen @param {Spot} spot @returns {{heading?: string, body: unknown}} */
export function picker(screen, spot) {
  const moment = screen.scene?.moment;
  if (spot.field === "seat") return seatPicker(screen);
  if (spot.field === "score") return scorePicker(screen);
  // The server draws that form, and rules-form.js works it.
  if (spot.field === "rules") return { heading: "Which rules?", body: nothing };
  if (spot.field !== "moves") return cardPicker(screen, spot);
  return moment ? movePicker(screen, moment) : { heading: "One moment…", body: nothing };
}
