// The coach's answer: the best move and why, every choice with its odds, and what a change did.
/** @import {Analysis, Answer, Screen} from "./screen.js" */
import { html, nothing, svg } from "../../vendor/lit-html.js";
import { difference } from "./draft.js";
import { hundredths, outcomes, signed } from "./odds.js";

/** @typedef {Analysis & NonNullable<ReturnType<typeof difference>>} Earlier */

/** @param {Analysis} analysis @param {string} move */
const wordsFor = ({ moment }, move) => moment.words[move] ?? move;

/** The same choice before the change: a new card stands for the one it replaced.
 * @param {Earlier} earlier @param {string} move */
function counterpart(earlier, move) {
  const [was, is] = earlier.cards ?? ["", ""];
  const before = (/** @type {string} */ text) => (is ? text.replace(is, was) : text);
  // Ordering up is one choice, whichever suit is turned, and whether or not the dealer does it.
  const ordering = earlier.draft.moves.filter((each) => each === "pass").length < 4;
  const kind = (/** @type {string} */ text) => (ordering ? text.replace(/^call ./, "call") : text);
  return earlier.answer.choices.find((choice) => kind(choice.move) === kind(before(move)));
}

/** @param {ReturnType<typeof outcomes>} parts */
function oddsView(parts) {
  let left = 0;
  const bars = parts.map(({ tone, percent }) => {
    left += percent;
    return svg`<rect data-tone=${tone} x="${left - percent}%" width="${percent}%" height="100%" />`;
  });
  return html`<svg class="odds-bar" aria-hidden="true">${bars}</svg>
    <p class="odds">
      ${parts.map(({ label, tone, percent }) => html`<span data-tone=${tone}><b>${percent}%</b> ${label}</span> `)}
    </p>`;
}

/** @param {Analysis} now @param {Earlier | null} earlier @param {Answer["choices"][number]} choice */
function choiceView(now, earlier, { move, points, odds }) {
  const best = move === now.answer.best;
  const was = earlier && counterpart(earlier, move);
  const gain = was ? hundredths(points) - hundredths(was.points) : 0;
  const trend = gain ? `${gain > 0 ? "Up" : "Down"} ${signed(gain).slice(1)} from` : "Still";
  return html`<li class="choice" ?data-best=${best}>
    <h3>${wordsFor(now, move)} ${best ? html`<span class="badge">Best</span>` : nothing}</h3>
    <p class="worth"><b>${signed(hundredths(points))}</b> <small>points</small></p>
    ${was ? html`<p class="trend" data-gain=${Math.sign(gain)}>${trend} ${signed(hundredths(was.points))}</p>` : nothing}
    ${oddsView(outcomes(odds, move.startsWith("call") ? "us" : now.moment.makers))}
  </li>`;
}

/** @param {Screen} screen @param {Analysis} now @param {Earlier} earlier */
function changeView({ change }, now, earlier) {
  const best = wordsFor(earlier, earlier.answer.best).replace(/^./, (first) => first.toLowerCase());
  const same = counterpart(earlier, now.answer.best)?.move === earlier.answer.best;
  return html`<div class="compared" ?data-changed=${!same}>
    <p>
      <b>${same ? "Same answer." : "That changes it."}</b> Before, ${earlier.words}, the best was to
      ${best}.
    </p>
    <button type="button" class="button" @click=${() => change(earlier.draft)}>
      Change it back
    </button>
  </div>`;
}

/** @param {Screen} screen @returns {{heading: string, body: unknown}} */
export function answerPanel(screen) {
  const { analysis: now, earlier: last, refusal } = screen;
  if (refusal) return { heading: "No answer yet", body: nothing };
  if (!now)
    return {
      heading: "The coach is thinking…",
      body: html`<progress aria-label="Playing the hand out"></progress>`,
    };
  const { best, reason, choices } = now.answer;
  const changed = last && difference(last.draft, now.draft);
  const earlier = changed && { ...last, ...changed };
  const bestFirst = [...choices].sort((a, b) => Number(b.move === best) - Number(a.move === best));
  const outscored = bestFirst.some(
    ({ points }) => hundredths(points) > hundredths(bestFirst[0].points),
  );
  const open = now.moment.makers === "open";
  return {
    heading: wordsFor(now, best),
    body: html`<p class="reason">${reason}</p>
      ${earlier ? changeView(screen, now, earlier) : nothing}
      <ol class="choices" aria-label="Every choice">
        ${bestFirst.map((choice) => choiceView(now, earlier, choice))}
      </ol>
      <p class="muted small-print">
        Points are your side’s less theirs, on average, over many deals that fit what you know.
        ${open ? "After a pass, 2 points may be a march or a euchre." : nothing}
        ${outscored ? "The coach plays to win the game, and keeps to the usual play in a near tie, so its choice may not have the most points." : nothing}
        <b>Tap any card to change it, and see what changes.</b>
      </p>`,
  };
}
