import assert from "node:assert/strict";
import { test } from "node:test";
import { Autoplay } from "../static/js/table/game/autoplay.js";
import { stateWith } from "./states.js";

const ON = { lastCard: true, restAreMine: true };
const LAST = { hand: ["9H"], legal: ["play 9H"] };
const SURE = { hand: ["JH", "JD"], legal: ["play JH", "play JD"], sure_lead: "play JH" };

test("the last card plays itself on its turn, unless that is turned off", () => {
  const move = (view, settings = ON) => new Autoplay(settings).move(stateWith({ view }));
  assert.equal(move(LAST), "play 9H");
  assert.equal(move({ ...LAST, legal: [] }), null);
  assert.equal(move({ hand: ["9H", "AS"], legal: ["play 9H"] }), null);
  assert.equal(move(LAST, { ...ON, lastCard: false }), null);
});

test("sure tricks are played only once claimed, to the last card, and only in that hand", () => {
  const autoplay = new Autoplay({ ...ON, lastCard: false });
  const sure = stateWith({ view: SURE });
  assert.deepEqual([autoplay.offer(sure), autoplay.move(sure)], ["play JH", null]);
  autoplay.claim(sure);
  assert.equal(autoplay.move(sure), "play JH");
  assert.equal(autoplay.move(stateWith({ view: LAST })), "play 9H");
  assert.equal(autoplay.move(stateWith({ view: { ...SURE, hand_number: 2 } })), null);
  assert.equal(autoplay.move(stateWith({ view: SURE, match: "next" })), null);
});

test("the rest are not offered when that is turned off", () => {
  assert.equal(new Autoplay({ ...ON, restAreMine: false }).offer(stateWith({ view: SURE })), null);
});

for (const me of [{ stand_in: "idle" }, { stand_in: "away" }, { timeouts: 1 }]) {
  test(`nothing is played for someone who may not be there: ${JSON.stringify(me)}`, () => {
    const autoplay = new Autoplay(ON);
    autoplay.claim(stateWith());
    for (const view of [LAST, SURE]) assert.equal(autoplay.move(stateWith({ view, me })), null);
  });
}

test("a card that was sent and refused is left to the player", () => {
  const autoplay = new Autoplay(ON);
  autoplay.sent(stateWith({ view: LAST }));
  assert.equal(autoplay.move(stateWith({ view: LAST })), null);
});
