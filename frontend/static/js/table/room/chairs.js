// The four chairs of the waiting room, and what a tap on one does.
/** @import {Page} from "../page.js" */
/** @import {State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Seating, partnerOf } from "../board/seating.js";
import { faceView } from "../board/face.js";
import { icon } from "../board/icons.js";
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

/**
 * @param {Page} page @param {State} state @param {Seating} seating @param {number} seat
 * @param {() => void} pickFace What a tap on your own chair does.
 */
function chair(page, { table, seat: me, is_host: isHost }, seating, seat, pickFace) {
  const occupant = table.seats[seat];
  const { kind, level, connected, player } = occupant;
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
  const invites = kind === "open" && !isHost;
  const content = html`<span class="chair-face">
      ${kind === "open" ? icon("plus") : faceView(occupant)}
    </span>
    <span class="chair-plate">
      <b><bdi>${invites ? "Sit here" : seating.name(seat)}</bdi></b>
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </span>
    ${page.chat.bubbleView(player)}`;
  const tap =
    seat === me
      ? pickFace
      : isHost
        ? () => openSeatChoices(page, seating, seat)
        : () => page.send({ type: "sit", seat });
  const side = seating.side(seat);
  const team = seating.usOrThem(seat);
  if (!isHost && seat !== me && kind !== "open")
    return html`<div class="chair" data-side=${side} data-team=${team}>${content}</div>`;
  return html`<button
    type="button"
    class="chair"
    data-side=${side}
    data-team=${team}
    data-kind=${kind}
    ?data-invites=${invites && me === null}
    aria-haspopup=${invites ? nothing : "dialog"}
    @click=${tap}
  >
    ${content}
  </button>`;
}

/** @param {Page} page @param {State} state @param {() => void} pickFace */
export function chairsView(page, state, pickFace) {
  // Seat 0 is at the bottom for everyone, so that changing seats does not rotate the screen.
  const seating = new Seating(state.table.seats, null);
  return html`<div class="chairs" role="group" aria-label="Seats">
    <div class="tabletop"></div>
    <p class="table-note">${state.is_host ? "Tap a seat to change it" : "Partners sit across"}</p>
    ${seating.around.map((seat) => chair(page, state, seating, seat, pickFace))}
  </div>`;
}
