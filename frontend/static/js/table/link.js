/** @import {Message} from "./types.js" */

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 8_000;
const LONGEST_WAIT = 8_000;
/** The server has turned this socket away, and said why. Trying again would not help. */
const TURNED_AWAY = [4403, 4404, 4429];

/** @typedef {"connecting" | "open" | "lost" | "gone"} LinkStatus */

/** The table's socket. It mends itself, and never passes on a state older than the last. */
export class Link {
  /** @type {LinkStatus} */
  status = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  #version = -1;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #url;
  #listener;

  /**
   * @param {string} path
   * @param {{message: (message: Message) => void, status: (status: LinkStatus) => void}} listener
   */
  constructor(path, listener) {
    this.#url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.#listener = listener;
    // A phone that slept may hold a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("pageshow", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#probe());
    setInterval(() => this.#probe(), PING_EVERY);
    this.#connect();
  }

  /** @param {object} message @returns {boolean} Whether it was sent. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#drop(TURNED_AWAY.includes(event.code) ? "gone" : "lost");
    this.#expectAnswer();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#stopWaiting();
    if (message.type !== "state") return this.#listener.message(message);
    if (message.table.version >= this.#version) {
      this.#version = message.table.version;
      this.#listener.message(message);
    }
    this.#failures = 0;
    this.#become("open");
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#drop("lost"), ANSWER_WITHIN);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  #probe() {
    this.send({ type: "ping" });
  }

  #wake() {
    if (this.#socket) this.#probe();
    else if (this.status !== "gone") this.#connect();
  }

  /** @param {"lost" | "gone"} status */
  #drop(status) {
    this.#stopWaiting();
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.#become(status);
    if (status === "gone") return;
    // The jitter keeps a restarted server from meeting every phone at once.
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.#connect(), wait);
  }

  /** @param {LinkStatus} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    this.#listener.status(status);
  }
}
