// The replay's row of buttons: back, play, forward and share.
import { icon } from "../table/board/icons.js";
import { html } from "../vendor/lit-html.js";

/**
 * @param {{atStart: boolean, atEnd: boolean, playing: boolean}} state
 * @param {{step: (by: number) => void, skipHand: (by: number) => void, togglePlay: () => void, share: () => void}} actions
 */
export function transportView({ atStart, atEnd, playing }, { step, skipHand, togglePlay, share }) {
  return html`<div class="transport" role="group" aria-label="Replay">
    ${button("Previous hand", "first", atStart, () => skipHand(-1))}
    ${button("Step back", "back", atStart, () => step(-1))}
    ${button(playing ? "Pause" : "Play", playing ? "pause" : "play", atEnd, togglePlay, "main")}
    ${button("Step forward", "forward", atEnd, () => step(1))}
    ${button("Next hand", "last", atEnd, () => skipHand(1))}
    <button type="button" class="round share" @click=${share}>Share</button>
  </div>`;
}

/** @param {string} label @param {Parameters<typeof icon>[0]} glyph @param {boolean} disabled @param {() => void} act */
function button(label, glyph, disabled, act, style = "") {
  return html`<button
    type="button"
    class="round ${style}"
    aria-label=${label}
    aria-disabled=${disabled}
    @click=${act}
  >
    ${icon(glyph)}
  </button>`;
}
