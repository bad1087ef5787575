/** @import {Changes, Message, State} from "../wire.js" */
/** @import {TableState} from "./changes.js" */
import { applyChanges } from "./changes.js";

const PING_EVERY = 10_000;
const ANSWER_WITHIN = 8_000;
const LONGEST_WAIT = 8_000;
/** The server has turned this socket away, and said why. Trying again would not help. */
const TURNED_AWAY = [4403, 4404, 4429];

/** @typedef {"connecting" | "open" | "lost" | "gone"} SocketStatus */
/** @typedef {Exclude<Message, State | Changes> | TableState} Received What the page is handed. */

/**
 * A table's socket, or the lobby's. It reconnects by itself. It turns a lean socket's changes into
 * whole states, and never passes on a state older than the last.
 */
export class Socket {
  /** @type {SocketStatus} */
  status = "connecting";
  /** @type {WebSocket | null} */
  #socket = null;
  /** The state to which the next changes apply. @type {TableState | null} */
  #state = null;
  #version = -1;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #url;
  #listener;

  /**
   * @param {string} path
   * @param {{message: (message: Received) => void, status: (status: SocketStatus) => void}} listener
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
    this.#state = null;
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#drop(TURNED_AWAY.includes(event.code) ? "gone" : "lost");
    this.#expectAnswer();
  }

  /** @param {Exclude<Message, State>} frame */
  #receive(frame) {
    this.#stopWaiting();
    const isFirst = this.#state === null;
    const message =
      frame.type === "changes" ? (this.#state = applyChanges(this.#state, frame)) : frame;
    if (message.type !== "state") {
      this.#listener.message(message);
      // A refusal is no sign that the socket will stay open.
      if (message.type !== "lobby") return;
    } else if (message.table.version >= this.#version) {
      this.#version = message.table.version;
      this.#listener.message(message);
    } else if (isFirst) {
      // The site was put back from a backup, so the page shows moves that are no more.
      location.reload();
    }
    if (this.#failures) dispatchEvent(new Event("reconnected"));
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

  /** @param {SocketStatus} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    this.#listener.status(status);
  }
}
