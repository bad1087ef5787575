/** @import {Page} from "./game.js" */
/** @import {Config, Refusal, State} from "./types.js" */
import { html, nothing } from "../vendor/lit-html.js";
import { Company } from "./board/company.js";
import { icon } from "./board/icons.js";
import { avatar } from "./board/seat.js";
import { capital } from "./board/words.js";
import { announce } from "./narrator.js";
import { openRename } from "./rename.js";
import { Sheet } from "./sheet.js";

/** The table before the start: take a seat, invite friends, begin. */
export class WaitingRoom {
  #page;
  #config;
  #state;
  #sheet;
  #name;
  #note = "";

  /** @param {Page} page @param {Config} config @param {State} state */
  constructor(page, config, state) {
    this.#page = page;
    this.#config = config;
    this.#state = state;
    this.#name = config.playerName;
    this.#sheet = new Sheet(page.root.parentElement ?? page.root, () => {});
  }

  /** @param {State} state */
  update(state) {
    state.table.seats.forEach(({ name }, seat) => {
      if (name && name !== this.#state.table.seats[seat].name)
        announce(`${name} is in seat ${seat + 1}.`);
    });
    this.#state = state;
    this.#say("");
  }

  /** @param {Refusal} refusal */
  refused({ message }) {
    this.#say(message);
  }

  redraw() {
    this.#draw();
  }

  close() {
    this.#sheet.close();
  }

  /** @param {string} note */
  #say(note) {
    this.#note = note;
    announce(note);
    this.#draw();
  }

  async #copy() {
    this.#page.root.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(this.#config.inviteUrl);
    } catch {
      // Plain HTTP on a home network has no clipboard API.
      if (!document.execCommand("copy"))
        return this.#say("The link is selected. Copy it from there.");
    }
    this.#say("Link copied. Send it to your friends.");
  }

  #share() {
    // Closing the share sheet rejects, and is no fault.
    navigator.share({ title: "Come and play euchre", url: this.#config.inviteUrl }).catch(() => {});
  }

  #rename() {
    openRename(this.#sheet, this.#name, this.#page.root.dataset.csrf ?? "", (name) => {
      this.#name = name;
      this.#say(`You are now ${name}.`);
    });
  }

  /** @param {Company} company @param {number} seat */
  #chair(company, seat) {
    const { table, seat: me } = this.#state;
    const { kind, level, connected } = table.seats[seat];
    const partner = (seat + 2) % 4;
    if (kind === "open") {
      const taken = table.seats[partner].kind !== "open";
      const beside =
        partner === me
          ? "Your partner"
          : taken
            ? `With ${company.name(partner)}`
            : `Seat ${seat + 1}`;
      return html`<button type="button" class="chair" data-side=${company.side(seat)}
        @click=${() => this.#page.send({ type: "sit", seat })}>
        ${avatar(company, seat)}<b>Sit here</b> <small>${beside}</small>
      </button>`;
    }
    const notes = [
      seat === me && "You",
      seat === table.host && "Host",
      kind === "bot" && `${capital(level ?? "a")} bot`,
      kind === "human" && !connected && "Away",
    ];
    return html`<div class="chair" data-side=${company.side(seat)}>
      ${avatar(company, seat)}<b><bdi>${company.name(seat)}</bdi></b>
      <small>${notes.filter(Boolean).join(" · ")}</small>
    </div>`;
  }

  #advice() {
    const { seat, is_host, table } = this.#state;
    const open = table.seats.some(({ kind }) => kind === "open");
    if (seat === null && open) return "Tap an open seat to join.";
    if (is_host) return open ? "Bots will fill any open seats." : "Everyone is here.";
    return seat === null
      ? "The table is full. You can stay and watch."
      : "Waiting for the host to start.";
  }

  #draw() {
    const { seat, is_host, table } = this.#state;
    // The chairs stay put as people move, so a tap never turns the table.
    const company = new Company(table.seats, null);
    this.#page.draw(html`<div class="waiting">
      <div class="waiting-head">
        <a class="round" href="/" aria-label="Home">${icon("back")}</a>
        <h2>Table <span class="code">${table.code.replace(/(\d{4})(?=\d)/g, "$1 ")}</span></h2>
      </div>
      <div class="chairs" role="group" aria-label="Seats">
        <p class="cloth">Partners sit opposite</p>
        ${company.around.map((at) => this.#chair(company, at))}
      </div>
      <div class="invite">
        <label for="invite-link">Send this link to your friends</label>
        <div class="invite-row">
          <input id="invite-link" type="text" readonly .value=${this.#config.inviteUrl} />
          <button type="button" class="button" @click=${() => this.#copy()}>Copy</button>
          ${
            "share" in navigator
              ? html`<button type="button" class="button" @click=${() => this.#share()}>Share</button>`
              : nothing
          }
        </div>
        <div class="invite-row">
          <button type="button" class="button" @click=${() => this.#rename()}>Change name</button>
          ${
            seat === null
              ? nothing
              : html`<button type="button" class="button" @click=${this.#page.leave}>Leave</button>`
          }
        </div>
        ${
          is_host
            ? html`<button type="button" class="button primary" @click=${() => this.#page.send({ type: "start" })}>Start</button>`
            : nothing
        }
        <p class="advice">${this.#note || this.#advice()}</p>
      </div>
    </div>`);
  }
}
