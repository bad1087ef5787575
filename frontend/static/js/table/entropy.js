// Sends this browser's random number, its share of the shuffle, before each match. It saves that
// number with the server's commitment, so that the fair-deal page can check both afterwards.
/** @import {State} from "../wire.js" */

const KEY = "euchre.witnessed";
const MATCHES_KEPT = 50;

/** @typedef {Record<string, {value: string, match: string | null, at: number}>} Notes */

/** @returns {Notes} */
export function loadNotes() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/** @param {string} commitment @param {Notes[string]} note */
function saveNote(commitment, note) {
  try {
    const notes = Object.entries({ ...loadNotes(), [commitment]: note });
    const latest = notes.sort(([, a], [, b]) => b.at - a.at).slice(0, MATCHES_KEPT);
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(latest)));
  } catch {
    // Storage is blocked or full. The share still counts, and the match can still be checked.
  }
}

const randomValue = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

export class Entropy {
  /** The commitment whose share is on its way. */
  #sent = "";
  #send;

  /** @param {(message: object) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  /** A share that was on its way may have been lost with the socket. */
  reset() {
    this.#sent = "";
  }

  /** @param {State} state */
  update({ seat, match, table: { status, seats, commitment, rematch } }) {
    if (status === "finished" && !rematch) return;
    if (status === "playing") {
      const note = loadNotes()[commitment];
      if (note && !note.match) saveNote(commitment, { ...note, match });
    } else if (seat === null || seats[seat].entropy) {
      this.reset();
    } else if (this.#sent !== commitment) {
      // Two tabs send the same share, so the note is right whichever arrives last.
      const value = loadNotes()[commitment]?.value ?? randomValue();
      saveNote(commitment, { value, match: null, at: Date.now() });
      if (this.#send({ type: "entropy", value })) this.#sent = commitment;
    }
  }
}
