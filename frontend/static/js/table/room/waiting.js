/** @import {Config, Page} from "../page.js" */
/** @import {Error as Refusal, Person, State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Seating } from "../board/seating.js";
import { icon } from "../board/icons.js";
import { announce } from "../announcer.js";
import { clockView } from "../game/clock.js";
import { originLink } from "../game/links.js";
import { openOptions } from "../people/host-options.js";
import { openInvitations } from "../people/players.js";
import { button, confirmRemoving } from "../people/seat-menu.js";
import { REMOVED, freeSeats, wasRemoved } from "../people/vacancies.js";
import { onlookerWords, shortName } from "../people/words.js";
import { tableSummary } from "../summary.js";
import { advice, hostLeavingWords, isQuickMatch, searchWords } from "./advice.js";
import { Chairs } from "./chairs.js";
import { openFacePicker } from "./face-picker.js";
import { roomIcon } from "./icons.js";
import { inviteView, openCode, spacedCode } from "./invite.js";
import { confirmLeaving } from "./leave.js";
import { openRename } from "./rename.js";
import { awaited, awaitedWords, isScheduled } from "./scheduled.js";

/** How long a quick match looks for people before it offers bots. */
const SEARCH_MS = 15_000;

/** What the viewer should be told of a change in their own place. @param {State} before @param {State} after */
function ownNews(before, after) {
  if (wasRemoved(after)) return wasRemoved(before) ? "" : REMOVED;
  if (wasRemoved(before)) return "The host has let you back in.";
  if (before.seat !== null && after.seat === null) return "You no longer have a seat here.";
  return after.is_host && !before.is_host && !isQuickMatch(after) ? "You are the host now." : "";
}

/** The table before the start: take a seat, invite friends, begin. */
export class WaitingRoom {
  #page;
  #config;
  #state;
  #chairs;
  #note = "";
  #searching;
  /** When a table with a start time begins, on the clock of `performance.now`. */
  #startsAt = 0;
  /** Whom the host has just removed, and can let back with one tap. @type {Person | undefined} */
  #removed;

  /** @param {Page} page @param {Config} config @param {State} state */
  constructor(page, config, state) {
    this.#page = page;
    this.#config = config;
    this.#state = state;
    this.#chairs = new Chairs(page, {
      changed: () => this.redraw(),
      guard: page.guard,
      pickFace: () => this.#pickFace(),
    });
    this.#searching = state.table.starts_itself;
    setTimeout(() => {
      this.#searching = false;
      page.redraw();
    }, SEARCH_MS);
    // Someone who has only just become a guest has no friends to fetch.
    if (config.me && !isQuickMatch(state)) page.friends.load();
  }

  /** @param {State} state */
  update(state) {
    const before = this.#state;
    const { seats, removed } = state.table;
    seats.forEach(({ name }, seat) => {
      if (name && name !== before.table.seats[seat].name)
        announce(`${new Seating(seats, null).name(seat)} is in seat ${seat + 1}.`);
    });
    if (onlookerWords(state) !== onlookerWords(before)) announce(onlookerWords(state));
    if (state.seat !== null) {
      const { name, face } = seats[state.seat];
      this.#page.name.me = { name: name ?? this.#page.name.me.name, face };
    }
    const reseated = seats.some(({ player }, at) => player !== before.table.seats[at].player);
    if (reseated || removed.length !== before.table.removed.length)
      this.#removed = removed.find(({ id }) => before.table.seats.some((s) => s.player === id));
    this.#state = state;
    this.#startsAt = performance.now() + (state.table.starts_in ?? 0) * 1000;
    this.#say(ownNews(before, state));
  }

  /** @param {Pick<Refusal, "message">} refusal */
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
    const { dialog, name: field } = this.#page;
    openRename(dialog, field.me.name, (name) => {
      field.me = { ...field.me, name };
      this.#say(`You are now ${name}.`);
    });
  }

  #pickFace() {
    const { dialog, name: field } = this.#page;
    openFacePicker(dialog, field.me.face, (face) => {
      field.me = { ...field.me, face };
      this.#say("Your face is saved.");
    });
  }

  #leave() {
    const state = this.#state;
    if (state.is_host && !isQuickMatch(state)) confirmLeaving(this.#page, hostLeavingWords(state));
    else this.#page.leave();
  }

  get #advice() {
    return this.#note || advice(this.#state, this.#searching);
  }

  /** Someone who has just followed a link is asked to sit, and is not shown the invitation. */
  #newcomerPanel() {
    return html`<p class="advice urgent">${this.#advice}</p>
      <div class="newcomer">
        ${this.#page.name.view()}
        <div class="room-tools">${tool("face", "Your face", () => this.#pickFace())}</div>
      </div>`;
  }

  /** The host has tapped this person's chair. @param {Person} person */
  #pickedPanel(person) {
    const page = this.#page;
    const me = person.id === this.#state.player;
    /** @param {() => void} act */
    const instead = (act) => () => {
      this.#chairs.putDown();
      act();
    };
    const remove = instead(() => confirmRemoving(page, person));
    const pickFace = instead(() => this.#pickFace());
    return html`<div class="picked">
      <p class="advice urgent">
        Tap the seat where <bdi>${me ? "you" : shortName(person)}</bdi> should sit.
      </p>
      ${me ? nothing : page.friends.askView(person)}
      <div class="dialog-actions">
        ${button("Cancel", () => this.#chairs.putDown())}
        ${me ? button("Your face", pickFace) : button("Remove", remove)}
      </div>
    </div>`;
  }

  #adviceView() {
    const person = this.#state.is_host && !this.#note ? this.#removed : undefined;
    if (!person) return html`<p class="advice" ?data-note=${this.#note}>${this.#advice}</p>`;
    const undo = () => this.#page.request({ type: "allow_back", player: person.id });
    return html`<p class="advice undo" data-note>
      <span><bdi>${shortName(person)}</bdi> was removed.</span>${button("Undo", undo)}
    </p>`;
  }

  #usualPanel() {
    const page = this.#page;
    const state = this.#state;
    const { seat, is_host: isHost, table } = state;
    const quick = isQuickMatch(state);
    const start = table.starts_itself ? "Start with bots" : "Start";
    const friends = page.friends.all.length ? () => openInvitations(page) : null;
    const whom = table.kind === "club" ? "other members" : "your friends";
    return html`${quick ? html`<p class="search">${searchWords(state)}</p>` : inviteView(this.#config, (note) => this.#say(note), friends, whom)}
      <div class="room-tools">
        ${quick ? nothing : tool("code", "QR code", () => openCode(page.dialog, this.#config))}
        ${tool("pencil", "Change name", () => this.#rename())}
        ${tool("face", "Your face", () => this.#pickFace())}
        ${page.call.canEdit ? tool("video", "Call link", () => page.call.edit()) : nothing}
      </div>
      ${page.call.joinButton()}
      <div class="room-actions">
        ${seat === null ? nothing : button("Leave", () => this.#leave())}
        ${isHost && !table.starts_itself ? button("Options", () => openOptions(page)) : nothing}
        ${isHost && !this.#searching ? button(start, () => page.request({ type: "start" }), "gold") : nothing}
        ${this.#adviceView()}
      </div>`;
  }

  /** It starts by itself, so there is nobody to invite and nothing to arrange. */
  #scheduledPanel() {
    const state = this.#state;
    const wait = html`<p class="starts">
      Starts in ${clockView(this.#startsAt)} at the latest. A bot plays for anyone who is late.
    </p>`;
    return html`<p class="advice urgent">${this.#note || awaitedWords(state)}</p>
      ${awaited(state).length ? wait : nothing} ${this.#page.call.joinButton()}`;
  }

  #panel() {
    const state = this.#state;
    const picked = this.#chairs.picked(state);
    if (picked) return this.#pickedPanel(picked);
    if (isScheduled(state) && !freeSeats(state).length) return this.#scheduledPanel();
    if (state.seat !== null || state.is_host) return this.#usualPanel();
    if (freeSeats(state).length) return this.#newcomerPanel();
    return html`<p class="advice urgent">${this.#advice}</p>`;
  }

  redraw() {
    const page = this.#page;
    const state = this.#state;
    const code = html`Table <span class="code">${spacedCode(state.table.code)}</span>`;
    const title = state.table.origin ? html`<bdi>${state.table.origin.label}</bdi>` : code;
    const back = originLink(state.table) ?? { url: "/", label: "Home" };
    page.draw(
      html`<div class="waiting">
        <div class="waiting-head">
          <a class="round" href=${back.url} aria-label=${back.label}>${icon("back")}</a>
          <h2>${isQuickMatch(state) ? "Quick match" : title}</h2>
          ${page.chat.button()}
          <p class="table-summary">${tableSummary(state.table)}</p>
        </div>
        ${this.#chairs.view(state)}
        <div class="invite">${this.#panel()}</div>
      </div>`,
    );
  }
}

/** One of the smaller things to do.
 * @param {Parameters<typeof roomIcon>[0]} name @param {string} label @param {() => void} act */
function tool(name, label, act) {
  return html`<button type="button" @click=${act}>${roomIcon(name)}<span>${label}</span></button>`;
}
