// The four chairs of the waiting room, and what a tap on one does.
/** @import {Page} from "../page.js" */
/** @import {State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Seating, partnerOf } from "../board/seating.js";
import { avatar } from "../board/seat.js";
import { capital } from "../board/words.js";

const LEVELS = ["easy", "medium", "hard"];

/** The host's choices for a seat. @param {Page} page @param {Seating} seating @param {number} seat */
function openSeatChoices({ dialog, send }, seating, seat) {
  const { kind, level } = seating.seats[seat];
  /** @param {string} label @param {{type: string, to?: string}} message */
  const choice = (label, message) => {
    const choose = () => {
      send({ ...message, seat });
      dialog.close();
    };
    return html`<button type="button" class="button" @click=${choose}>${label}</button>`;
  };
  if (kind === "human") {
    return dialog.open(
      "Remove this player?",
      html`<p><bdi>${seating.name(seat)}</bdi> will not be able to sit at this table again.</p>
        ${choice("Remove", { type: "remove" })}`,
    );
  }
  dialog.open(
    "Who sits here?",
    html`${kind === "open" ? choice("Sit here myself", { type: "sit" }) : choice("Open to a person", { type: "set_seat", to: "open" })}
    ${LEVELS.filter((to) => to !== level).map((to) => choice(`${capital(to)} bot`, { type: "set_seat", to }))}`,
  );
}

/** @param {Page} page @param {State} state @param {Seating} seating @param {number} seat */
function chair(page, { table, seat: me, is_host: isHost }, seating, seat) {
  const { kind, level, connected, player } = table.seats[seat];
  const side = seating.side(seat);
  const partner = partnerOf(seat);
  const opposite =
    table.seats[partner].kind === "open" ? `Seat ${seat + 1}` : `With ${seating.name(partner)}`;
  const notes = [
    seat === me && "You",
    seat === table.host && "Host",
    kind === "bot" && `${capital(level ?? "a")} bot`,
    kind === "human" && !connected && "Away",
    kind === "open" && (partner === me ? "Your partner" : opposite),
  ];
  const name = kind === "open" && !isHost ? "Sit here" : seating.name(seat);
  const content = html`${avatar(seating, seat)}<b><bdi>${name}</bdi></b>
    <small>${notes.filter(Boolean).join(" · ")}</small>${page.chat.bubbleView(player)}`;
  if (isHost ? seat === me : kind !== "open")
    return html`<div class="chair" data-side=${side}>${content}</div>`;
  const tap = () =>
    isHost ? openSeatChoices(page, seating, seat) : page.send({ type: "sit", seat });
  return html`<button
    type="button"
    class="chair"
    data-side=${side}
    data-kind=${kind}
    aria-haspopup=${isHost ? "dialog" : nothing}
    @click=${tap}
  >
    ${content}
  </button>`;
}

/** @param {Page} page @param {State} state */
export function chairsView(page, state) {
  // Seat 0 is at the bottom for everyone, so that changing seats does not rotate the screen.
  const seating = new Seating(state.table.seats, null);
  return html`<div class="chairs" role="group" aria-label="Seats">
    <p class="table-top">${state.is_host ? "Tap a seat to change it" : "Partners sit opposite"}</p>
    ${seating.around.map((seat) => chair(page, state, seating, seat))}
  </div>`;
}
