// The live table's template: the board, with the player's controls in its slots.
/** @import {Frame} from "../board/frame.js" */
/** @import {Seating} from "../board/seating.js" */
/** @import {Page} from "../page.js" */
/** @import {Seat, State, View} from "../../wire.js" */
/** @import {LiveStep} from "./playback.js" */
/** @import {Turn} from "./turn.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { boardView } from "../board/board.js";
import { icon } from "../board/icons.js";
import { handResult, matchResult } from "../board/results.js";
import { settings } from "../settings.js";
import { tableSummary } from "../summary.js";
import { clockView } from "./clock.js";
import { bidPanel, handButtons } from "./controls.js";
import { openMenu } from "./menu.js";
import { presencePrompt, presenceTag } from "./presence.js";
import { turnPrompt, waitingPrompt } from "./prompts.js";
import { afterMatch } from "./rematch.js";

/**
 * Everything that the screen is drawn from.
 * @typedef {object} Screen
 * @property {Page} page
 * @property {State} state The server's latest, which the playback may not have reached.
 * @property {View} view
 * @property {Seat[]} seats As they were played.
 * @property {Seating} seating
 * @property {LiveStep} step The step that the playback is on.
 * @property {Frame} frame That step's frame, with any move that is still being sent.
 * @property {boolean} caughtUp
 * @property {string[]} legal
 * @property {Turn} turn
 * @property {number | null} clockEndsAt
 * @property {unknown} banner
 * @property {string | null} recapTitle "Last trick", "Last hand", or null if there is neither.
 * @property {() => void} openRecap
 * @property {() => void} nextHand
 */

/** @param {Screen} screen */
export function gameView(screen) {
  const { page, frame, seating, legal, turn } = screen;
  /** @param {string} card */
  const tap = (card) => turn.tapCard(card, settings.confirm);
  return boardView(frame, seating, {
    goal: {
      target: screen.view.target,
      winByTwo: screen.state.table.rules.win_by_two === true,
      hand: screen.step.number,
      lastHand: screen.view.last_hand,
    },
    menu: menuButton(screen),
    progress: progress(screen),
    tags: (seat) => seatTags(screen, seat),
    middle: html`${middle(screen)}${screen.banner}`,
    prompt: prompt(screen),
    aside: page.chat.button(),
    hand: seating.me === null ? undefined : handButtons(frame, seating.me, legal, turn.draft, tap),
    tools: tools(screen),
  });
}

/** @param {Screen} screen */
function menuButton({ page, state: { seat, table } }) {
  const canLeave = seat !== null && table.status === "playing" && table.kind !== "daily";
  const open = () => openMenu(page.dialog, tableSummary(table), canLeave ? page.leave : null);
  return html`<button type="button" class="round" aria-label="Settings and menu" @click=${open}>
    ${icon("menu")}
  </button>`;
}

/** @param {Screen} screen */
function progress({ state, view, step }) {
  if (state.table.kind === "practice") return "Practice";
  return view.last_hand ? `Hand ${step.number} of ${view.last_hand}` : undefined;
}

/** @param {Screen} screen @param {number} seat */
function seatTags({ page, frame, seats, caughtUp, clockEndsAt }, seat) {
  const occupant = seats[seat];
  const clock = caughtUp && frame.turn === seat && clockEndsAt ? clockView(clockEndsAt) : nothing;
  return html`${clock}${presenceTag(occupant)} ${page.chat.bubbleView(occupant.player)}`;
}

/** @param {Screen} screen */
function middle({ page, state, view, step, seating, legal, turn, caughtUp, openRecap, nextHand }) {
  const { frame } = step;
  const { outcome } = frame;
  if (!outcome) return bidPanel(frame, seating.bottom, legal, turn);
  // Another hand would be queued after this result, unless the match is over.
  if (caughtUp) return matchResult(frame, outcome, seating, view.winner, afterMatch(page, state));
  const actions = html`<div class="result-actions">
    <button type="button" class="bid pass" @click=${openRecap}>See the hands</button>
    <button type="button" class="bid gold" data-choice @click=${nextHand}>Next hand</button>
  </div>`;
  return handResult(frame, outcome, seating, actions);
}

/** @param {Screen} screen */
function prompt({ page, state, view, frame, seating, legal, turn }) {
  if (turn.pendingHint) return html`<p>Thinking…</p>`;
  if (turn.note) return html`<p class="note">${turn.note}</p>`;
  if (turn.draft.swap) return html`<p class="yours">Pick three low cards to swap for the kitty</p>`;
  const presence = presencePrompt(page, state);
  if (presence) return presence;
  if (legal.length) return html`<p class="yours">${turnPrompt(frame, view)}</p>`;
  return html`<p>${waitingPrompt(frame, seating)}</p>`;
}

/** @param {Screen} screen */
function tools({ state: { seat, table }, legal, turn, recapTitle, openRecap }) {
  const recap = html`<button
    type="button"
    class="tool"
    ?disabled=${!recapTitle}
    @click=${openRecap}
  >
    ${icon("again")}${recapTitle ?? "Last trick"}
  </button>`;
  if (seat === null) return html`${recap}<span class="tag">Watching</span>`;
  const hint = html`<button
    type="button"
    class="tool"
    ?disabled=${!legal.length}
    @click=${() => turn.askForHint("show")}
  >
    ${icon("hint")}Hint
  </button>`;
  return html`${recap}${table.hints ? hint : nothing}`;
}
