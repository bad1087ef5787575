/** @import {Page} from "../page.js" */
/** @import {Config} from "../page.js" */
/** @import {Error as Refusal, State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Seating } from "../board/seating.js";
import { icon } from "../board/icons.js";
import { announce } from "../announcer.js";
import { tableSummary } from "../summary.js";
import { chairsView } from "./chairs.js";
import { inviteView, openCode, spacedCode } from "./invite.js";
import { openRename } from "./rename.js";

/** How long a quick match looks for people before it offers bots. */
const SEARCH_MS = 15_000;

/** The table before the start: take a seat, invite friends, begin. */
export class WaitingRoom {
  #page;
  #config;
  #state;
  #name;
  #note = "";
  #searching;

  /** @param {Page} page @param {Config} config @param {State} state */
  constructor(page, config, state) {
    this.#page = page;
    this.#config = config;
    this.#state = state;
    this.#name = config.playerName;
    this.#searching = state.table.starts_itself;
    setTimeout(() => {
      this.#searching = false;
      page.redraw();
    }, SEARCH_MS);
  }

  /** @param {State} state */
  update(state) {
    state.table.seats.forEach(({ name }, seat) => {
      if (name && name !== this.#state.table.seats[seat].name)
        announce(`${new Seating(state.table.seats, null).name(seat)} is in seat ${seat + 1}.`);
    });
    const removed = this.#state.seat !== null && state.seat === null;
    const promoted = state.is_host && !this.#state.is_host;
    this.#state = state;
    this.#say(
      removed ? "You no longer have a seat here." : promoted ? "You are the host now." : "",
    );
  }

  /** @param {Refusal} refusal */
  refused({ message }) {
    this.#say(message);
  }

  /** @param {string} note */
  #say(note) {
    this.#note = note;
    announce(note);
    this.redraw();
  }

  #rename() {
    openRename(this.#page.dialog, this.#name, (name) => {
      this.#name = name;
      this.#say(`You are now ${name}.`);
    });
  }

  get #open() {
    return this.#state.table.seats.some(({ kind }) => kind === "open");
  }

  #advice() {
    const { seat, is_host, table } = this.#state;
    const open = this.#open;
    if (seat === null && !is_host)
      return open ? "Tap an open seat to join." : "The table is full. You can stay and watch.";
    if (table.starts_itself && open && this.#searching) return "Looking for other players…";
    if (!is_host) return "Waiting for the host to start.";
    if (table.starts_itself && open) return "It’s quiet. Wait on, or start with bots.";
    return open ? "Bots will fill any open seats." : "Everyone is here.";
  }

  redraw() {
    const page = this.#page;
    const { seat, is_host, table } = this.#state;
    /** @param {string} label @param {() => void} act */
    const button = (label, act, style = "") =>
      html`<button type="button" class="button ${style}" @click=${act}>${label}</button>`;
    const start = table.starts_itself ? "Start with bots" : "Start";
    const advice = this.#note || this.#advice();
    // Someone who has just followed a link is asked to sit, and is not shown the invitation.
    const newcomer = seat === null && !is_host && this.#open;
    const rename = button("Change name", () => this.#rename());
    const panel = newcomer
      ? html`<p class="advice urgent">${advice}</p>
          ${rename}`
      : html`${inviteView(this.#config, (note) => this.#say(note))}
          <div class="invite-row">
            ${button("QR code", () => openCode(page.dialog, this.#config))} ${rename}
            ${seat === null ? nothing : button("Leave", page.leave)}
          </div>
          ${is_host && !this.#searching ? button(start, () => page.send({ type: "start" }), "primary") : nothing}
          <p class="advice">${advice}</p>`;
    page.draw(
      html`<div class="waiting">
        <div class="waiting-head">
          <a class="round" href="/" aria-label="Home">${icon("back")}</a>
          <h2>Table <span class="code">${spacedCode(table.code)}</span></h2>
          ${page.chat.button()}
          <p class="table-summary">${tableSummary(table)}</p>
        </div>
        ${chairsView(page, this.#state)}
        <div class="invite">${panel}</div>
      </div>`,
    );
  }
}
