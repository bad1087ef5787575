// The shapes that the server sends. Cards are text such as "JD", and seats are 0 to 3.

/**
 * @typedef {{seat: number, card: string}} Play
 * @typedef {{seat: number, move: string}} Move
 * @typedef {{plays: Play[], winner: number}} Trick
 * @typedef {"round_one" | "round_two" | "discard" | "play"} Phase
 * @typedef {{code: string, socketPath: string, inviteUrl: string, playerName: string}} Config
 *
 * @typedef {object} Occupant
 * @property {string | null} name
 * @property {"human" | "bot" | "open"} kind
 * @property {boolean} [connected]
 * @property {string} [level]
 *
 * @typedef {object} Table
 * @property {string} code
 * @property {number} version
 * @property {"waiting" | "playing" | "finished"} status
 * @property {Occupant[]} seats
 * @property {number | null} host
 * @property {boolean} hints
 *
 * @typedef {object} HandRecord
 * @property {number} dealer
 * @property {string[][]} hands
 * @property {string} upcard
 * @property {string[]} kitty
 * @property {Move[]} moves
 * @property {number[]} points
 *
 * @typedef {object} Outcome
 * @property {string | null} trump
 * @property {number | null} maker
 * @property {boolean} alone
 * @property {number[]} sitting_out
 * @property {number[]} winners
 * @property {"made" | "march" | "euchred" | "thrown_in"} result
 *
 * @typedef {object} View
 * @property {number} hand_number
 * @property {Phase | null} phase
 * @property {string[]} hand
 * @property {string[]} legal
 * @property {Record<string, string>} why_not
 * @property {number | null} turn
 * @property {boolean} stuck
 * @property {number[]} score
 * @property {number} target
 * @property {number | null} winner
 * @property {number} dealer
 * @property {string} upcard
 * @property {string | null} trump
 * @property {number[]} sitting_out
 * @property {Move[]} moves
 * @property {Trick[]} tricks
 * @property {HandRecord | null} previous
 * @property {Outcome | null} outcome
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {number | null} seat
 * @property {boolean} is_host
 * @property {string | null} match
 * @property {number} seq
 * @property {Table} table
 * @property {View | null} view
 *
 * @typedef {{type: "error", code: string, message: string}} Refusal
 * @typedef {{type: "hint", match: string, seq: number, move: string, reason: string}} Hint
 * @typedef {State | Refusal | Hint | {type: "pong"}} Message
 */

export {};
