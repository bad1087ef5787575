// The four chairs, in the waiting room and between matches, and what a tap on one does.
/** @import {Page} from "../page.js" */
/** @import {TapGuard} from "../tap-guard.js" */
/** @import {Person, State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { announce } from "../announcer.js";
import { Seating, partnerOf } from "../board/seating.js";
import { faceView } from "../board/face.js";
import { icon } from "../board/icons.js";
import { capital } from "../board/words.js";
import { button, mayArrange, openSeatMenu } from "../people/seat-menu.js";
import { freeSeats } from "../people/vacancies.js";
import { DOUBLE_TAP_MS } from "../tap-guard.js";

const LEVELS = ["easy", "medium", "hard"];

/** The host's choices for a seat that no person holds. @param {Page} page @param {number} seat */
function openSeatChoices(page, seat) {
  page.openLive("Who sits here?", ({ table }) => {
    const { kind, level } = table.seats[seat];
    if (kind === "human") return null;
    /** @param {string} label @param {{type: string, to?: string}} message */
    const choice = (label, message) =>
      button(label, () => page.request({ ...message, seat }, { close: true }));
    return html`${kind === "open" ? choice("Sit here myself", { type: "sit" }) : choice("Open to a person", { type: "set_seat", to: "open" })}
    ${LEVELS.filter((to) => to !== level).map((to) => choice(`${capital(to)} bot`, { type: "set_seat", to }))}`;
  });
}

/** The small words under a chair's name. @param {State} state @param {Seating} seating @param {number} seat */
function notes({ table, seat: me }, seating, seat) {
  const { kind, level, connected } = table.seats[seat];
  const partner = partnerOf(seat);
  const opposite =
    table.seats[partner].kind === "open" ? `Seat ${seat + 1}` : `With ${seating.name(partner)}`;
  return [
    seat === me && "You",
    seat === table.host && "Host",
    kind === "bot" && `${capital(level ?? "a")} bot`,
    kind === "human" && !connected && "Away",
    kind === "open" && (partner === me ? "Your partner" : opposite),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The host moves someone by tapping them, and then the chair that they should have. */
export class Chairs {
  #page;
  #owner;
  /** The player whom the host has picked up. @type {number | null} */
  #picked = null;
  #pickedAt = -Infinity;
  #occupants = "";

  /**
   * @param {Page} page
   * @param {{changed: () => void, guard: TapGuard, pickFace?: () => void}} owner
   */
  constructor(page, owner) {
    this.#page = page;
    this.#owner = owner;
  }

  /** Who is about to be moved. @param {State} state @returns {(Person & {seat: number}) | null} */
  picked(state) {
    const { seats } = state.table;
    const id = this.#picked;
    const seat = seats.findIndex(({ player }) => player === id);
    if (id === null || seat < 0 || !mayArrange(state)) return null;
    return { id, seat, name: new Seating(seats, null).name(seat) };
  }

  putDown() {
    this.#picked = null;
    this.#owner.changed();
  }

  /** @param {State} state */
  view(state) {
    const { seats } = state.table;
    const occupants = JSON.stringify(seats.map(({ kind, player }) => [kind, player]));
    if (occupants !== this.#occupants) this.#owner.guard.appeared();
    this.#occupants = occupants;
    if (!this.picked(state)) this.#picked = null;
    // Seat 0 is at the bottom for everyone, so that changing seats does not rotate the screen.
    const seating = new Seating(seats, null);
    const usual = mayArrange(state) ? "Tap a seat to change it" : "Partners sit across";
    return html`<div class="chairs" role="group" aria-label="Seats">
      <div class="tabletop"></div>
      <p class="table-note">${this.#picked === null ? usual : "Now tap the new seat"}</p>
      ${seating.around.map((seat) => this.#chair(state, seating, seat))}
    </div>`;
  }

  /** @param {State} state @param {number} seat */
  #arrange(state, seat) {
    const from = this.picked(state)?.seat;
    const { player } = state.table.seats[seat];
    if (from === undefined) {
      if (player === null) return openSeatChoices(this.#page, seat);
      this.#picked = player;
      this.#pickedAt = performance.now();
      announce("Now choose the new seat.");
      return this.#owner.changed();
    }
    if (from === seat && performance.now() - this.#pickedAt < DOUBLE_TAP_MS) return;
    if (from !== seat) this.#page.request({ type: "move_seat", seat: from, to: seat });
    this.#owner.guard.appeared();
    this.putDown();
  }

  /** What a tap on a chair does, if anything. @param {State} state @param {Seating} seating @param {number} seat */
  #action(state, seating, seat) {
    const page = this.#page;
    const { kind, player } = state.table.seats[seat];
    if (mayArrange(state)) return () => this.#arrange(state, seat);
    if (seat === state.seat) return this.#owner.pickFace;
    if (player !== null) return () => openSeatMenu(page, { id: player, name: seating.name(seat) });
    // A table with no rematch is one whose seats are fixed.
    const mayMove = kind === "open" && state.table.rematch;
    const free = state.seat === null ? freeSeats(state).includes(seat) : mayMove;
    return free ? () => page.name.saveThen(() => page.request({ type: "sit", seat })) : undefined;
  }

  /** @param {State} state @param {Seating} seating @param {number} seat */
  #chair(state, seating, seat) {
    const occupant = state.table.seats[seat];
    const { kind, player } = occupant;
    const tap = this.#action(state, seating, seat);
    const arranges = mayArrange(state);
    const invites = Boolean(tap) && kind === "open" && !arranges;
    const content = html`<span class="chair-face">
        ${kind === "open" ? icon("plus") : faceView(occupant)}
      </span>
      <span class="chair-plate">
        <b><bdi>${invites ? "Sit here" : seating.name(seat)}</bdi></b>
        <small>${notes(state, seating, seat)}</small>
      </span>
      ${this.#page.chat.bubbleView(player)}`;
    const side = seating.side(seat);
    const team = seating.usOrThem(seat);
    if (!tap) {
      return html`<div class="chair" data-side=${side} data-team=${team} data-kind=${kind}>
        ${content}
      </div>`;
    }
    const opensDialog = arranges ? player === null && this.#picked === null : player !== null;
    return html`<button
      type="button"
      class="chair"
      data-side=${side}
      data-team=${team}
      data-kind=${kind}
      ?data-invites=${invites && state.seat === null}
      aria-pressed=${arranges && player !== null ? player === this.#picked : nothing}
      aria-haspopup=${opensDialog ? "dialog" : nothing}
      @click=${tap}
    >
      ${content}
    </button>`;
  }
}
