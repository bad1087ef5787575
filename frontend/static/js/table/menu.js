/** @import {Sheet} from "./sheet.js" */
import { html, live, nothing } from "../vendor/lit-html.js";
import { capital } from "./board/words.js";
import { SPEEDS, changeSettings, settings } from "./settings.js";

const SWITCHES = /** @type {const} */ ([
  ["sound", "Sound"],
  ["fourColour", "Four-colour deck"],
  ["largeCards", "Larger cards"],
  ["confirm", "Confirm before playing"],
]);

/** @param {Sheet} sheet @param {() => void} leave */
function confirmLeaving(sheet, leave) {
  sheet.open(
    "Leave the table?",
    html`<p>
        A bot takes your seat for the rest of the match. To step away and keep it, choose Home
        instead.
      </p>
      <div class="sheet-actions">
        <button type="button" class="button" @click=${() => sheet.close()}>Stay</button>
        <button type="button" class="button primary" @click=${leave}>Leave</button>
      </div>`,
  );
}

/**
 * @param {Sheet} sheet @param {string} terms The table's rules and clock.
 * @param {(() => void) | null} leave Null when there is no seat to give up.
 */
export function openMenu(sheet, terms, leave) {
  const speeds = /** @type {(keyof typeof SPEEDS)[]} */ (Object.keys(SPEEDS));
  sheet.open(
    "Settings",
    html`<p class="muted">${terms}</p>
      <fieldset class="speeds">
        <legend>Speed</legend>
        <div class="segmented">
          ${speeds.map(
            (speed) =>
              html`<label>
                <input
                  type="radio"
                  name="speed"
                  .checked=${live(settings.speed === speed)}
                  @change=${() => changeSettings({ speed })}
                /><span>${capital(speed)}</span>
              </label>`,
          )}
        </div>
      </fieldset>
      <div class="switches">
        ${SWITCHES.map(
          ([name, label]) =>
            html`<label>
              ${label}<input
                type="checkbox"
                role="switch"
                .checked=${live(settings[name])}
                @change=${() => changeSettings({ [name]: !settings[name] })}
              />
            </label>`,
        )}
      </div>
      <div class="sheet-actions">
        <a class="button" href="/">Home</a>
        <a class="button" href="/how-to-play/">How to play</a>
        ${
          leave
            ? html`<button
                type="button"
                class="button"
                @click=${() => confirmLeaving(sheet, leave)}
              >
                Leave
              </button>`
            : nothing
        }
      </div>`,
  );
}
