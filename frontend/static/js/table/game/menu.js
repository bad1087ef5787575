/** @import {Page} from "../page.js" */
/** @import {State} from "../../wire.js" */
import { html, live, nothing } from "../../vendor/lit-html.js";
import { cardView } from "../board/card.js";
import { faceView } from "../board/face.js";
import { capital } from "../board/words.js";
import { hostSwitches } from "../people/host-options.js";
import { openPlayers } from "../people/players.js";
import { button } from "../people/seat-menu.js";
import { openFacePicker } from "../room/face-picker.js";
import { confirmLeaving } from "../room/leave.js";
import { OPTIONS, changeSettings, settings } from "../settings.js";
import { tableSummary } from "../summary.js";
import { fromTable, originLink } from "./links.js";
import { leavingWords } from "./prompts.js";

const SWITCHES = /** @type {const} */ ([
  ["sound", "Sound"],
  ["confirm", "Confirm before playing"],
  ["lastCard", "Play my last card for me"],
  ["restAreMine", "Offer “The rest are mine”"],
  ["largeCards", "Larger cards"],
  ["fourColour", "Four-color deck"],
]);

/**
 * @param {keyof typeof OPTIONS} name @param {string} legend @param {string} style
 * @param {(option: string) => unknown} picture
 */
function radios(name, legend, style, picture) {
  return html`<fieldset class="setting">
    <legend>${legend}</legend>
    <div class=${style}>
      ${OPTIONS[name].map(
        (option) =>
          html`<label>
            <input
              type="radio"
              name=${name}
              .checked=${live(settings[name] === option)}
              @change=${() => changeSettings({ [name]: option })}
            />${picture(option)}
          </label>`,
      )}
    </div>
  </fieldset>`;
}

/** @param {string} felt */
const feltSwatch = (felt) =>
  html`<span class="swatch" data-felt=${felt} aria-hidden="true"></span>${capital(felt)}`;

/** @param {string} back */
const backSwatch = (back) =>
  html`<span class="swatch" data-back=${back} aria-hidden="true">${cardView(null)}</span
    >${capital(back)}`;

/** @param {(typeof SWITCHES)[number]} setting */
const switchView = ([name, label]) =>
  html`<label>
    ${label}<input
      type="checkbox"
      role="switch"
      .checked=${live(settings[name])}
      @change=${() => changeSettings({ [name]: !settings[name] })}
    />
  </label>`;

/** @param {Page} page @param {State} state */
function waysOut(page, state) {
  const { seat, table } = state;
  const origin = originLink(table);
  // A table for a single match belongs to something, and is left by going back to that.
  const canLeave = seat !== null && table.status === "playing" && table.rematch;
  const leave = () => confirmLeaving(page, leavingWords(state));
  return html`<div class="dialog-actions">
    <a class="button" href="/">Home</a>
    <a class="button" href=${fromTable("/how-to-play/", table)}>How to play</a>
    ${origin ? html`<a class="button" href=${origin.url}>${origin.label}</a>` : nothing}
    ${table.rematch ? button("Players", () => openPlayers(page)) : nothing}
    ${canLeave ? html`<button type="button" class="button" @click=${leave}>Leave</button>` : nothing}
  </div>`;
}

/** @param {Page} page @param {State} state */
function faceButton({ dialog }, { seat, table }) {
  if (seat === null) return nothing;
  const me = table.seats[seat];
  const open = () => openFacePicker(dialog, me.face);
  return html`<button type="button" class="button my-face" @click=${open}>
    <span aria-hidden="true">${faceView(me)}</span>Pick your face
  </button>`;
}

/** @param {Page} page */
export function openMenu(page) {
  page.openLive(
    "Settings",
    (state) =>
      html`<p class="muted">
          ${state.table.origin ? html`<bdi>${state.table.origin.label}</bdi> · ` : nothing}${tableSummary(state.table)}
        </p>
        ${waysOut(page, state)} ${page.call.joinButton()}
        <div class="settings">
          <div>
            ${radios("speed", "Speed", "segmented", (speed) => html`<span>${capital(speed)}</span>`)}
            <div class="switches">${SWITCHES.map(switchView)}</div>
          </div>
          <div>
            ${hostSwitches(page, state)} ${radios("felt", "Felt", "swatches", feltSwatch)}
            ${radios("back", "Card back", "swatches", backSwatch)} ${faceButton(page, state)}
            ${page.call.editButton()}
            <p class="muted keys">
              <kbd>←</kbd> <kbd>→</kbd> reach your choices, and <kbd>Enter</kbd> takes one.
              ${
                state.table.hints
                  ? html`<kbd>Esc</kbd> then <kbd>Enter</kbd> takes the computer’s.`
                  : nothing
              }
            </p>
          </div>
        </div>`,
  );
}
