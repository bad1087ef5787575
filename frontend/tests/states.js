/** As much of a state as the live table reads. Seat 0 looks on, and plays with three bots. */
export function stateWith({ me, view, table, ...more } = {}) {
  const seat = (name, kind, player) => ({ name, kind, player, stand_in: null, timeouts: 0 });
  const bots = ["Hazel", "Otis", "Mabel"].map((name) => seat(name, "bot", null));
  return {
    seat: 0,
    match: "m",
    seq: 20,
    table: {
      status: "playing",
      visitors: [],
      removed: [],
      seats: [{ ...seat("Ada", "human", 1), ...me }, ...bots],
      ...table,
    },
    view: { hand_number: 1, phase: "play", hand: [], legal: [], sure_lead: null, ...view },
    ...more,
  };
}
