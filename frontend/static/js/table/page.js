// What main.js hands to each screen of the table page. This file holds only types.
/** @import {State} from "../wire.js" */

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {import("./dialog.js").Dialog} dialog
 * @property {import("./chat/chat.js").Chat} chat
 * @property {import("./room/call-link.js").CallLink} call
 * @property {import("./people/friends.js").Friends} friends
 * @property {import("./room/name-field.js").NameField} name
 * @property {import("./tap-guard.js").TapGuard} guard For the choices in `root`.
 * @property {(title: string, view: (state: State) => unknown) => void} openLive
 *   Opens a dialog that follows the table's state, until its view is null.
 * @property {(message: object, then?: {close: boolean}) => void} request Sends a message, or tells
 *   the player that it could not. `close` closes the dialog.
 * @property {(content: unknown) => void} draw Puts a template on the page.
 * @property {() => void} redraw Asks the current screen to draw itself again.
 * @property {(message: object) => boolean} send False if the socket is not open.
 * @property {() => void} leave Gives up the seat, and goes home.
 */

/** @typedef {{name: string, face: number | null}} Me */

/**
 * What the page's HTML says about the table.
 * @typedef {object} Config
 * @property {string} code
 * @property {string} socketPath
 * @property {string} inviteUrl
 * @property {string} qrUrl
 * @property {string} guestUrl
 * @property {Me | null} me Null for a stranger, who is not a guest yet.
 */

export {};
