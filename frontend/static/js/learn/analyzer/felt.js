// The position on the felt, and the row of facts under it. Each part opens its own picker.
/** @import {Spot} from "./draft.js" */
/** @import {Screen} from "./screen.js" */
import { cardView } from "../../table/board/card.js";
import { faceView } from "../../table/board/face.js";
import { html, nothing } from "../../vendor/lit-html.js";
import * as drafts from "./draft.js";

const PLACES = ["You", "Left", "Partner", "Right"];

/** @param {Spot | null | undefined} a @param {Spot} b */
export const sameSpot = (a, b) => a?.field === b.field && (a.index ?? null) === (b.index ?? null);

/** @param {Screen} screen @param {Spot} spot @param {string} label */
function slot(screen, spot, label) {
  const card = drafts.cardAt(screen.draft, spot);
  const moment = screen.scene?.moment ?? undefined;
  const gone = card && moment?.gone.includes(card);
  const wrong = !screen.loading && sameSpot(screen.scene?.fault, spot);
  const says = card ? `${drafts.nameOf(card)}${gone ? ", gone" : ""}. Change it` : "empty";
  // An empty slot is filled in its turn, so that the hand has no holes.
  const target = card || spot.field === "upcard" ? spot : null;
  return html`<button
    type="button"
    class="slot"
    aria-label="${label}: ${says}"
    aria-current=${sameSpot(screen.spot, spot)}
    ?data-wrong=${wrong}
    ?data-greyed=${gone}
    @click=${() => screen.open(target)}
  >
    ${card && drafts.isCard(card) ? cardView(card, moment) : html`<span class="blank">${card ? "?" : ""}</span>`}
  </button>`;
}

/** @param {Screen} screen @param {"hand" | "received"} field @param {number} size @param {string} label */
const slots = (screen, field, size, label) =>
  Array.from({ length: Math.max(size, screen.draft[field].length) }, (_, index) =>
    slot(screen, { field, index }, `${label} ${index + 1}`),
  );

/** @param {Screen} screen @param {number} place */
function sitter({ draft, scene }, place) {
  const moment = scene?.moment;
  const { said, card } = moment?.places[place] ?? {};
  return html`<div class="place" data-place=${place} ?data-turn=${moment?.turn === place}>
    <span class="portrait">${faceView({ player: place })}</span>
    <b>${PLACES[place]}</b>
    ${drafts.dealerPlace(draft) === place ? html`<span class="badge">Dealer</span>` : nothing}
    <span class="did">${card ? cardView(card, moment ?? undefined) : said}</span>
  </div>`;
}

/** @param {Screen} screen */
export function feltView(screen) {
  const { draft, scene } = screen;
  const swapped = drafts.hasSwapped(draft) || draft.received.length > 0;
  return html`<section
    class="position felt railed"
    aria-label="The table"
    ?data-seated=${drafts.dealerPlace(draft) !== null}
  >
    ${[1, 2, 3].map((place) => sitter(screen, place))}
    <p class="caption">${scene?.moment?.caption}</p>
    <div class="own">
      <div class="slots">${slots(screen, "hand", drafts.HAND_SIZE, "Card")}</div>
      <p>
        Your hand
        ${drafts.dealerPlace(draft) === 0 ? html`<span class="badge">Dealer</span>` : nothing}
      </p>
    </div>
    <div class="turned">
      ${slot(screen, { field: "upcard" }, "Turned card")}
      <p>${scene?.moment?.turned ?? "Turned up"}</p>
    </div>
    ${
      swapped
        ? html`<div class="own received">
            <div class="slots">${slots(screen, "received", drafts.SWAP_SIZE, "Kitty card")}</div>
            <p>From the kitty</p>
          </div>`
        : nothing
    }
  </section>`;
}

/** @param {Screen} screen */
export function factsView(screen) {
  const { draft, spot } = screen;
  const place = drafts.dealerPlace(draft);
  /** @param {string} field @param {string} label @param {string} value */
  const fact = (field, label, value) =>
    html`<button
      type="button"
      class="fact"
      aria-current=${spot?.field === field}
      ?disabled=${field === "moves" && drafts.firstGap(draft) !== null}
      @click=${() => screen.open({ field })}
    >
      <span>${label}</span> <b>${value}</b>
    </button>`;
  return html`<div class="facts">
    ${fact("seat", "Seat", place === null ? "Choose" : drafts.SEATS[place].name)}
    ${fact("score", "Score", drafts.scoreOf(draft).join("–"))}
    ${fact("moves", "Bids, plays", "Add")}
    ${fact("rules", "Rules", draft.rules ? "House" : "Usual")}
  </div>`;
}
