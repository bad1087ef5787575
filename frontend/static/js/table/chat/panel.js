// The chat's template: a column beside the table, or a short sheet that hangs above the cards.
/** @import {Chat as Line, State} from "../../wire.js" */
/** @import {CallLink} from "../room/call-link.js" */
/** @import {Composer} from "./composer.js" */
/** @import {Speaker} from "./speakers.js" */
import { html, live, nothing, repeat } from "../../vendor/lit-html.js";
import { cardView } from "../board/card.js";
import { faceView } from "../board/face.js";
import { icon } from "../board/icons.js";
import { hasClaim } from "../people/vacancies.js";
import { reactionsFor } from "./reactions.js";

const LONGEST_LINE = 300;

/**
 * @typedef {object} Panel
 * @property {State} state
 * @property {Line[]} lines
 * @property {Map<number, Speaker>} people
 * @property {Composer} composer
 * @property {CallLink} call
 * @property {boolean} isColumn
 * @property {boolean} typing Whether the box has the focus, and so a phone's keyboard is up.
 * @property {string} chosen The reaction that has just been sent.
 * @property {(typing: boolean) => void} setTyping
 * @property {() => void} submit
 * @property {(text: string) => void} react
 * @property {() => void} openMore
 * @property {() => void} close
 */

/** Keeps the focus, and so the layout, as it is until the tap has landed. @param {Event} event */
const keepFocus = (event) => event.preventDefault();

/** @param {Panel} panel @param {Line} line @param {number} at */
function lineView({ state, lines, people }, { player, text }, at) {
  const { name, face } = people.get(player.id) ?? { ...player, face: null };
  const mine = player.id === state.player;
  const follows = lines[at - 1]?.player.id === player.id;
  return html`<div class="chat-line" ?data-mine=${mine} ?data-follows=${follows}>
    ${faceView({ kind: "human", face, player: player.id })}
    <p>
      <b><bdi>${mine ? "You" : name}</bdi></b> <bdi class="words">${text}</bdi>
    </p>
  </div>`;
}

/** @param {Panel} panel */
function logView(panel) {
  const { seat, table } = panel.state;
  const gallery = seat === null && table.status === "playing" && !hasClaim(panel.state);
  const quiet = html`<p class="chat-note">It’s quiet here. Say hello!</p>`;
  return html`<div class="chat-log" role="group" aria-label="Messages" tabindex="0">
    <div>
      ${repeat(
        panel.lines,
        ({ id }) => id,
        (line, at) => lineView(panel, line, at),
      )}
      ${
        gallery
          ? html`<p class="chat-note">
              During the match, only other spectators see what you write.
            </p>`
          : panel.lines.length
            ? nothing
            : quiet
      }
    </div>
  </div>`;
}

/** @param {Panel} panel */
function formView({ composer, submit, setTyping }) {
  /** @param {SubmitEvent} event */
  const send = (event) => {
    event.preventDefault();
    submit();
  };
  return html`<form class="field-row chat-form" @submit=${send}>
    <input
      type="text"
      aria-label="Your message"
      aria-describedby="chat-error"
      placeholder="Type a message"
      dir="auto"
      autocomplete="off"
      enterkeyhint="send"
      maxlength=${LONGEST_LINE}
      .value=${live(composer.draft)}
      @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => (composer.draft = target.value)}
      @focus=${() => setTyping(true)}
      @blur=${() => setTyping(false)}
    />
    <button class="button gold">Send</button>
  </form>`;
}

/** A phone's keyboard covers the hand, so on your turn its cards are shown here. @param {Panel} panel */
function turnView({ state: { view }, isColumn, typing, close }) {
  if (isColumn || !typing || !view?.legal.length) return nothing;
  return html`<button type="button" class="chat-turn" aria-label="It’s your turn" @click=${close}>
    <span>Your turn</span>
    <span class="chat-cards" aria-hidden="true">
      ${view.hand.map((card) => html`<span>${cardView(card)}</span>`)}
    </span>
  </button>`;
}

/** @param {Panel} panel */
export function panelView(panel) {
  const { state, isColumn, call, composer, people, chosen } = panel;
  const hasOthers = [...people.keys()].some((id) => id !== state.player);
  const more = html`<button type="button" class="chat-more" @click=${panel.openMore}>
    ${isColumn ? "Mute, block or report" : "More"}
  </button>`;
  /** @param {MouseEvent} event */
  const pressed = (event) => {
    if (event.target instanceof Element && event.target.closest("button")) keepFocus(event);
  };
  return html`<div class="chat-body" @mousedown=${pressed}>
    <h2>Chat</h2>
    <button type="button" class="chat-close" aria-label="Close chat" @click=${panel.close}>
      ${icon("close")}
    </button>
    ${logView(panel)} ${formView(panel)}
    <p id="chat-error" class="chat-error" role="alert">${composer.error}</p>
    ${turnView(panel)}
    <div class="reactions" role="group" aria-label="Quick messages">
      ${reactionsFor(state).map(
        (words) =>
          html`<button
            type="button"
            ?data-chosen=${words === chosen}
            @click=${() => panel.react(words)}
          >
            ${words}
          </button>`,
      )}
    </div>
    <div class="chat-call">${call.joinButton()}${isColumn ? call.editButton() : nothing}</div>
    ${hasOthers || (!isColumn && call.canEdit) ? more : nothing}
  </div>`;
}
