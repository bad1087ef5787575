import type { Draft, Spot } from "./draft.js";

/** What euchre_site/learn/analyzer/scene.py says of a draft. */
export interface Scene {
  title: string | null;
  fault: (Spot & { message: string }) | null;
  steps: { part: string | null; who: string; words: string; card: string | null }[];
  moment: Moment | null;
}

/** The table before move number `at`. */
export interface Moment {
  at: number;
  /** How far to the player's left the seat on turn is. */
  turn: number | null;
  question: string;
  options: { moves: string[]; words: string; suit: string | null }[];
  /** Another seat is to play a card, and these can't be it. */
  seen: string[] | null;
  /** The player's own legal moves. */
  words: Record<string, string>;
  makers: "us" | "them" | "open";
  trump: string | null;
  bowers: Record<string, "left" | "right">;
  gone: string[];
  turned: string;
  caption: string;
  places: { said: string; card: string | null }[];
}

/** GET /api/v1/analysis/ */
export interface Answer {
  best: string;
  reason: string;
  choices: { move: string; points: number; odds: Record<string, number> }[];
}

export interface Analysis {
  draft: Draft;
  moment: Moment;
  answer: Answer;
}

/** All that the views draw, and what they may do. */
export interface Screen {
  draft: Draft;
  /** It is the last draft's while `loading`. */
  scene: Scene | null;
  loading: boolean;
  /** What is being entered, or null for the answer. */
  spot: Spot | null;
  /** What is wrong at `spot`. */
  error: string | null;
  analysis: Analysis | null;
  earlier: Analysis | null;
  refusal: string | null;
  open(spot: Spot | null): void;
  /** `then` stays open afterward. */
  change(draft: Draft, then?: Spot): void;
  pick(card: string): void;
}
