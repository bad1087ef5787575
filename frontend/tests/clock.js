/** Stops the timers and `performance.now`. The function that it returns moves both on. */
export function fakeClock(t) {
  let now = 1_000_000 * ++clocksMade;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  return (ms) => {
    for (const end = now + ms; now < end;) {
      now += 50;
      t.mock.timers.tick(50);
    }
  };
}

// Each clock starts long after the last, so that no test remembers another's taps.
let clocksMade = 0;
