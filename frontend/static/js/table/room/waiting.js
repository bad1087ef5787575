/** @import {Page} from "../page.js" */
/** @import {Config, Me} from "../page.js" */
/** @import {Error as Refusal, State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { shownName } from "../../names.js";
import { faceView } from "../board/face.js";
import { Seating } from "../board/seating.js";
import { icon } from "../board/icons.js";
import { announce } from "../announcer.js";
import { tableSummary } from "../summary.js";
import { chairsView } from "./chairs.js";
import { openFacePicker } from "./face-picker.js";
import { roomIcon } from "./icons.js";
import { inviteView, openCode, spacedCode } from "./invite.js";
import { openRename } from "./rename.js";

/** How long a quick match looks for people before it offers bots. */
const SEARCH_MS = 15_000;
/** A tap this soon after sitting down is the same tap again, and not meant for what is there now. */
const SAME_TAP_MS = 700;

/** The table before the start: take a seat, invite friends, begin. */
export class WaitingRoom {
  #page;
  #config;
  #state;
  #me;
  #satAt = -Infinity;
  #note = "";
  #searching;

  /** @param {Page} page @param {Config} config @param {Me} me @param {State} state */
  constructor(page, config, me, state) {
    this.#page = page;
    this.#config = config;
    this.#state = state;
    this.#me = me;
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
    if (state.seat !== this.#state.seat) this.#satAt = performance.now();
    if (state.seat !== null) {
      const { name, face } = state.table.seats[state.seat];
      this.#me = { name: name ?? this.#me.name, face };
    }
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
    openRename(this.#page.dialog, this.#me.name, (name) => {
      this.#me = { ...this.#me, name };
      this.#say(`You are now ${name}.`);
    });
  }

  #pickFace() {
    openFacePicker(this.#page.dialog, this.#me.face, (face) => {
      this.#me = { ...this.#me, face };
      this.#say("Your face is saved.");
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
    if (table.starts_itself && open) return "It’s quiet. Keep waiting, or start with bots.";
    return open ? "Bots will fill any open seats." : "Everyone is here.";
  }

  /** The row of smaller things to do. @param {boolean} newcomer */
  #tools(newcomer) {
    const { dialog, call } = this.#page;
    /** @param {Parameters<typeof roomIcon>[0]} name @param {string} label @param {() => void} act */
    const tool = (name, label, act) =>
      html`<button type="button" @click=${act}>${roomIcon(name)}<span>${label}</span></button>`;
    return html`<div class="room-tools">
      ${newcomer ? nothing : tool("code", "QR code", () => openCode(dialog, this.#config))}
      ${tool("pencil", "Change name", () => this.#rename())}
      ${tool("face", "Your face", () => this.#pickFace())}
      ${call.canEdit ? tool("video", "Call link", () => call.edit()) : nothing}
    </div>`;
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
    const panel = newcomer
      ? html`<p class="advice urgent">${advice}</p>
          <p class="newcomer">
            ${faceView({ kind: "human", face: this.#me.face, player: this.#state.player })}
            <span
              >You’ll play as <b><bdi>${shownName(this.#me.name)}</bdi></b></span
            >
          </p>
          ${this.#tools(true)}`
      : html`${inviteView(this.#config, (note) => this.#say(note))} ${this.#tools(false)}
          ${page.call.joinButton()}
          <div class="room-actions">
            ${seat === null ? nothing : button("Leave", page.leave)}
            ${is_host && !this.#searching ? button(start, () => page.send({ type: "start" }), "gold") : nothing}
            <p class="advice" ?data-note=${this.#note}>${advice}</p>
          </div>`;
    const tapOwnChair = () => performance.now() - this.#satAt > SAME_TAP_MS && this.#pickFace();
    page.draw(
      html`<div class="waiting">
        <div class="waiting-head">
          <a class="round" href="/" aria-label="Home">${icon("back")}</a>
          <h2>Table <span class="code">${spacedCode(table.code)}</span></h2>
          ${page.chat.button()}
          <p class="table-summary">${tableSummary(table)}</p>
        </div>
        ${chairsView(page, this.#state, tapOwnChair)}
        <div class="invite">${panel}</div>
      </div>`,
    );
  }
}
