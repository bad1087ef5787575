// The live table's template: the board, with the player's controls in its slots.
/** @import {Frame} from "../board/frame.js" */
/** @import {Seating} from "../board/seating.js" */
/** @import {Page} from "../page.js" */
/** @import {Seat, State, View} from "../../wire.js" */
/** @import {LiveStep, Playback} from "./playback.js" */
/** @import {Turn} from "./turn.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { boardView } from "../board/board.js";
import { icon } from "../board/icons.js";
import { handResult, matchResult } from "../board/results.js";
import { openPlayers, openSeats } from "../people/players.js";
import { openSeatMenu } from "../people/seat-menu.js";
import { roomIcon } from "../room/icons.js";
import { clockView } from "./clock.js";
import { coachWords, coachedPrompt } from "./coaching.js";
import { bidPanel, claimButton, handButtons, isBidding } from "./controls.js";
import { handEndActions } from "./hand-end.js";
import { openMenu } from "./menu.js";
import { presencePrompt, presenceTag } from "./presence.js";
import { turnPrompt, waitingPrompt } from "./prompts.js";
import { afterMatch } from "./rematch.js";
import { afterSecondTry, isSecondTry } from "./second-try.js";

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
 * @property {Playback} playback
 * @property {string[]} legal
 * @property {Turn} turn
 * @property {number | null} clockEndsAt
 * @property {unknown} banner
 * @property {string | null} recapTitle "Last trick", "Last hand", or null if there is neither.
 * @property {() => void} openRecap
 * @property {(() => void) | null} claim Plays out the hand, if the rest are surely the player's.
 * @property {boolean} claimed Whether that is under way.
 * @property {boolean} coached Whether each trick and score is explained.
 * @property {(message: {type: string, seat?: number}) => void} request Sends anything but a move.
 * @property {string | null} requested The type of a request that has not been answered yet.
 * @property {boolean} rematchDropped Whether a change of seats undid the player's Play again.
 * @property {boolean} leftOut Whether this match began without the player, who may not sit in it.
 */

/** @param {Screen} screen */
export function gameView(screen) {
  const { page, frame, seating, legal, turn } = screen;
  /** @param {string} card */
  const tap = (card) => turn.tapCard(card);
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
    seatMenu: (seat) => seatMenu(screen, seat),
    middle: html`${middle(screen)}${screen.banner}`,
    prompt: prompt(screen),
    aside: page.chat.button(),
    hand: seating.me === null ? undefined : handButtons(frame, seating.me, legal, turn.draft, tap),
    tools: tools(screen),
  });
}

/** @param {Screen} screen */
function menuButton({ page }) {
  const open = () => openMenu(page);
  return html`<button type="button" class="round" aria-label="Settings and menu" @click=${open}>
    ${icon("menu")}
  </button>`;
}

/** @param {Screen} screen */
function progress({ state, view, step, coached }) {
  if (coached) return undefined;
  if (isSecondTry(state.table)) return state.table.origin?.label;
  if (state.table.bell && step.number === view.hand_number) return "Last hand";
  return view.last_hand ? undefined : state.table.origin?.label;
}

/** @param {Screen} screen @param {number} seat */
function seatMenu({ page, state, seats, seating }, seat) {
  const id = seats[seat].player;
  if (id === null || id === state.player) return undefined;
  return () => openSeatMenu(page, { id, name: seating.name(seat) }, () => openSeats(page));
}

/** @param {Screen} screen @param {number} seat */
function seatTags(screen, seat) {
  const { page, frame, seats, clockEndsAt } = screen;
  const { caughtUp } = screen.playback;
  const occupant = seats[seat];
  const clock = caughtUp && frame.turn === seat && clockEndsAt ? clockView(clockEndsAt) : nothing;
  return html`${clock}${presenceTag(screen, seat)} ${page.chat.bubbleView(occupant.player)}`;
}

/** @param {Screen} screen */
function middle(screen) {
  const { view, step, seating, legal, turn, playback, claim } = screen;
  const { frame } = step;
  const { outcome } = frame;
  if (claim) return claimButton(claim);
  if (isBidding(legal))
    return bidPanel(turnPrompt(frame, view), frame, seating.bottom, legal, turn);
  if (!outcome) return nothing;
  if (playback.caughtUp && isSecondTry(screen.state.table))
    return handResult(frame, outcome, seating, afterSecondTry(screen.state.table));
  // Another hand would be queued after this result, unless the match is over.
  return playback.caughtUp
    ? matchResult(frame, outcome, seating, view.winner, afterMatch(screen))
    : handResult(frame, outcome, seating, handEndActions(playback, screen.openRecap));
}

/** @param {Screen} screen */
function prompt(screen) {
  const { state, view, frame, seating, legal, turn, claimed } = screen;
  const explanation = screen.coached && coachWords(screen.step, seating);
  if (explanation) return html`<p class="coach">${explanation}</p>`;
  if (turn.thinking) return html`<p>Thinking…</p>`;
  if (turn.note) return html`<p class="note">${turn.note}</p>`;
  const presence = presencePrompt(screen);
  if (presence) return presence;
  if (legal.length && !isBidding(legal)) {
    const words = screen.coached ? coachedPrompt(frame, view) : turnPrompt(frame, view);
    return html`<p class="yours">${words}</p>`;
  }
  if (frame.outcome) {
    const others = state.table.seats.some(({ connected }, at) => connected && at !== state.seat);
    const holdingUp = others && view.legal.length > 0 && screen.playback.endsAt === null;
    return holdingUp ? html`<p class="yours">The others are waiting for you</p>` : nothing;
  }
  // This stays until their next move, since someone who ran out of time was probably not looking.
  if (state.seat !== null && state.table.seats[state.seat].timeouts)
    return html`<p class="note">Time ran out, so your last turn was played for you.</p>`;
  if (legal.length) return nothing;
  return html`<p>${claimed ? "The rest are yours" : waitingPrompt(frame, seating)}</p>`;
}

/** @param {Screen} screen */
function tools(screen) {
  const { page, state, seats, legal, turn, recapTitle, openRecap, playback } = screen;
  const { seat, player, table } = state;
  if (screen.coached && screen.step.kind === "take") {
    const next = () => playback.next();
    return html`<button type="button" class="bid gold go-on" data-choice @click=${next}>
      Next
    </button>`;
  }
  const recap = html`<button
    type="button"
    class="tool"
    ?disabled=${!recapTitle}
    @click=${openRecap}
  >
    ${icon("again")}${recapTitle ?? "Last trick"}
  </button>`;
  if (seat === null) return html`${recap}<span class="tag">Watching</span>`;
  // The hands of an uploaded match may be filled out with guesses, which must not be shown.
  if (isSecondTry(table) && table.status === "finished") return nothing;
  const company = seats.some((each) => each.player !== null && each.player !== player);
  if (table.status === "finished" && company) {
    return html`${recap}<button
        type="button"
        class="tool add-friend"
        @click=${() => openPlayers(page, seats)}
      >
        ${roomIcon("person")}Add friend
      </button>`;
  }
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
