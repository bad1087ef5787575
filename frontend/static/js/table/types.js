// The shapes that the server sends. Cards are text such as "JD", and seats are 0 to 3.

/**
 * @typedef {{seat: number, card: string}} Play
 * @typedef {{seat: number, move: string}} Move
 * @typedef {{plays: Play[], winner: number}} Trick
 * @typedef {"round_one" | "round_two" | "blind" | "discard" | "defend" | "play"} Phase
 * @typedef {{code: string, socketPath: string, inviteUrl: string, qrUrl: string, playerName: string}} Config
 * @typedef {{id: number, name: string}} Person
 *
 * @typedef {object} Occupant
 * @property {string | null} name
 * @property {"human" | "bot" | "open"} kind
 * @property {boolean} [connected]
 * @property {string} [level]
 * @property {number | null} [player]
 * @property {"away" | "idle" | null} [stand_in]
 * @property {Person | null} [claimant]
 * @property {boolean} [entropy]
 * @property {boolean} [wants_rematch]
 * @property {number} [wins]
 *
 * @typedef {object} Table
 * @property {string} code
 * @property {number} version
 * @property {"waiting" | "playing" | "finished"} status
 * @property {Occupant[]} seats
 * @property {number | null} host
 * @property {boolean} hints
 * @property {"public" | "private"} visibility
 * @property {Record<string, unknown>} rules
 * @property {string[]} house_rules
 * @property {number | null} turn_seconds
 * @property {boolean} rated
 * @property {"daily" | "practice" | null} kind
 * @property {boolean} starts_itself
 * @property {boolean} joinable
 * @property {boolean} paused
 * @property {number | null} time_left
 * @property {number} matches_played
 * @property {string} commitment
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
 * @property {number | null} lone_defender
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
 * @property {number | null} last_hand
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
 * @property {number | null} player
 * @property {boolean} is_host
 * @property {string | null} match
 * @property {number} seq
 * @property {Table} table
 * @property {View | null} view
 *
 * @typedef {{type: "error", code: string, message: string}} Refusal
 * @typedef {{type: "hint", match: string, seq: number, move: string, reason: string}} Hint
 * @typedef {{type: "chat", id: number, player: Person, seat: number | null, text: string, gallery: boolean, at: string}} Line
 * @typedef {State | Refusal | Hint | Line | {type: "pong"}} Message
 */

export {};
