/** @import {State} from "../../wire.js" */

/**
 * Picks the moves that decide nothing: the last card, and the leads after "The rest are mine".
 * They go to the server as ordinary moves, so a copy from a second tab is refused as stale.
 */
export class Autoplay {
  /** The hand whose remaining tricks the player has claimed. */
  #claimed = "";
  /** The position at which a move was last sent. If it is refused, the player is asked. */
  #sentAt = "";
  #settings;

  /** @param {{lastCard: boolean, restAreMine: boolean}} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /** The lead that "The rest are mine" would begin with, if it is on offer. @param {State} state */
  offer(state) {
    return (this.#settings.restAreMine && !hasStandIn(state) && state.view?.sure_lead) || null;
  }

  /** @param {State} state */
  claim(state) {
    this.#claimed = handOf(state);
  }

  /** @param {string | null} match @param {number} hand */
  hasClaimed(match, hand) {
    return this.#claimed === `${match} ${hand}`;
  }

  /** The move to make without asking, if there is one. @param {State} state */
  move(state) {
    const { view, seat, table } = state;
    if (!view || seat === null || hasStandIn(state) || this.#sentAt === positionOf(state))
      return null;
    // Any move tells the server that its player is there, which after a timeout is in doubt.
    if (table.seats[seat].timeouts) return null;
    const claimed = this.#claimed === handOf(state);
    if (view.hand.length > 1) return claimed ? view.sure_lead : null;
    return view.phase === "play" && (claimed || this.#settings.lastCard)
      ? (view.legal.at(0) ?? null)
      : null;
  }

  /** @param {State} state */
  sent(state) {
    this.#sentAt = positionOf(state);
  }
}

/** @param {State} state */
const hasStandIn = ({ seat, table }) => seat !== null && Boolean(table.seats[seat].stand_in);

/** @param {State} state */
const handOf = ({ match, view }) => `${match} ${view?.hand_number}`;

/** @param {State} state */
const positionOf = ({ match, seq }) => `${match} ${seq}`;
