/** @import {Person} from "../../wire.js" */
import { shownName } from "../../names.js";
import { html } from "../../vendor/lit-html.js";

/** A person in a dialog's list. @param {Person} person @param {string} note @param {unknown} [action] */
export const personRow = ({ name }, note, action) =>
  html`<li class="person-row">
    <span><bdi>${shownName(name)}</bdi><small>${note}</small></span
    >${action}
  </li>`;
