// The replay page. Its address always names the move that is showing.
/** @import {Frame} from "../table/board/frame.js" */
/** @import {Decision, LeftOut} from "./coach.js" */
/** @import {ReplayHand} from "./positions.js" */
import { boardView } from "../table/board/board.js";
import { SEATS, Seating } from "../table/board/seating.js";
import { icon } from "../table/board/icons.js";
import { animateChange } from "../table/board/animation.js";
import { handResult } from "../table/board/results.js";
import { stepWords } from "../table/board/words.js";
import { waitingPrompt } from "../table/game/prompts.js";
import { SPEEDS, flightTime, settings } from "../table/settings.js";
import { Dialog } from "../table/dialog.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { withTable } from "../way-back.js";
import { coachView, leftOutView } from "./coach.js";
import { indexAfter, momentOf, positionsOf, trickStarts } from "./positions.js";
import { openShare } from "./share.js";
import { transportView } from "./transport.js";

const PAUSE_MS = { step: 1100, result: 3000 };

/**
 * A long match comes a part at a time. `hands` and `decisions` are this part's, and `starts` has the
 * number of moves before every hand of the match.
 * @type {{id: string, hands: ReplayHand[], first_hand: number, starts: number[], goal: Omit<import("../table/board/goal.js").Goal, "hand">, seat: number | null, decisions: Decision[], left_out: LeftOut[], way_out: string}}
 */
const replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const transport = /** @type {HTMLElement} */ (document.getElementById("transport"));
const dialog = new Dialog(root.parentElement ?? root);
const query = new URLSearchParams(location.search);
const firstMove = replay.starts[replay.first_hand];
/** @type {number | undefined} */
const nextPart = replay.starts[replay.first_hand + replay.hands.length];

/** The one seat whose cards show, or null for all four. */
let shownSeat = SEATS.find((seat) => String(seat) === query.get("seat")) ?? null;
let positions = positionsOf(replay.hands, shownSeat === null ? SEATS : [shownSeat]);
let index = indexAfter(positions, (Number(query.get("move")) || 0) - firstMove, query.get("at"));
let playTimer = 0;
let addressTimer = 0;
/** @type {Frame | null} */
let drawn = null;

const seating = () =>
  new Seating(
    replay.hands[positions[index].hand].seats,
    replay.seat,
    shownSeat ?? replay.seat ?? 0,
  );

/** @param {number} move Counted from the start of the match. @param {string | null} [at] */
const addressOf = (move, at) =>
  `?move=${move}${at ? `&at=${at}` : ""}${shownSeat === null ? "" : `&seat=${shownSeat}`}`;

const address = () => addressOf(firstMove + positions[index].moves, momentOf(positions, index));

/** This page's own address keeps the way back to a review. A shared one does not.
 * @param {string} address */
function withWayOut(address) {
  const kept = [...query].filter(([name]) => name === "review" || name === "mistake");
  return withTable(kept.length ? `${address}&${new URLSearchParams(kept)}` : address);
}

/** @param {number} move One that is in another part. @param {string} [at] */
function load(move, at) {
  clearTimeout(playTimer);
  clearTimeout(addressTimer);
  location.replace(withWayOut(addressOf(move, at)));
}

/** @param {number} to @param {boolean} [play] Whether to go on by itself from there. */
function go(to, play = false) {
  if (to < 0 && firstMove > 0) return load(firstMove, "result");
  if (to >= positions.length && nextPart) return load(nextPart);
  const from = index;
  index = Math.min(Math.max(to, 0), positions.length - 1);
  clearTimeout(playTimer);
  const pause =
    PAUSE_MS[positions[index].frame.outcome ? "result" : "step"] *
    Math.max(SPEEDS[settings.speed], 0.3);
  playTimer =
    play && index < positions.length - 1 ? setTimeout(() => go(index + 1, true), pause) : 0;
  draw(index === from + 1);
  // Safari refuses more than a few changes of address a second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => {
    history.replaceState(null, "", withWayOut(address()));
  }, 300);
}

/** @param {number} hand Counted from the start of the match. */
function goToHand(hand) {
  const to = positions.findIndex((position) => replay.first_hand + position.hand === hand);
  if (to >= 0) go(to);
  else if (hand < replay.starts.length) load(replay.starts[hand]);
  else go(positions.length - 1);
}

/** @param {number} by */
function skipHand(by) {
  const { hand, kind } = positions[index];
  goToHand(Math.max(replay.first_hand + hand + (by < 0 && kind !== "deal" ? 0 : by), 0));
}

/** Stops here, with the address up to date, so that Back comes to this same moment. */
function stay() {
  go(index);
  history.replaceState(null, "", withWayOut(address()));
}

function share() {
  go(index);
  openShare(dialog, new URL(address(), location.href).href);
}

/** @param {unknown} label @param {boolean} current @param {() => void} act */
function choice(label, current, act) {
  const choose = () => {
    dialog.close();
    act();
  };
  return html`<button type="button" class="button" aria-pressed=${current} @click=${choose}>
    ${label}
  </button>`;
}

function openJumps() {
  const { hand } = positions[index];
  const tricks = trickStarts(positions, hand);
  const current = replay.first_hand + hand;
  dialog.open(
    "Jump",
    html`<h3>To a hand</h3>
      <div class="jumps" role="group" aria-label="Hand">
        ${replay.starts.map((_, n) => choice(n + 1, n === current, () => goToHand(n)))}
      </div>
      ${tricks.length ? html`<h3>To a trick of hand ${current + 1}</h3>` : nothing}
      <div class="jumps" role="group" aria-label="Trick">
        ${tricks.map((lead, n) => choice(n + 1, lead === index, () => go(lead)))}
      </div>`,
  );
}

function openViews() {
  /** @param {number | null} seat */
  const showSeat = (seat) => {
    shownSeat = seat;
    positions = positionsOf(replay.hands, seat === null ? SEATS : [seat]);
    go(index);
  };
  dialog.open(
    "Whose cards?",
    html`<div class="views">
      ${choice("All face up", shownSeat === null, () => showSeat(null))}
      ${SEATS.map((seat) => choice(html`<bdi>${seating().who(seat)}</bdi>`, shownSeat === seat, () => showSeat(seat)))}
    </div>`,
  );
}

/** @param {string | undefined} advice The coach's. @param {string} caption */
function promptView(advice, caption) {
  // With nothing to say the line must be :empty, so it holds no white space.
  const [style, text] = advice ? ["yours", advice] : ["", caption];
  return html`<p role="status" class=${style}>${text}</p>`;
}

/** What the coach has to say of the move that comes next, if one does. */
function coachHere() {
  const next = positions[index + 1];
  // With one seat's cards showing, the choices of the others would give theirs away.
  if (!next?.move || (shownSeat ?? next.seat) !== next.seat) return null;
  const seq = firstMove + positions[index].moves;
  const decision = replay.decisions.find((each) => each.seq === seq);
  if (decision) return coachView(dialog, replay.id, decision, seating());
  const leftOut = replay.left_out.find((each) => each.seq === seq);
  return leftOut ? leftOutView(dialog, leftOut, seating()) : null;
}

/** @param {boolean} animated */
function draw(animated) {
  const position = positions[index];
  const { frame } = position;
  const caption = frame.outcome
    ? ""
    : stepWords(position, seating()) || waitingPrompt(frame, seating());
  const coach = coachHere();
  const board = boardView(frame, seating(), {
    goal: { ...replay.goal, hand: replay.first_hand + position.hand + 1 },
    menu: html`<a class="round" href=${withTable(replay.way_out)} aria-label="Close the replay"
      >${icon("close")}</a
    >`,
    middle: frame.outcome ? handResult(frame, frame.outcome, seating()) : nothing,
    prompt: promptView(coach?.advice, caption),
    aside: coach?.button,
    tools: html`<button type="button" class="tool" @click=${openJumps}>
        <span
          >Hand ${replay.first_hand + position.hand + 1}
          <span>of ${replay.starts.length}</span></span
        >
      </button>
      <button type="button" class="tool" @click=${openViews}>View</button>
      <a class="tool" href=${`/matches/${replay.id}/analyze/${address()}`} @click=${stay}
        >Analyze</a
      >`,
  });
  const change = { before: drawn, after: frame, cause: position.kind };
  animateChange(root, { ...change, duration: animated ? flightTime() : 0 }, () =>
    render(board, root),
  );
  drawn = frame;

  const state = {
    atStart: index === 0 && firstMove === 0,
    atEnd: index === positions.length - 1 && !nextPart,
    playing: playTimer !== 0,
  };
  const togglePlay = () => (playTimer ? go(index) : go(index + 1, true));
  render(
    transportView(state, { step: (by) => go(index + by), skipHand, togglePlay, share }),
    transport,
  );
}

addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !altKey && !metaKey && !dialog.openTitle) go(index + by);
});
draw(false);
