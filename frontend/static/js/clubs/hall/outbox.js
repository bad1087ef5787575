// One table's score on its way to the server. What is typed or unsent is kept on the device, so it
// outlasts a dropped signal and a reload, and it is sent again until the server answers.
import { csrfToken } from "../../api.js";

/**
 * @typedef {{score: number[], loners: number[] | null}} Result
 * @typedef {Result & {side: number | null, disputed: boolean}} Proposal
 * @typedef {{number: number, revision: number, score: number[] | null, loners: number[] | null,
 *   proposed: Proposal | null, short: boolean}} TableState
 * @typedef {"enter" | "confirm" | "dispute"} Action
 * @typedef {Result & {action: Action, seen: number}} Entry
 * @typedef {{score: string[], loners: string[]}} Draft
 */

const PREFIX = "score-outbox ";
const KEPT_FOR = 2 * 24 * 60 * 60 * 1000;
const PATIENCE = 10_000;
const RETRY = 3000;

/** @type {Map<string, Outbox>} */
const outboxes = new Map();

/** Resolves to null when it is worth trying again. @param {string} address @param {Entry} [entry] */
async function ask(address, entry) {
  try {
    const response = await fetch(address, {
      method: entry ? "POST" : "GET",
      headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: entry && JSON.stringify(entry),
      signal: AbortSignal.timeout(PATIENCE),
    });
    if (response.status >= 500 || response.status === 429) return null;
    return { ok: response.ok, body: await response.json() };
  } catch {
    return null;
  }
}

export class Outbox {
  /** @type {TableState | null} */
  table = null;
  /** What is in the boxes, until the server has taken it. @type {Draft | null} */
  draft = null;
  /** @type {Entry | null} */
  unsent = null;
  /** Why the draft was not taken. */
  error = "";
  noSignal = false;
  changed = () => {};
  #key;
  #address;
  #sending = false;
  #timer = 0;

  /** @param {string} key @param {string} address */
  constructor(key, address) {
    this.#key = key;
    this.#address = address;
    try {
      const kept = JSON.parse(localStorage.getItem(key) ?? "{}");
      if (Date.now() - kept.at < KEPT_FOR) {
        this.draft = kept.draft;
        this.unsent = kept.unsent;
        this.error = kept.error;
      } else localStorage.removeItem(key);
    } catch {
      // Storage is off, so entries last as long as the page.
    }
    this.send();
  }

  /** Answers may come out of order, so an older state is ignored. @param {TableState} table */
  learn(table) {
    if (!this.table || table.revision >= this.table.revision) this.table = table;
  }

  /** @param {Draft | null} draft */
  edit(draft) {
    this.draft = draft;
    this.error = "";
    this.#keep();
  }

  /** Enters the draft. An empty count of loners is 0. @param {boolean} withLoners */
  enter(withLoners) {
    const score = this.draft?.score.map((text) => text.trim()) ?? [""];
    const loners = withLoners ? this.draft?.loners.map((text) => text.trim() || "0") : null;
    if (score.includes("")) this.error = "Enter both scores. Type 0 for a side with no points.";
    else if (![...score, ...(loners ?? [])].every((text) => /^\d+$/.test(text)))
      this.error = "Use whole numbers only, such as 7.";
    else
      return this.post("enter", { score: score.map(Number), loners: loners?.map(Number) ?? null });
    this.#keep();
  }

  /** @param {Action} action @param {Result} result */
  post(action, { score, loners }) {
    this.unsent = { action, score, loners, seen: this.table?.revision ?? 0 };
    this.error = "";
    this.#keep();
    this.send();
  }

  async send() {
    if (this.#sending || !this.unsent) return;
    clearTimeout(this.#timer);
    this.#sending = true;
    const entry = this.unsent;
    const answer = await ask(this.#address, entry);
    // A refusal often means that someone else has entered this table.
    const fresh = answer && !answer.ok ? await ask(this.#address) : answer;
    this.#sending = false;
    this.noSignal = !answer;
    if (fresh?.ok) this.learn(fresh.body);
    if (!answer) this.#timer = setTimeout(() => this.send(), RETRY * (1 + Math.random()));
    else if (this.unsent === entry) {
      this.unsent = null;
      if (!answer.ok) this.error = answer.body.message;
      else if (entry.action !== "enter" || isTyped(entry, this.draft)) this.draft = null;
    } else {
      // It was changed on the way. The change follows this device's own entry, so it is not stale.
      if (answer.ok) this.unsent.seen = answer.body.revision;
      this.send();
    }
    this.#keep();
  }

  #keep() {
    const { draft, unsent, error } = this;
    try {
      if (!draft && !unsent) localStorage.removeItem(this.#key);
      else
        localStorage.setItem(this.#key, JSON.stringify({ draft, unsent, error, at: Date.now() }));
    } catch {
      // Storage is off or full.
    }
    this.changed();
  }
}

/** Whether the boxes hold just this result. @param {Result} result @param {Draft | null} draft */
export function isTyped({ score, loners }, draft) {
  return (
    !!draft &&
    draft.score.every((text, side) => text.trim() !== "" && Number(text) === score[side]) &&
    draft.loners.every((text, seat) => Number(text) === (loners?.[seat] ?? 0))
  );
}

/** @param {Result | null} [result] @returns {Draft} */
export const draftOf = (result) => ({
  score: result?.score.map(String) ?? ["", ""],
  loners: (result?.loners ?? [0, 0, 0, 0]).map((count) => (count ? String(count) : "")),
});

/** The result that stands, or else the one that waits. @param {TableState} table @returns {Result | null} */
export const latestResult = ({ score, loners, proposed }) => (score ? { score, loners } : proposed);

/** Two people may share a device, so each has their own. @param {number | string} member @param {string} address */
export function outboxFor(member, address) {
  const key = `${PREFIX}${member} ${address}`;
  const outbox = outboxes.get(key) ?? new Outbox(key, address);
  outboxes.set(key, outbox);
  return outbox;
}

export const sender =
  document.querySelector('meta[name="score-sender"]')?.getAttribute("content") ?? "";

/** An entry for another round may have been left unsent. */
function resume() {
  const own = `${PREFIX}${sender} `;
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(own)) outboxFor(sender, key.slice(own.length));
  } catch {
    // Storage is off.
  }
}

resume();
addEventListener("online", () => outboxes.forEach((outbox) => outbox.send()));
