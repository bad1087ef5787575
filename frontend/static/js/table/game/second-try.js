// A second try ends with its one hand. One from a review leads on to the comparison, and one from
// the analyzer leads back there.
/** @import {Table} from "../../wire.js" */
import { html } from "../../vendor/lit-html.js";
import { originLink } from "./links.js";

/** @param {Table} table */
export const isSecondTry = ({ kind, bell }) => (kind === "practice" || kind === "analyzer") && bell;

/** @param {Table} table */
export function afterSecondTry(table) {
  const compare = { url: `/t/${table.code}/compare/`, label: "Compare the two tries" };
  const { url, label } = (table.kind === "analyzer" && originLink(table)) || compare;
  return html`<div class="result-actions">
    <a class="bid gold" data-choice href=${url}>${label}</a>
  </div>`;
}
