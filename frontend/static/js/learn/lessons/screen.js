// A lesson's template: the table's own board and controls, with the coach's words among them.
/** @import {Frame} from "../../table/board/frame.js" */
/** @import {Seating} from "../../table/board/seating.js" */
/** @import {Occupant} from "../../wire.js" */
/** @import {Turn} from "../../table/game/turn.js" */
/** @import {Run, Scene, Stop} from "./run.js" */
import { boardView } from "../../table/board/board.js";
import { cardName, spokenName } from "../../table/board/card-names.js";
import { icon, suitIcon } from "../../table/board/icons.js";
import { handResult } from "../../table/board/results.js";
import { stepWords } from "../../table/board/words.js";
import { bidPanel, handButtons, isBidding } from "../../table/game/controls.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { LEARNER } from "./run.js";

/**
 * @typedef {object} Lesson
 * @property {number} number From 1.
 * @property {number} count
 * @property {string} title
 * @property {string} summary
 * @property {Occupant[]} seats
 * @property {Scene[]} scenes
 * @property {number} scene Where the learner left off.
 * @property {string} doorUrl
 * @property {string} nextUrl
 *
 * @typedef {object} Screen
 * @property {Lesson} lesson
 * @property {Run} run
 * @property {Seating} seating
 * @property {Turn} turn
 * @property {string} nudge What to do instead of tapping a card, after one was tapped.
 * @property {(card: string) => void} tapCard
 * @property {(choice?: string) => void} choose
 * @property {() => void} again
 * @property {(event: MouseEvent) => void} skip
 * @property {(event: MouseEvent) => void} leave
 */

/** @type {Record<string, string>} */
const SUITS = { "♠": "S", "♥": "H", "♣": "C", "♦": "D" };

/** A lesson's words mark a new *term*, and may picture a suit. @param {string} text */
const marked = (text) =>
  text.split(/(\*.+?\*|[♠♥♣♦])/).map((part) => {
    if (part in SUITS) return suitIcon(SUITS[part]);
    return part.startsWith("*") ? html`<b>${part.slice(1, -1)}</b>` : part;
  });

/** The same words, for a screen reader. @param {string} text */
export const plain = (text) => text.replace(/\*| [♠♥♣♦]/g, "");

/** What lies on the table as a scene opens, for a screen reader.
 * @param {Frame} frame @param {Seating} seating */
export function sceneWords({ hands, kitty, upcard, trick, bowers }, seating) {
  return [
    `You hold the ${hands[LEARNER].map((card) => spokenName(card ?? "", bowers)).join(", ")}.`,
    ...(kitty === "up" ? [`The ${cardName(upcard)} is turned up.`] : []),
    ...trick.map(({ seat, card }) => `${seating.who(seat)} played the ${cardName(card)}.`),
  ].join(" ");
}

/** @param {Screen} screen */
export function lessonView(screen) {
  const { lesson, run, seating, turn, tapCard, leave } = screen;
  const { frame } = run.step;
  // The coach's words are read first, so they go above any buttons that answer them.
  const asks = run.stop !== null && hasPanel(run.stop);
  return boardView(frame, seating, {
    progress: `Lesson ${lesson.number} of ${lesson.count}`,
    menu: html`<a class="round" href=${lesson.doorUrl} aria-label="All lessons" @click=${leave}
      >${icon("close")}</a
    >`,
    middle: html`${asks ? prompt(screen) : nothing}${middle(screen)}`,
    prompt: asks ? nothing : prompt(screen),
    hand: handButtons(frame, LEARNER, offered(run), turn.draft, tapCard),
    tools: tools(screen),
  });
}

/** The moves that the hand shows as possible. @param {Run} run */
function offered({ stop, step }) {
  if (stop?.dims === false) return step.frame.hands[LEARNER].map((card) => `play ${card}`);
  return stop?.legal ?? [];
}

/** Whether a stop's task is asked above its buttons. @param {Stop} stop */
const hasPanel = ({ answers, legal = [] }) => Boolean(answers) || isBidding(legal);

/** @param {Screen} screen */
function middle({ run, seating, turn, choose }) {
  const { frame } = run.step;
  const { stop } = run;
  if (frame.outcome) return handResult(frame, frame.outcome, seating);
  if (!stop || !hasPanel(stop)) return nothing;
  if (!stop.answers) return bidPanel(stop.task ?? "", frame, LEARNER, stop.legal ?? [], turn);
  return html`<div class="bidding answers" role="group" aria-labelledby="question">
    <p class="question" id="question">${stop.task}</p>
    <div class="bids">
      ${stop.answers.map(
        (answer) =>
          html`<button type="button" class="bid" data-choice @click=${() => choose(answer)}>
            ${answer}
          </button>`,
      )}
    </div>
  </div>`;
}

/** @param {string} text */
const heading = (text) => html`<span class="heading">${text}</span>`;

/** @param {Screen} screen */
function prompt({ lesson, run, seating, turn, nudge }) {
  const { stop, reply, step } = run;
  if (run.finished)
    return html`<p class="coach">${heading(`Lesson ${lesson.number} done!`)} ${lesson.summary}</p>`;
  if (!stop) return html`<p>${stepWords(step, seating)}</p>`;
  const task = nudge || (hasPanel(stop) ? "" : stop.task);
  return html`<p class="coach" ?data-wrong=${reply}>
    ${run.atStart && !reply ? heading(lesson.title) : nothing}
    ${marked(reply || turn.note || stop.text)}
    ${task ? html`<span class="task">${task}</span>` : nothing}
  </p>`;
}

/** Next keeps its place when it is not wanted, so that a late tap never lands on Skip.
 * @param {Screen} screen */
function tools({ lesson, run, choose, again, skip, leave }) {
  if (run.finished) {
    return html`<button type="button" class="tool" @click=${again}>${icon("again")}Again</button>
      <a class="bid gold go-on" data-choice href=${lesson.nextUrl} @click=${leave}
        >${lesson.number < lesson.count ? "Next lesson" : "Play a game"}</a
      >`;
  }
  const waits = run.stop !== null && !run.stop.right;
  return html`<a class="tool" href=${lesson.nextUrl} aria-label="Skip this lesson" @click=${skip}
      >${icon("last")}Skip</a
    >
    <button
      type="button"
      class="bid gold go-on"
      ?data-choice=${waits}
      ?disabled=${!waits}
      @click=${() => choose()}
    >
      Next
    </button>`;
}
