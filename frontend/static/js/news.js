// The player's own socket. While it is open they are online, and it brings their news.

const PING_EVERY = 25_000;
const ANSWER_WITHIN = 10_000;
const LONGEST_WAIT = 30_000;
/** Not logged in, or too many pages open. Trying again at once would not help. */
const TURNED_AWAY = [4403, 4429];

/** @type {Map<string, ((frame: any) => void)[]>} */
const handlers = new Map();
/** What came before its handler's module had loaded. @type {{type: string}[]} */
let early = [];
/** @type {WebSocket | null} */
let socket = null;
let wanted = false;
let failures = 0;
let retry = 0;
let deadline = 0;

/**
 * Besides the server's frames there is "connected", which comes first on each new socket.
 * @param {string} type @param {(frame: any) => void} handler
 */
export function onNews(type, handler) {
  handlers.set(type, [...(handlers.get(type) ?? []), handler]);
  for (const frame of early) if (frame.type === type) queueMicrotask(() => handler(frame));
}

/** For a page that makes its guest after it has loaded. It is safe to call again. */
export function connectNews() {
  wanted = true;
  if (socket) return;
  clearTimeout(retry);
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/me/`);
  socket.onopen = () => {
    hand({ type: "connected" });
    ping();
  };
  socket.onmessage = (event) => {
    const frame = JSON.parse(event.data);
    if (frame.type !== "pong") return hand(frame);
    if (failures) dispatchEvent(new Event("reconnected"));
    failures = 0;
    stopWaiting();
  };
  socket.onclose = (event) => (TURNED_AWAY.includes(event.code) ? close() : reconnect());
  expectAnswer();
}

/** @param {{type: string}} frame */
function hand(frame) {
  if (document.readyState !== "complete") early.push(frame);
  for (const handler of handlers.get(frame.type) ?? []) handler(frame);
}

function expectAnswer() {
  deadline ||= setTimeout(reconnect, ANSWER_WITHIN);
}

function stopWaiting() {
  clearTimeout(deadline);
  deadline = 0;
}

function ping() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send('{"type":"ping"}');
  expectAnswer();
}

function close() {
  stopWaiting();
  clearTimeout(retry);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function reconnect() {
  close();
  // The jitter keeps a restarted server from meeting every phone at once.
  const wait = Math.min(1000 * 2 ** failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
  retry = setTimeout(connectNews, wait);
}

/** A phone that slept may hold a socket that looks open and is not. */
function wake() {
  if (socket) ping();
  else if (wanted) connectNews();
}

// An open socket would keep the page out of the back/forward cache.
addEventListener("pagehide", close);
addEventListener("pageshow", wake);
addEventListener("online", wake);
addEventListener("load", () => (early = []));
document.addEventListener("visibilitychange", () => document.hidden || wake());
setInterval(ping, PING_EVERY);
if (document.documentElement.hasAttribute("data-has-player")) connectNews();
