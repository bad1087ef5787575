/** @import {Page} from "../game.js" */
/** @import {Line, Refusal, State} from "../types.js" */
import { nothing } from "../../vendor/lit-html.js";

export class Chat {
  /** @param {Page} page */
  constructor(page) {}
  /** @param {State} state */
  see(state) {}
  /** @param {Line} line */
  hear(line) {}
  /** @param {Refusal} refusal @returns {boolean} Whether it answered something said here. */
  refused(refusal) { return false; }
  /** @param {number} seat @returns {string} What that seat has just said, for a bubble. */
  said(seat) { return ""; }
  /** @returns {unknown} */
  button() { return nothing; }
}
