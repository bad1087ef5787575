// The replay page. Its address always names the move that is showing.
/** @import {Frame} from "../table/board/frame.js" */
/** @import {Dealt} from "./positions.js" */
import { boardView } from "../table/board/board.js";
import { Seating } from "../table/board/seating.js";
import { icon } from "../table/board/icons.js";
import { animateChange } from "../table/board/animation.js";
import { resultWords } from "../table/board/words.js";
import { waitingPrompt } from "../table/game/prompts.js";
import { sentence } from "../table/announcer.js";
import { SPEEDS, flightTime, settings } from "../table/settings.js";
import { Dialog } from "../table/dialog.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { coachView } from "./coach.js";
import { leads, stopAfter, stopsOf } from "./positions.js";

const SEATS = [0, 1, 2, 3];
const REST = { step: 1100, result: 3000 };

/** @type {{id: string, hands: Dealt[], seat: number | null, decisions: import("./coach.js").Decision[] | null}} */
const replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const transport = /** @type {HTMLElement} */ (document.getElementById("transport"));
const dialog = new Dialog(root.parentElement ?? root);
const asked = new URLSearchParams(location.search);

/** The one seat whose cards show, or null for all four. */
let eyes = SEATS.find((seat) => String(seat) === asked.get("seat")) ?? null;
let stops = stopsOf(replay.hands, eyes === null ? SEATS : [eyes]);
let at = stopAfter(stops, Number(asked.get("move")) || 0);
let playing = 0;
let addressing = 0;
/** @type {Frame | null} */
let drawn = null;

const seating = () =>
  new Seating(replay.hands[stops[at].hand].seats, replay.seat, eyes ?? replay.seat ?? 0);

/** @param {number} to @param {boolean} [play] Whether to go on by itself from there. */
function go(to, play = false) {
  const from = at;
  at = Math.min(Math.max(to, 0), stops.length - 1);
  clearTimeout(playing);
  const rest = REST[stops[at].scored ? "result" : "step"] * Math.max(SPEEDS[settings.speed], 0.3);
  playing = play && at < stops.length - 1 ? setTimeout(() => go(at + 1, true), rest) : 0;
  draw(at === from + 1);
  // Safari refuses more than a few changes of address a second.
  clearTimeout(addressing);
  addressing = setTimeout(() => {
    history.replaceState(
      null,
      "",
      `?move=${stops[at].moves}${eyes === null ? "" : `&seat=${eyes}`}`,
    );
  }, 300);
}

/** @param {number} hand */
const dealOf = (hand) => stops.findIndex((stop) => stop.hand === hand);

/** @param {number} by */
function skipHand(by) {
  const { hand, kind } = stops[at];
  const to = dealOf(by < 0 && kind !== "deal" ? hand : Math.max(hand + by, 0));
  go(to < 0 ? stops.length - 1 : to);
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
  const { hand } = stops[at];
  const tricks = leads(stops, hand);
  dialog.open(
    "Jump",
    html`<h3>To a hand</h3>
      <div class="jumps" role="group" aria-label="Hand">
        ${replay.hands.map((_, n) => choice(n + 1, n === hand, () => go(dealOf(n))))}
      </div>
      ${tricks.length ? html`<h3>To a trick of hand ${hand + 1}</h3>` : nothing}
      <div class="jumps" role="group" aria-label="Trick">
        ${tricks.map((lead, n) => choice(n + 1, lead === at, () => go(lead)))}
      </div>`,
  );
}

function openViews() {
  /** @param {number | null} seat */
  const look = (seat) => {
    eyes = seat;
    stops = stopsOf(replay.hands, seat === null ? SEATS : [seat]);
    go(at);
  };
  dialog.open(
    "Whose cards?",
    html`<div class="views">
      ${choice("All face up", eyes === null, () => look(null))}
      ${SEATS.map((seat) => choice(html`<bdi>${seating().who(seat)}</bdi>`, eyes === seat, () => look(seat)))}
    </div>`,
  );
}

function middle() {
  const { scored } = stops[at];
  if (!scored) return nothing;
  const { headline, points, detail, scorer } = resultWords(scored.hand, scored.outcome, seating());
  return html`<div class="result" data-team=${scorer ?? nothing}>
    <h2>${headline} <span>${points}</span></h2>
    <p>${detail}</p>
  </div>`;
}

/** @param {boolean} animated */
function draw(animated) {
  const stop = stops[at];
  const told = stop.scored
    ? ""
    : sentence(stop, seating(), false) || waitingPrompt(stop.frame, seating());
  const decision = stops[at + 1]?.move ? replay.decisions?.[stop.moves] : undefined;
  // With one seat's cards showing, the choices of the others would give theirs away.
  const coach =
    decision && (eyes ?? decision.seat) === decision.seat
      ? coachView(dialog, replay.id, decision)
      : null;
  const board = boardView(stop.frame, seating(), {
    menu: html`<a class="round" href="/matches/${replay.id}/" aria-label="Close the replay"
      >${icon("close")}</a
    >`,
    middle: middle(),
    prompt: html`<p role="status" class=${coach?.remark ? "yours" : ""}>
      ${coach?.remark || told}
    </p>`,
    aside: coach?.button,
    tools: html`<button type="button" class="tool" @click=${openJumps}>
        Hand ${stop.hand + 1} of ${replay.hands.length}
      </button>
      <button type="button" class="tool" @click=${openViews}>View</button>`,
  });
  const change = { before: drawn, after: stop.frame, cause: stop.kind };
  animateChange(root, { ...change, duration: animated ? flightTime() : 0 }, () =>
    render(board, root),
  );
  drawn = stop.frame;

  const [first, last] = [at === 0, at === stops.length - 1];
  /** @param {string} label @param {Parameters<typeof icon>[0]} glyph @param {boolean} spent @param {() => void} act */
  const control = (label, glyph, spent, act, look = "") =>
    html`<button
      type="button"
      class="round ${look}"
      aria-label=${label}
      aria-disabled=${spent}
      @click=${act}
    >
      ${icon(glyph)}
    </button>`;
  render(
    html`<div class="transport" role="group" aria-label="Replay">
      ${control("Previous hand", "first", first, () => skipHand(-1))}
      ${control("Step back", "back", first, () => go(at - 1))}
      ${control(playing ? "Pause" : "Play", playing ? "pause" : "play", last, () => (playing ? go(at) : go(at + 1, true)), "main")}
      ${control("Step forward", "forward", last, () => go(at + 1))}
      ${control("Next hand", "last", last, () => skipHand(1))}
    </div>`,
    transport,
  );
}

addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && !altKey && !metaKey && !dialog.openTitle) go(at + by);
});
draw(false);
