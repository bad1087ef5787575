// What main.js hands to each screen of the table page. This file holds only types.

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {import("./dialog.js").Dialog} dialog
 * @property {import("./chat/chat.js").Chat} chat
 * @property {(content: unknown) => void} draw Puts a template on the page.
 * @property {() => void} redraw Asks the current screen to draw itself again.
 * @property {(message: object) => boolean} send False if the socket is not open.
 * @property {() => void} leave Gives up the seat, and goes home.
 */

/**
 * What the page's HTML says about the table.
 * @typedef {{code: string, socketPath: string, inviteUrl: string, qrUrl: string, playerName: string}} Config
 */

export {};
