/** @import {Dialog} from "../dialog.js" */
import { html, live, nothing } from "../../vendor/lit-html.js";
import { capital } from "../board/words.js";
import { SPEEDS, changeSettings, settings } from "../settings.js";

const SWITCHES = /** @type {const} */ ([
  ["sound", "Sound"],
  ["fourColour", "Four-colour deck"],
  ["largeCards", "Larger cards"],
  ["confirm", "Confirm before playing"],
]);

/** @param {Dialog} dialog @param {() => void} leave */
function confirmLeaving(dialog, leave) {
  dialog.open(
    "Leave the table?",
    html`<p>
        A bot takes your seat for the rest of the match. To step away and keep it, choose Home
        instead.
      </p>
      <div class="dialog-actions">
        <button type="button" class="button" @click=${() => dialog.close()}>Stay</button>
        <button type="button" class="button primary" @click=${leave}>Leave</button>
      </div>`,
  );
}

/**
 * @param {Dialog} dialog @param {string} summary The table's rules and clock.
 * @param {(() => void) | null} leave Null when there is no seat to give up.
 */
export function openMenu(dialog, summary, leave) {
  const speeds = /** @type {(keyof typeof SPEEDS)[]} */ (Object.keys(SPEEDS));
  dialog.open(
    "Settings",
    html`<p class="muted">${summary}</p>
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
      <div class="dialog-actions">
        <a class="button" href="/">Home</a>
        <a class="button" href="/how-to-play/">How to play</a>
        ${
          leave
            ? html`<button
                type="button"
                class="button"
                @click=${() => confirmLeaving(dialog, leave)}
              >
                Leave
              </button>`
            : nothing
        }
      </div>`,
  );
}
