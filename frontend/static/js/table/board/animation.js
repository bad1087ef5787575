/** @import {Frame} from "./frame.js" */
/** @import {Step} from "./timeline.js" */
import { teamOf } from "./seating.js";

const EASE = "cubic-bezier(.2, .75, .25, 1)";
const CARDS = ".board .slot > .playing-card";

/** @param {ParentNode} root @param {string} selector */
const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @param {ParentNode} root @param {number} seat */
const seatBox = (root, seat) =>
  root.querySelector(`.seat[data-seat="${seat}"] .avatar`)?.getBoundingClientRect();

/** The top trick of a seat's side. @param {ParentNode} root @param {number} seat */
const pileBox = (root, seat) =>
  all(root, `.pile[data-of="${teamOf(seat)}"] .won`)
    .at(-1)
    ?.getBoundingClientRect();

/** The transform that lays one box over another. @param {DOMRect} box @param {DOMRect} over */
function onto(box, over) {
  const x = over.x + over.width / 2 - box.x - box.width / 2;
  const y = over.y + over.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${over.width / box.width})`;
}

/**
 * Lays a copy of a card over the board, to be animated after the card itself has gone.
 * @param {HTMLElement} root @param {HTMLElement} card @param {DOMRect} from
 */
function copyOf(root, card, from) {
  const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
  const layer = all(root, ".in-flight")[0];
  const origin = layer.getBoundingClientRect();
  copy.style.setProperty("--w", `${from.width}px`);
  copy.style.left = `${from.x - origin.x}px`;
  copy.style.top = `${from.y - origin.y}px`;
  layer.append(copy);
  return copy;
}

/**
 * Turns the upcard over: its face narrows to an edge, and then its back widens.
 * @param {HTMLElement} root @param {{card: HTMLElement, box: DOMRect} | undefined} upcard
 * @param {number} duration
 */
function turnDown(root, upcard, duration) {
  if (!upcard) return;
  const edge = { transform: "scaleX(0)" };
  const half = duration * 0.6;
  const copy = copyOf(root, upcard.card, upcard.box);
  const turn = copy.animate([{}, edge], { duration: half, easing: "ease-in" });
  turn.onfinish = turn.oncancel = () => copy.remove();
  for (const back of all(root, ".kitty > :is(.slot, .reminder)")) {
    back.animate([edge, {}], {
      duration: half,
      delay: half,
      easing: "ease-out",
      fill: "backwards",
    });
  }
}

/**
 * Flies a copy of a card that has left the felt.
 * @param {HTMLElement} root @param {HTMLElement} card @param {DOMRect} from @param {DOMRect} to
 * @param {number} duration
 */
function flyAway(root, card, from, to, duration) {
  const copy = copyOf(root, card, from);
  const flight = copy.animate(
    [{}, { opacity: 1, offset: 0.7 }, { transform: onto(from, to), opacity: 0 }],
    { duration, easing: "ease-in-out" },
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** @param {HTMLElement} root @param {number} dealer @param {number} duration */
function deal(root, dealer, duration) {
  const from = seatBox(root, dealer);
  if (!from) return;
  all(root, CARDS).forEach((card, index) => {
    const start = { transform: onto(card.getBoundingClientRect(), from), opacity: 0 };
    const delay = (index * duration) / 12;
    card.animate([start, { opacity: 1, offset: 0.3 }, {}], {
      duration,
      delay,
      easing: EASE,
      fill: "backwards",
    });
  });
}

/**
 * Draws a frame, and moves each card from where the last frame had it.
 * @param {HTMLElement} root
 * @param {{before: Frame | null, after: Frame, cause?: Step["kind"], duration: number}} change
 * @param {() => void} draw
 */
export function animateChange(root, { before, after, cause, duration }, draw) {
  if (duration === 0) return draw();
  /** @type {Map<string, {card: HTMLElement, box: DOMRect}>} */
  const was = new Map();
  for (const card of all(root, `${CARDS}[data-face]`)) {
    was.set(card.dataset.face ?? "", { card, box: card.getBoundingClientRect() });
  }
  draw();
  if (cause === "deal") return deal(root, after.dealer, duration);
  if (!before) return;
  if (cause === "turn-down") return turnDown(root, was.get(after.upcard), duration);

  for (const card of all(root, `${CARDS}[data-face]`)) {
    const face = card.dataset.face ?? "";
    const play = after.trick.find((each) => each.card === face);
    const old = was.get(face);
    was.delete(face);
    const from = old?.box ?? (play && seatBox(root, play.seat));
    const box = card.getBoundingClientRect();
    // If the card has not moved, any animation that it already has goes on.
    if (!from || Math.hypot(from.x - box.x, from.y - box.y) < 2) continue;
    for (const flight of card.getAnimations()) flight.cancel();
    const start = { transform: onto(card.getBoundingClientRect(), from) };
    card.animate([start, {}], { duration, easing: EASE });
  }

  for (const [face, { card, box }] of was) {
    const swept = before.trick.some((play) => play.card === face);
    let to;
    if (swept && before.taker !== null) to = pileBox(root, before.taker);
    else if (cause === "pick-up") to = seatBox(root, after.dealer);
    const discarded = new DOMRect(box.x, box.y - box.height, box.width / 2, box.height / 2);
    flyAway(root, card, box, to?.width ? to : discarded, duration * 1.3);
  }
}
