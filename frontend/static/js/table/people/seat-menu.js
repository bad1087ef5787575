// What can be done about the person in a seat. These dialogs follow the person, and not the chair.
/** @import {Page} from "../page.js" */
/** @import {Person, State} from "../../wire.js" */
import { shownName } from "../../names.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { shortName, stalledSeat } from "./words.js";

/** @param {State} state @param {Person} person @returns {number} -1 if they have no seat. */
const seatOf = ({ table }, { id }) => table.seats.findIndex(({ player }) => player === id);

/** @param {State} state */
export const mayArrange = ({ is_host: isHost, table }) =>
  isHost && table.rematch && table.status !== "playing";

/** @param {string} label @param {() => void} act */
export const button = (label, act, style = "") =>
  html`<button type="button" class="button ${style}" @click=${act}>${label}</button>`;

/** @param {Page} page @param {Person} person */
export function confirmRemoving(page, person) {
  const { dialog } = page;
  page.openLive(`Remove ${shortName(person)}?`, (state) => {
    const seat = seatOf(state, person);
    const name = html`<bdi>${shownName(person.name)}</bdi>`;
    if (!mayArrange(state)) return null;
    if (seat < 0) return html`<p>${name} has left the table, so nobody was removed.</p>`;
    const remove = () => page.request({ type: "remove", seat, player: person.id }, { close: true });
    return html`<p>${name} can’t sit here again unless you let them back in.</p>
      <div class="dialog-actions">
        ${button("Cancel", () => dialog.close(), "primary")} ${button("Remove", remove)}
      </div>`;
  });
}

/** @param {Page} page @param {Person} person @param {() => void} [moveSeats] */
export function openSeatMenu(page, person, moveSeats) {
  page.friends.load();
  page.openLive(shownName(person.name), (state) => {
    const seat = seatOf(state, person);
    const stalled = seat === stalledSeat(state);
    const arranges = mayArrange(state);
    /** @param {string} type */
    const ask = (type) => () => page.request({ type, seat }, { close: true });
    return html`${stalled && !state.table.seats[seat].nudged ? button("Nudge", ask("nudge")) : nothing}
    ${stalled ? button("Have a bot play", ask("stand_in")) : nothing}
    ${page.friends.askView(person)}
    ${arranges && moveSeats ? button("Move seats", moveSeats) : nothing}
    ${arranges && seat >= 0 ? button("Remove", () => confirmRemoving(page, person)) : nothing}
    ${button("Mute, block or report", () => page.chat.moderate(person))}`;
  });
}
