// What one tap can say. None of it tells a partner anything about the cards.
/** @import {State} from "../../wire.js" */

const BEFORE = ["Hello!", "Good luck", "I’m ready", "One moment", "Thanks", "Deal ’em!"];
const DURING = ["Nice one!", "Thanks, partner", "Ouch!", "Nice loner!", "One moment", "Sorry!"];
const AFTER = ["Good game", "Thanks, partner", "Thanks!", "Well played", "One more?", "Bye now"];

/** @param {State} state */
export function reactionsFor({ seat, table }) {
  const reactions =
    table.status === "waiting" ? BEFORE : table.status === "playing" ? DURING : AFTER;
  return seat === null ? reactions.filter((words) => !words.includes("partner")) : reactions;
}
