// The four chairs of the waiting room, and what a tap on one does.
/** @import {Page} from "../game.js" */
/** @import {State} from "../types.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { Company } from "../board/company.js";
import { avatar } from "../board/seat.js";
import { capital } from "../board/words.js";

const LEVELS = ["easy", "medium", "hard"];

/** The host's choices for a seat. @param {Page} page @param {Company} company @param {number} seat */
function arrange({ sheet, send }, company, seat) {
  const { kind, level } = company.seats[seat];
  /** @param {string} label @param {{type: string, to?: string}} message */
  const choice = (label, message) => {
    const choose = () => {
      send({ ...message, seat });
      sheet.close();
    };
    return html`<button type="button" class="button" @click=${choose}>${label}</button>`;
  };
  if (kind === "human") {
    return sheet.open(
      "Remove this player?",
      html`<p><bdi>${company.name(seat)}</bdi> will not be able to sit at this table again.</p>
        ${choice("Remove", { type: "remove" })}`,
    );
  }
  sheet.open(
    "Who sits here?",
    html`${kind === "open" ? choice("Sit here myself", { type: "sit" }) : choice("Open to a person", { type: "set_seat", to: "open" })}
    ${LEVELS.filter((to) => to !== level).map((to) => choice(`${capital(to)} bot`, { type: "set_seat", to }))}`,
  );
}

/** @param {Page} page @param {State} state @param {Company} company @param {number} seat */
function chair(page, { table, seat: me, is_host: isHost }, company, seat) {
  const { kind, level, connected, player } = table.seats[seat];
  const side = company.side(seat);
  const partner = (seat + 2) % 4;
  const opposite =
    table.seats[partner].kind === "open" ? `Seat ${seat + 1}` : `With ${company.name(partner)}`;
  const notes = [
    seat === me && "You",
    seat === table.host && "Host",
    kind === "bot" && `${capital(level ?? "a")} bot`,
    kind === "human" && !connected && "Away",
    kind === "open" && (partner === me ? "Your partner" : opposite),
  ];
  const name = kind === "open" && !isHost ? "Sit here" : company.name(seat);
  const face = html`${avatar(company, seat)}<b><bdi>${name}</bdi></b>
    <small>${notes.filter(Boolean).join(" · ")}</small>${page.chat.said(player)}`;
  if (isHost ? seat === me : kind !== "open")
    return html`<div class="chair" data-side=${side}>${face}</div>`;
  const tap = () => (isHost ? arrange(page, company, seat) : page.send({ type: "sit", seat }));
  return html`<button
    type="button"
    class="chair"
    data-side=${side}
    data-kind=${kind}
    aria-haspopup=${isHost ? "dialog" : nothing}
    @click=${tap}
  >
    ${face}
  </button>`;
}

/** @param {Page} page @param {State} state */
export function chairsView(page, state) {
  // The chairs stay put as people move, so a tap never turns the table.
  const company = new Company(state.table.seats, null);
  return html`<div class="chairs" role="group" aria-label="Seats">
    <p class="cloth">${state.is_host ? "Tap a seat to change it" : "Partners sit opposite"}</p>
    ${company.around.map((seat) => chair(page, state, company, seat))}
  </div>`;
}
