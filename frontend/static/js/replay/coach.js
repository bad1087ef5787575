// A review's verdict on the decision that the replay has come to.
/** @import {Dialog} from "../table/dialog.js" */
/** @import {Seating} from "../table/board/seating.js" */
import { csrfToken } from "../api.js";
import { icon } from "../table/board/icons.js";
import { capital } from "../table/board/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { withTable } from "../way-back.js";

/**
 * @typedef {{move: string, words: string, points: number}} Choice
 * @typedef {{seq: number, seat: number, move: string, best: string, cost: number, reason: string, choices: Choice[], may_try_again: boolean}} Decision
 * @typedef {{seq: number, seat: number, move: string, reason: string}} LeftOut
 */

const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero", minimumFractionDigits: 2 });

/** @param {string} word */
const badge = (word) => html`<b class="badge">${word}</b>`;

/** @type {Record<string, string>} */
const PAST = {
  bury: "buried",
  call: "called",
  defend: "defended",
  discard: "discarded",
  order: "ordered",
  pass: "passed",
  pick: "picked",
  play: "played",
  swap: "swapped",
};

/** "play the 9 of clubs" gives "played the 9 of clubs". @param {string} words */
const inThePast = (words) => words.replace(/^\w+/, (verb) => PAST[verb] ?? `chose to ${verb}`);

/** @param {Seating} seating @param {number} seat */
const whoseMove = (seating, seat) =>
  seat === seating.me ? "Your move" : `${seating.shortName(seat)}’s move`;

/** @param {() => void} open */
const coachButton = (open) =>
  html`<button type="button" class="round" aria-label="The coach" @click=${open}>
    ${icon("hint")}
  </button>`;

/** @param {Dialog} dialog @param {LeftOut} leftOut @param {Seating} seating */
export function leftOutView(dialog, { seat, reason }, seating) {
  const open = () =>
    dialog.open(
      "The coach",
      html`<p><b>${whoseMove(seating, seat)} is not judged.</b> ${reason}</p>`,
    );
  return { advice: "", button: coachButton(open) };
}

/** @param {Dialog} dialog @param {string} match @param {Decision} decision @param {Seating} seating */
export function coachView(dialog, match, decision, seating) {
  const { seq, seat, move, best, cost, reason, choices } = decision;
  if (!choices.length) return null;
  /** @param {string} each */
  const words = (each) => choices.find((choice) => choice.move === each)?.words ?? each;
  const done = `${seating.shortWho(seat)} ${inThePast(words(move))}.`;
  const review = `/matches/${match}/review/?seat=${seat}`;
  const open = () =>
    dialog.open(
      "The coach",
      html`<p><b>${done}</b> ${cost || move === best ? "" : "That is not counted as a mistake."}</p>
        <p>${reason}</p>
        <table class="data">
          <thead>
            <tr>
              <th scope="col">Choice</th>
              <th scope="col" class="number">Points</th>
            </tr>
          </thead>
          <tbody>
            ${choices.map(
              (choice) =>
                html`<tr>
                  <th scope="row">
                    ${capital(choice.words)}
                    ${choice.move === best ? badge("Best") : choice.move === move ? badge("Chosen") : ""}
                  </th>
                  <td class="number">${signed.format(choice.points).replace("-", "−")}</td>
                </tr>`,
            )}
          </tbody>
        </table>
        <form method="post" action="/matches/${match}/again/${seq}/" class="dialog-actions">
          <input type="hidden" name="csrfmiddlewaretoken" value=${csrfToken()} />
          <a class="button" href=${withTable(review)}>Whole review</a>
          ${decision.may_try_again ? html`<button class="button primary">Try it again</button>` : nothing}
        </form>`,
    );
  const better = words(best).replace(/^(play|discard|bury) /, "");
  return { advice: cost ? `${done} Better here: ${better}.` : "", button: coachButton(open) };
}
