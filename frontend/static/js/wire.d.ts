// Generated from tables/sockets/wire.py by 'make types'. Do not edit.

export type Message = State | Changes | Chat | Hint | Error | Pong | Lobby | Playing;
export type Status = "closed" | "finished" | "playing" | "waiting";
export type Level = "easy" | "hard" | "medium";
/**
 * Why a bot is playing a person's seat.
 */
export type StandIn = "away" | "idle";
export type Visibility = "private" | "public";
/**
 * Who made a move. FALLBACK is the server, for a person or a bot that ran out of time.
 */
export type By = "bot" | "fallback" | "person";

export interface Wire {
  message?: Message;
  occupant?: Occupant;
}
export interface State {
  type: "state";
  seat: number | null;
  player: number | null;
  is_host: boolean;
  match: string | null;
  seq: number;
  table: Table;
  view: View | null;
  call: Call | null;
}
export interface Table {
  code: string;
  version: number;
  status: Status;
  seats: Seat[];
  host: number | null;
  visibility: Visibility;
  rules: {
    [k: string]: boolean | number | string | null;
  };
  house_rules: string[];
  turn_seconds: number | null;
  rated: boolean;
  kind: string | null;
  origin: Origin | null;
  rematch: boolean;
  hints: boolean;
  starts_itself: boolean;
  joinable: boolean;
  paused: boolean;
  time_left: number | null;
  matches_played: number;
  commitment: string;
  locked: boolean;
  stalled: boolean;
  visitors: Person[];
  removed: Person[];
  starts_in: number | null;
  bell: boolean;
}
export interface Seat {
  name: string | null;
  kind: "bot" | "human" | "open";
  level?: Level;
  connected: boolean;
  player: number | null;
  stand_in: StandIn | null;
  claimant: Person | null;
  entropy: boolean;
  wants_rematch: boolean;
  wins: number;
  face: number | null;
  timeouts: number;
  kept_for: Person | null;
  nudged: boolean;
  hints: number;
}
export interface Person {
  id: number;
  name: string;
}
/**
 * What a table belongs to, and the way back there.
 */
export interface Origin {
  label: string;
  url: string;
}
/**
 * The match as one seat, or a spectator, may know it.
 */
export interface View {
  hand: string[];
  legal: string[];
  why_not: {
    [k: string]: string;
  };
  sure_lead: string | null;
  moves: Move[];
  left_bower: string | null;
  turn: number | null;
  score: number[];
  dealer: number | null;
  upcard: string | null;
  trump: string | null;
  phase: ("blind" | "defend" | "discard" | "play" | "round_one" | "round_two") | null;
  stuck: boolean;
  maker: number | null;
  alone: boolean;
  lone_defender: number | null;
  sitting_out: number[];
  counts: number[];
  trick: Play[];
  tricks: Trick[];
  tricks_won: number[];
  hand_number: number;
  target: number;
  last_hand: number | null;
  winner: number | null;
  previous: HandRecord | null;
  outcome: Outcome | null;
}
export interface Move {
  seat: number;
  move: string;
}
export interface Play {
  seat: number;
  card: string;
}
export interface Trick {
  plays: Play[];
  winner: number;
}
/**
 * A scored hand, as it stands in a match's record.
 */
export interface HandRecord {
  dealer: number;
  hands: string[][];
  upcard: string;
  kitty: string[];
  moves: RecordedMove[];
  points: number[];
}
export interface RecordedMove {
  seat: number;
  move: string;
  by: By;
}
/**
 * What a scored hand came to.
 */
export interface Outcome {
  trump: string | null;
  maker: number | null;
  alone: boolean;
  lone_defender: number | null;
  sitting_out: number[];
  winners: number[];
  result: "euchred" | "made" | "march" | "thrown_in";
}
export interface Call {
  url: string;
  service: string;
}
/**
 * What a lean socket is sent in place of a state. Private: see tables/sockets/lean.py.
 */
export interface Changes {
  type: "changes";
  seat?: number | null;
  player?: number | null;
  is_host?: boolean;
  match?: string | null;
  seq?: number;
  table?: {};
  view?: {} | null;
  previous?: ShortRecord;
  call?: Call | null;
  forget_events?: boolean;
  events?: Event[];
}
/**
 * A HandRecord without the moves, which a lean socket has been sent as events.
 */
export interface ShortRecord {
  dealer: number;
  hands: string[][];
  upcard: string;
  kitty: string[];
  points: number[];
  by: By[];
  revealed: {
    [k: string]: string;
  };
}
/**
 * One thing that happened in a hand. A field that is left out has not changed.
 */
export interface Event {
  bowers?: {
    [k: string]: "left" | "right";
  };
  buried?: string | null;
  hands?: (string | null)[][];
  kind: "bid" | "deal" | "discard" | "pick-up" | "play" | "result" | "take" | "turn-down";
  kitty?: "down" | "gone" | "up";
  left_over?: string[];
  loners?: number[];
  maker?: number | null;
  move?: string;
  phase?: ("blind" | "defend" | "discard" | "play" | "round_one" | "round_two") | null;
  played?: string[][];
  points?: number[];
  result?: ("euchred" | "made" | "march" | "thrown_in") | null;
  score?: number[];
  seat: number;
  sitting_out?: number[];
  trump?: string | null;
  turn: number | null;
  upcard?: string;
  why?: "led" | "only_led" | "only_trump" | "trump";
}
export interface Chat {
  type: "chat";
  id: number;
  player: Person;
  seat: number | null;
  text: string;
  gallery: boolean;
  at: string;
}
export interface Hint {
  type: "hint";
  match: string;
  seq: number;
  move: string;
  reason: string;
}
export interface Error {
  type: "error";
  code: string;
  message: string;
}
export interface Pong {
  type: "pong";
}
export interface Lobby {
  type: "lobby";
  tables: ListedTable[];
}
export interface ListedTable {
  code: string;
  status: Status;
  seats: ListedSeat[];
  free_seats: number[];
  rules: {
    [k: string]: boolean | number | string | null;
  };
  house_rules: string[];
  turn_seconds: number | null;
  rated: boolean;
  score: number[] | null;
  paused: boolean;
  unattended: boolean;
}
export interface ListedSeat {
  name: string | null;
  kind: "bot" | "human" | "open";
  level?: Level;
  connected: boolean;
}
export interface Playing {
  type: "playing";
  people: number;
}
/**
 * Who holds a seat, as a record names them. Only a bot has a level.
 */
export interface Occupant {
  name: string | null;
  kind: "bot" | "human" | "open";
  level?: Level;
}
