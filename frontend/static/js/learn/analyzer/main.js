// The analyzer. The address is the position: each edit changes it, and the page follows.
/** @import {Draft, Spot} from "./draft.js" */
/** @import {Analysis, Scene, Screen} from "./screen.js" */
/** @import {Delay} from "./requests.js" */
import { errorMessage } from "../../api.js";
import "../../table/settings.js";
import { DOUBLE_TAP_MS, guardTaps } from "../../table/tap-guard.js";
import { html, nothing, render } from "../../vendor/lit-html.js";
import { answerPanel } from "./answer.js";
import * as drafts from "./draft.js";
import { factsView, feltView, sameSpot } from "./felt.js";
import { picker } from "./pickers.js";
import { ask } from "./requests.js";
import { chosenRules, fillRules } from "./rules-form.js";
import { forgetShare, share } from "./share.js";
import { storyView } from "./story.js";

/** The height of the deck, or of the best move with its reason and odds, in pixels. */
const ROOM = 330;
const DELAYS = {
  offline: "No signal. Nothing you entered is lost, and this will carry on by itself.",
  slow: "This is taking longer than usual. Games being played come first.",
};

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const root = part("analyzer");
const guard = guardTaps(root, "button, input");

let draft = drafts.parse(location.search);
/** @type {Scene | null} */
let scene = JSON.parse(part("scene").textContent ?? "null");
/** The request that `scene` answers. */
let sceneQuery = drafts.toQuery(draft);
/** What the player chose to change. @type {Spot | null} */
let opened = null;
/** Why the card just tapped was not taken. @type {string | null} */
let clash = null;
/** The last answer, and the one before. @type {Analysis | null} */
let latest = null;
/** @type {Analysis | null} */
let earlier = null;
/** @type {Delay} */
let delay = null;
/** @type {string | null} */
let refusal = null;
/** Whether it was refused as a hand that the player holds in a game, which is not dealt either. */
let isLive = false;
let requests = new AbortController();
let lastPick = { card: "", at: -Infinity };
/** Tells one set of controls from the next. */
let panelKey = "";

function wantedScene() {
  const at = opened?.field === "moves" ? opened.index : null;
  return drafts.toQuery(draft) + (typeof at === "number" ? `&at=${at}` : "");
}

const isLoading = () => !drafts.firstGap(draft) && sceneQuery !== wantedScene();
const isAnswered = () => latest !== null && drafts.toQuery(latest.draft) === drafts.toQuery(draft);

/** What has to be entered or put right, or else what the player opened. @returns {Spot | null} */
function currentSpot() {
  const gap = drafts.firstGap(draft);
  if (opened && opened.field !== "moves") return opened;
  if (gap || isLoading()) return gap ?? opened;
  if (scene?.fault && !(opened && scene.moment)) return scene.fault;
  return opened ?? (scene?.moment?.turn === 0 ? null : { field: "moves" });
}

/** @param {Spot | null} spot */
function errorAt(spot) {
  const fault = isLoading() ? null : scene?.fault;
  if (!fault || !spot) return null;
  const here = spot.field === "moves" ? { field: "moves", index: scene?.moment?.at } : spot;
  return sameSpot(fault, here) ? fault.message : null;
}

/** @param {Screen} screen */
function noticesView({ error, spot }) {
  const waiting = delay && (isLoading() || !spot) ? DELAYS[delay] : nothing;
  return html`<div role="alert">
      ${(error ?? refusal) ? html`<p class="notice error">${error ?? refusal}</p>` : nothing}
    </div>
    <div role="status">
      ${waiting === nothing ? nothing : html`<p class="notice">${waiting}</p>`}
    </div>
    ${refusal ? html`<button type="button" class="button" @click=${refresh}>Try again</button>` : nothing}`;
}

function draw() {
  const spot = currentSpot();
  const loading = isLoading();
  /** @type {Screen} */
  const screen = {
    draft,
    scene,
    loading,
    spot,
    error: clash ?? errorAt(spot),
    analysis: isAnswered() && !loading ? latest : null,
    earlier,
    refusal,
    open,
    change,
    pick,
  };
  const hadFocus = part("work").contains(document.activeElement);
  const { heading, body } = spot ? picker(screen, spot) : answerPanel(screen);
  render(feltView(screen), part("felt"));
  render(factsView(screen), part("facts"));
  render(heading, part("asking"));
  render(noticesView(screen), part("notices"));
  render(body, part("controls"));
  render(storyView(screen), part("so-far"));

  const gap = drafts.firstGap(draft);
  root.dataset.stage = spot ? (gap && gap.field !== "received" ? "new" : "editing") : "answer";
  part("work").toggleAttribute("data-answered", !spot && screen.analysis !== null);
  part("controls").ariaBusy = String(loading);
  part("rules-form").hidden = spot?.field !== "rules";
  part("actions").hidden = spot !== null || loading || isLive;
  part("start-over").hidden = !drafts.toQuery(draft);
  part("deal").setAttribute("action", `${root.dataset.deal}?${drafts.toQuery(draft)}`);
  if (!loading) document.title = `${scene?.title ?? "Analyze a hand"} · Euchre Hall`;

  const isDeck = ["hand", "upcard", "received"].includes(spot?.field ?? "");
  const key = isDeck ? "deck" : spot?.field === "moves" ? `move ${scene?.moment?.at}` : spot?.field;
  if (panelKey !== (key ?? "answer")) {
    if (panelKey) guard.appeared();
    if (key === "rules") fillRules(drafts.rulesOf(draft));
    panelKey = key ?? "answer";
  }
  if (hadFocus && !document.activeElement?.closest("#work :not([hidden], [hidden] *)"))
    part("asking").focus({ preventScroll: true });
}

/** Fetches whatever the screen still lacks, and drops what was asked for an earlier one. */
async function refresh() {
  requests.abort();
  requests = new AbortController();
  const { signal } = requests;
  [delay, refusal, isLive] = [null, null, false];
  if (drafts.firstGap(draft)) [scene, sceneQuery] = [null, ""];
  draw();
  /** @param {string} url */
  const get = (url) =>
    ask(url, signal, (why) => {
      delay = why;
      draw();
    });
  try {
    if (isLoading()) {
      scene = await get(`${root.dataset.scene}?${wantedScene()}`);
      [sceneQuery, delay] = [wantedScene(), null];
      draw();
    }
    if (currentSpot() || isAnswered() || !scene?.moment) return;
    const answer = await get(`/api/v1/analysis/?${drafts.toQuery(draft)}`);
    [earlier, latest] = [latest, { draft, moment: scene.moment, answer }];
  } catch (error) {
    if (signal.aborted) return;
    refusal = errorMessage(error);
    isLive = error instanceof Error && error.cause === "forbidden";
  }
  delay = null;
  draw();
}

/** On a phone the controls lie under the felt, and both should be in sight. */
function reveal() {
  const [felt, controls] = [part("felt"), part("work")].map((each) => each.getBoundingClientRect());
  // An answer is still to come, and will need the room.
  const wanted = currentSpot()
    ? Math.min(controls.bottom, controls.top + ROOM)
    : controls.top + ROOM;
  if (controls.top < 0 || wanted > innerHeight) {
    const feltAtTop = felt.top - 4;
    scrollBy(0, currentSpot() ? Math.max(feltAtTop, wanted - innerHeight) : feltAtTop);
  }
}

/** @param {Spot | null} spot */
function open(spot) {
  [opened, clash] = [spot, null];
  refresh();
  reveal();
  if (spot) part("asking").focus({ preventScroll: true });
}

/** @param {Draft} next @param {Spot} [then] */
function change(next, then) {
  const query = drafts.toQuery(next);
  const address = location.pathname + (query && `?${query}`);
  // Back steps from one whole position to another, and not through each card of a new one.
  const isStep = !drafts.firstGap(draft) || !query;
  if (query !== drafts.toQuery(draft))
    history[isStep ? "pushState" : "replaceState"](null, "", address);
  [draft, opened, clash] = [next, then ?? null, null];
  forgetShare();
  refresh();
  // Nothing moves under a finger that is tapping one card after another.
  if (!drafts.firstGap(next) || !query) reveal();
}

/** @param {string} card */
function pick(card) {
  const spot = currentSpot();
  const secondTap = card === lastPick.card && performance.now() - lastPick.at < DOUBLE_TAP_MS;
  lastPick = { card, at: performance.now() };
  if (!spot || secondTap) return;
  clash = drafts.clash(draft, spot, card);
  if (clash) draw();
  else change(drafts.withCard(draft, spot, card));
}

addEventListener("popstate", () => {
  [draft, opened, clash] = [drafts.parse(location.search), null, null];
  forgetShare();
  refresh();
});
part("rules-form").addEventListener("submit", (event) => {
  event.preventDefault();
  change({ ...draft, rules: chosenRules() });
});
part("share").addEventListener("click", share);
part("start-over").addEventListener("click", () =>
  change({ ...drafts.parse(""), rules: draft.rules }),
);
refresh();
