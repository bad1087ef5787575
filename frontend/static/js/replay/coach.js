// A review's verdict on the decision that the replay has come to.
/** @import {Dialog} from "../table/dialog.js" */
import { csrfToken } from "../api.js";
import { icon } from "../table/board/icons.js";
import { capital } from "../table/board/words.js";
import { html } from "../vendor/lit-html.js";
import { withTable } from "../way-back.js";

/**
 * @typedef {{move: string, words: string, points: number}} Choice
 * @typedef {{seq: number, seat: number, move: string, best: string, cost: number, reason: string, choices: Choice[]}} Decision
 */

const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero", minimumFractionDigits: 2 });

/** @param {string} word */
const badge = (word) => html`<b class="badge">${word}</b>`;

/** @param {Dialog} dialog @param {string} match @param {Decision} decision */
export function coachView(dialog, match, { seq, move, best, cost, reason, choices }) {
  if (!choices.length) return null;
  /** @param {string} each */
  const words = (each) => choices.find((choice) => choice.move === each)?.words;
  const open = () =>
    dialog.open(
      "The coach",
      html`<p>${reason}</p>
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
          <a class="button" href=${withTable(`/matches/${match}/review/`)}>Whole review</a>
          <button class="button primary">Try it again</button>
        </form>`,
    );
  return {
    advice: cost ? `Better here: ${words(best)}` : "",
    button: html`<button type="button" class="round" aria-label="The coach" @click=${open}>
      ${icon("hint")}
    </button>`,
  };
}
