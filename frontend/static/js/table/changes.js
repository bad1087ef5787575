// Turns the frames of a lean socket back into whole states. tables/sockets/lean.py writes them.
/** @import {Changes, Event, HandRecord, Play, ShortRecord, State, Trick, View} from "../wire.js" */

/**
 * A whole state, with what has happened in its hand and in the hand before.
 * Events sent before their hand was scored keep other seats' cards face down. Later ones do not.
 * @typedef {State & {events: Event[], previous_events: Event[]}} TableState
 */

/**
 * The state after a frame. `before` is left as it was, and shares with it what did not change.
 * @param {TableState | null} before Null for a socket's first frame.
 * @param {Changes} frame
 * @returns {TableState}
 */
export function applyChanges(before, frame) {
  const { table, view, previous, forget_events, events: added = [], ...rest } = frame;
  const kept = forget_events || view === null ? null : before;
  let events = kept?.events ?? [];
  let previous_events = kept?.previous_events ?? [];
  for (const event of added) {
    if (event.kind === "deal") [previous_events, events] = [events, []];
    events = [...events, event];
  }
  const hasView = view !== null && Boolean(view ?? before?.view);
  const scored = isScored(events) ? events : previous_events;
  const record = previous && { previous: wholeRecord(previous, scored) };
  // A first frame has every field, so the parts add up to a whole state.
  return /** @type {TableState} */ ({
    ...before,
    ...rest,
    type: "state",
    table: { ...before?.table, ...table },
    view: hasView ? { ...before?.view, ...view, ...record, ...toldBy(events) } : null,
    events,
    previous_events,
  });
}

/** @param {Event[]} events */
const isScored = (events) => events.at(-1)?.kind === "result";

/**
 * @param {ShortRecord} record
 * @param {Event[]} events Those of the same hand.
 * @returns {HandRecord}
 */
function wholeRecord({ by, revealed, ...deal }, events) {
  const moves = events.flatMap(({ seat, move }) =>
    move ? [{ seat, move: revealed[move] ?? move }] : [],
  );
  return { ...deal, moves: moves.map((move, at) => ({ ...move, by: by[at] })) };
}

/**
 * The fields of a view that are not sent, because its events already tell them.
 * @param {Event[]} events
 * @returns {Pick<View, "moves" | "turn" | "counts" | "trick" | "tricks" | "tricks_won">}
 */
function toldBy(events) {
  // Once a hand is scored, nothing of it is left in the view.
  const inPlay = isScored(events) ? [] : events;
  const moves = [];
  let counts = [0, 0, 0, 0];
  /** @type {Play[]} */
  let trick = [];
  /** @type {Trick[]} */
  const tricks = [];
  const tricks_won = [0, 0];
  for (const { kind, seat, move, hands } of inPlay) {
    if (move) moves.push({ seat, move });
    if (hands) counts = hands.map((cards) => cards.length);
    if (kind === "play" && move) {
      counts[seat] -= 1;
      trick.push({ seat, card: move.split(" ")[1] });
    } else if (kind === "take") {
      tricks.push({ plays: trick, winner: seat });
      tricks_won[seat % 2] += 1;
      trick = [];
    }
  }
  return { moves, turn: inPlay.at(-1)?.turn ?? null, counts, trick, tricks, tricks_won };
}
