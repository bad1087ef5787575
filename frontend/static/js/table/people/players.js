// The dialogs that list people: those at the table, and friends to invite to it.
/** @import {Page} from "../page.js" */
/** @import {Person, Seat, State} from "../../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Seating } from "../board/seating.js";
import { Chairs } from "../room/chairs.js";
import { hostSwitches, removedRows } from "./host-options.js";
import { personRow } from "./row.js";
import { button, mayArrange } from "./seat-menu.js";
import { onlookers } from "./words.js";

/** Everyone but the viewer, once each. @param {State} state @param {Seat[]} played */
function company(state, played) {
  const { seats, host } = state.table;
  /** @type {Map<number, {person: Person, note: string}>} */
  const found = new Map();
  /** @param {Person | null} person @param {string} note */
  const add = (person, note) => {
    if (person && person.id !== state.player && !found.has(person.id))
      found.set(person.id, { person, note });
  };
  /** @param {Seat[]} among @param {number} at */
  const occupant = (among, at) => {
    const id = among[at].player;
    return id === null ? null : { id, name: new Seating(among, null).name(at) };
  };
  seats.forEach(({ connected }, at) =>
    add(occupant(seats, at), !connected ? "Away" : at === host ? "Host" : ""),
  );
  for (const { claimant } of seats) add(claimant, "Joins at the next deal");
  for (const person of onlookers(state)) add(person, "Watching");
  for (const { kept_for: person } of seats) add(person, "Gone, with a seat kept");
  played.forEach((_, at) => add(occupant(played, at), "Gone"));
  return [...found.values()];
}

/** @param {Page} page @param {Seat[]} [played] The match's seats, since some may have left. */
export function openPlayers(page, played = []) {
  page.friends.load();
  page.openLive("Players", (state) => {
    const removed = state.is_host ? state.table.removed.map(({ id }) => id) : [];
    const people = company(state, played).filter(({ person }) => !removed.includes(person.id));
    page.dialog.guardRows([people.map(({ person }) => person.id), removed]);
    const rows = people
      .map(({ person, note }) => personRow(person, note, page.friends.askView(person)))
      .concat(removedRows(page, state));
    return html`${
      rows.length
        ? html`<ul class="people">
            ${rows}
          </ul>`
        : html`<p>Nobody else is here.</p>`
    }
    ${mayArrange(state) ? button("Move seats", () => openSeats(page)) : nothing}
    ${state.seat !== null && page.friends.all.length ? button("Invite friends", () => openInvitations(page)) : nothing}
    ${hostSwitches(page, state)}`;
  });
}

/** The waiting room's chairs, for the host between matches. @param {Page} page */
export function openSeats(page) {
  const { dialog } = page;
  const chairs = new Chairs(page, { changed: () => dialog.refresh(), guard: dialog.guard });
  page.openLive("Move seats", (state) =>
    mayArrange(state)
      ? html`${chairs.view(state)} ${button("Done", () => dialog.close(), "primary")}`
      : null,
  );
}

/** @param {Page} page */
export function openInvitations(page) {
  const { friends } = page;
  friends.load();
  page.openLive("Invite friends", ({ table }) => {
    page.dialog.guardRows(friends.all.map(({ player }) => player.id));
    const here = [
      ...table.seats.map(({ player }) => player),
      ...table.visitors.map(({ id }) => id),
    ];
    const rows = friends.all.map(({ player, online }) =>
      here.includes(player.id)
        ? personRow(player, "At this table")
        : personRow(player, online ? "Online" : "", friends.inviteView(player, table.code)),
    );
    return html`<ul class="people">
      ${rows}
    </ul>`;
  });
}
