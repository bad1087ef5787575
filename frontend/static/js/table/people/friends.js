/** @import {Person, State} from "../../wire.js" */
import { call, errorMessage } from "../../api.js";
import { shownName } from "../../names.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @typedef {{player: Person, status: "friend" | "asked" | "asks", online?: boolean}} Row */

/** Then Invite is offered again, and the server says if it is too soon. */
const DECLINE_SHOWN_MS = 5 * 60_000;

/** @returns {Promise<Row[]>} */
async function fetchRows(page = 1) {
  const { results, next } = await call("GET", `friends/?page=${page}`);
  return next ? [...results, ...(await fetchRows(page + 1))] : results;
}

/** The player's friends, as the table needs them: to ask someone, and to invite someone. */
export class Friends {
  /** @type {Map<number, Row>} */
  #rows = new Map();
  /** How each invitation to this table stands. @type {Map<number, string>} */
  #invited = new Map();
  /** The people about whom a request is on its way. @type {Set<number>} */
  #busy = new Set();
  /** @type {{player: number, message: string} | null} */
  #failure = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** If this fails, the last list stands, and asking someone again does no harm. */
  async load() {
    const rows = await fetchRows().catch(() => null);
    if (rows) this.#rows = new Map(rows.map((row) => [row.player.id, row]));
    this.#changed();
  }

  /** Coming to the table uses an invitation up, so a friend who goes again can have another.
   * @param {State} state */
  update({ table }) {
    for (const { id } of table.visitors) this.#invited.delete(id);
    for (const { player } of table.seats) if (player !== null) this.#invited.delete(player);
  }

  /** @param {number} player */
  declined(player) {
    this.#invited.set(player, "Said no thanks");
    setTimeout(() => {
      this.#invited.delete(player);
      this.#changed();
    }, DECLINE_SHOWN_MS);
    this.#changed();
  }

  /** Friends, with those who are online first. */
  get all() {
    const friends = [...this.#rows.values()].filter(({ status }) => status === "friend");
    return friends.sort((a, b) => Number(b.online ?? 0) - Number(a.online ?? 0));
  }

  /** "Add as a friend", or how that stands. @param {Person} person */
  askView(person) {
    const status = this.#rows.get(person.id)?.status;
    const ask = async () => {
      await call("PUT", `friends/${person.id}/`);
      this.#rows.set(person.id, { player: person, status: status ? "friend" : "asked" });
    };
    const done = { friend: "You are friends", asked: "Friend request sent", asks: "" };
    const label = status === "asks" ? "Accept as a friend" : "Add as a friend";
    return this.#actionView(person, label, ask, status ? done[status] : "");
  }

  /** @param {Person} person @param {string} table Its code. */
  inviteView(person, table) {
    const invite = async () => {
      await call("POST", "invitations/", { player: person.id, table });
      if (!this.#invited.has(person.id)) this.#invited.set(person.id, "Invited");
    };
    return this.#actionView(person, "Invite", invite, this.#invited.get(person.id) ?? "");
  }

  /**
   * One button, which stays to say that it is done so that it keeps the focus.
   * @param {Person} person @param {string} label @param {() => Promise<void>} request
   * @param {string} done
   */
  #actionView({ id, name }, label, request, done) {
    const act = async () => {
      if (done || this.#busy.has(id)) return;
      this.#busy.add(id);
      this.#failure = null;
      await request().catch((error) => {
        this.#failure = { player: id, message: errorMessage(error) };
      });
      this.#busy.delete(id);
      this.#changed();
    };
    const failure = this.#failure?.player === id ? this.#failure.message : "";
    return html`<button
        type="button"
        class="button friend-action"
        aria-label="${done || label}: ${shownName(name)}"
        aria-disabled=${Boolean(done)}
        @click=${act}
      >
        ${done || label}
      </button>
      ${failure ? html`<p class="form-error" role="alert">${failure}</p>` : nothing}`;
  }
}
