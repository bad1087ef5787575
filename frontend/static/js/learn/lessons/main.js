// A lesson's page: it paces the cards between stops, and takes the learner's taps.
/** @import {Frame} from "../../table/board/frame.js" */
import { announce, announceStep } from "../../table/announcer.js";
import { animateChange } from "../../table/board/animation.js";
import { Seating } from "../../table/board/seating.js";
import { Keyboard } from "../../table/game/keyboard.js";
import { Turn } from "../../table/game/turn.js";
import { SPEEDS, flightTime, settings } from "../../table/settings.js";
import { guardTaps } from "../../table/tap-guard.js";
import { render } from "../../vendor/lit-html.js";
import { flush, save } from "./progress.js";
import { LEARNER, Run } from "./run.js";
import { lessonView, plain, sceneWords } from "./screen.js";

/** Long enough to read what each player did, at normal speed. */
const PAUSE_MS = 900;
const SWEEP_MS = 450;

/** @type {import("./screen.js").Lesson} */
const lesson = JSON.parse(document.getElementById("lesson")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const seating = new Seating(lesson.seats, LEARNER);
const guard = guardTaps(root, ".bid, .tool, .go-alone, .hand button");
const keyboard = new Keyboard(root, {
  enter() {
    const next = root.querySelector(".go-on[data-choice]");
    if (guard.admit() && next instanceof HTMLElement) next.click();
  },
  escape: () => turn.cancel(),
  moved: () => guard.open(),
});

let run = new Run(lesson.scenes, lesson.scene);
let turn = newTurn();
let nudge = "";
let timer = 0;
/** @type {Frame | null} */
let drawn = null;

function newTurn() {
  return new Turn({
    legal: () => run.stop?.legal ?? [],
    confirms: () => settings.confirm,
    whyNot: () => undefined,
    submit: choose,
    requestHint: () => false,
    changed(note) {
      if (note) run.reply = "";
      announce(note);
      draw();
    },
  });
}

/** @param {string} card */
function tapCard(card) {
  const { stop } = run;
  if (!stop) return;
  if (stop.replies?.[card]) return choose(card);
  if (stop.legal) return turn.tapCard(card);
  nudge = stop.answers ? "No card yet. Tap an answer" : "No card yet. Tap Next";
  announce(nudge);
  draw();
}

/** @param {string} [choice] A move, an answer or a card, or nothing for Next. */
function choose(choice) {
  const { scene, step } = run;
  nudge = "";
  if (!run.choose(choice)) {
    turn.draft.raised = null;
    turn.note = "";
    announce(`${plain(run.reply)} Try again.`);
    return draw();
  }
  turn = newTurn();
  if (run.finished) save(lesson.scenes.length);
  else if (run.scene !== scene) save(run.scene);
  if (run.scene !== scene) openScene();
  else present(run.step !== step);
}

function openScene() {
  drawn = null;
  announce(sceneWords(run.step.frame, seating));
  present(false);
}

/** Draws the step, and then waits for the learner or goes on. @param {boolean} isNew */
function present(isNew) {
  clearTimeout(timer);
  const { stop, step } = run;
  if (isNew) announceStep(step, seating, true);
  draw();
  if (run.finished || stop) {
    guard.appeared();
    return announce(stop ? plain(`${stop.text} ${stop.task ?? ""}`) : lesson.summary);
  }
  const goOn = () => {
    run.advance();
    present(true);
  };
  timer = setTimeout(goOn, (step.kind === "sweep" ? SWEEP_MS : PAUSE_MS) * SPEEDS[settings.speed]);
}

function again() {
  run = new Run(lesson.scenes, 0);
  openScene();
}

/** A first save makes the guest, whose cookie has to arrive before the next page is asked for.
 * @param {MouseEvent} event A click on a link. */
async function leave(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const { href } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  event.preventDefault();
  await flush();
  location.assign(href);
}

/** @param {MouseEvent} event */
function skip(event) {
  save(0);
  leave(event);
}

function draw() {
  const { frame, kind } = run.step;
  const screen = { lesson, run, seating, turn, nudge, tapCard, choose, again, skip, leave };
  root.toggleAttribute("data-before-trump", frame.trump === "N");
  const duration = frame === drawn ? 0 : flightTime();
  animateChange(root, { before: drawn, after: frame, cause: drawn ? kind : "deal", duration }, () =>
    render(lessonView(screen), root),
  );
  drawn = frame;
  keyboard.restoreFocus();
}

document.getElementById("loading")?.remove();
openScene();
