/** @import {Occupant} from "../../wire.js" */
import { toldApart } from "../../look-alikes.js";

export const SEATS = [0, 1, 2, 3];

/** Partners sit opposite each other. @param {number} seat */
export const partnerOf = (seat) => (seat + 2) % 4;

/** Team 0 is seats 0 and 2. @param {number} seat */
export const teamOf = (seat) => seat % 2;

/** @typedef {"south" | "west" | "north" | "east"} Side */
/** @type {Side[]} */
const SIDES = ["south", "west", "north", "east"];

const SHORT_NAME = 16;

/**
 * A name that is short enough for a sentence on a phone. It keeps its number.
 * @param {string} whole @param {string[]} [others] Names that it must not be mistaken for.
 */
export function shortened(whole, others = []) {
  const [, name, number = ""] = /^(.*?)( \(\d\))?$/s.exec(whole) ?? [];
  const letters = [...name];
  if (letters.length <= SHORT_NAME) return name + number;
  /** @param {number} length */
  const first = (length) => letters.slice(0, length).join("");
  // It ends with a whole word, unless too little would be left to know the person by.
  const words = /^(.{3,}\S)\s/su.exec(first(SHORT_NAME - 1))?.[1];
  const clear = words && (number || !others.some((other) => other.startsWith(words)));
  return `${clear ? words : first(SHORT_NAME - 2).trimEnd()}…${number}`;
}

/** Who is at the table, as one viewer sees them. A spectator has seat 0 at the bottom. */
export class Seating {
  /** @type {string[] | undefined} */
  #names;

  /** @param {Occupant[]} seats @param {number | null} me */
  constructor(seats, me, bottom = me ?? 0) {
    this.seats = seats;
    this.me = me;
    this.bottom = bottom;
    /** The seats clockwise from the bottom of the screen. */
    this.around = SIDES.map((_, step) => (this.bottom + step) % 4);
    /** The viewer's team, then the other. */
    this.teams = [teamOf(me ?? 0), 1 - teamOf(me ?? 0)];
  }

  /** @param {number} seat */
  side(seat) {
    return SIDES[this.around.indexOf(seat)];
  }

  /** People whose names look alike are numbered. @param {number} seat */
  name(seat) {
    const taken = SEATS.filter((at) => this.seats[at].name !== null);
    this.#names ??= toldApart(taken.map((at) => this.seats[at].name ?? ""));
    return this.#names[taken.indexOf(seat)] ?? "Open seat";
  }

  /** @param {number} seat */
  shortName(seat) {
    const others = SEATS.filter((at) => at !== seat).map((at) => this.name(at));
    return shortened(this.name(seat), others);
  }

  /** @param {number} seat */
  who(seat) {
    return seat === this.me ? "You" : this.name(seat);
  }

  /** @param {number} seat */
  shortWho(seat) {
    return seat === this.me ? "You" : this.shortName(seat);
  }

  /** "You pass" or "Ada passes". @param {number} seat @param {string} mine @param {string} theirs */
  does(seat, mine, theirs) {
    return `${this.shortWho(seat)} ${seat === this.me ? mine : theirs}`;
  }

  /** @param {number} seatOrTeam */
  usOrThem(seatOrTeam) {
    return teamOf(seatOrTeam) === this.teams[0] ? "us" : "them";
  }

  /** A spectator has no "us", so the teams go by their colors. @param {number} team */
  teamName(team) {
    const [ours, theirs] = this.me === null ? ["Gold", "Blue"] : ["Us", "Them"];
    return this.usOrThem(team) === "us" ? ours : theirs;
  }
}
