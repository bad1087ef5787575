// The bids and plays so far. A tap on one changes it.
/** @import {Scene, Screen} from "./screen.js" */
import { cardView } from "../../table/board/card.js";
import { html, nothing } from "../../vendor/lit-html.js";

/** @param {Screen} screen */
export function storyView({ scene, spot, open }) {
  if (!scene?.steps.length) return nothing;
  const { steps, fault, moment } = scene;
  /** @param {Scene["steps"][number]} step @param {number} index */
  const stepView = ({ who, words, card }, index) =>
    html`<button
      type="button"
      class="step"
      aria-current=${spot?.field === "moves" && moment?.at === index}
      ?data-wrong=${fault?.field === "moves" && fault.index === index}
      @click=${() => open({ field: "moves", index })}
    >
      <small>${who}</small> ${card ? cardView(card, moment ?? undefined) : html`<b>${words}</b>`}
    </button>`;
  const partView = (/** @type {string | null} */ part) =>
    html`<h3>${part}</h3>
      <div class="steps">
        ${steps.map((step, index) => (step.part === part ? stepView(step, index) : nothing))}
      </div>`;
  return html`<section class="story panel" aria-labelledby="story">
    <h2 id="story">So far</h2>
    <p class="muted">Tap a bid or a play to change it.</p>
    ${[...new Set(steps.map((step) => step.part))].filter(Boolean).map(partView)}
  </section>`;
}
