"""Does the table stay smooth on a slow phone? `python -m benchmarks.smoothness`

Chromium plays against the bots at normal speed, on a phone's screen, with its CPU slowed fourfold.
The gaps between frames are counted while anything is moving.
"""

from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.browser import driver
from tests.browser.conftest import QUIET, SIZES
from tests.support import programs
from tests.support.server import Server

SLOWDOWN = 4
SECONDS = 45
RECORD = f"""async () => {{
  const player = setInterval({driver.TAKE_CHOICE}, 1500);
  const gaps = [], animated = new Set();
  let last = await new Promise(requestAnimationFrame);
  for (const end = last + {SECONDS * 1000}; last < end; ) {{
    const moving = document.getAnimations().filter((each) => each.playState === "running");
    for (const {{ effect }} of moving)
      for (const keyframe of effect.getKeyframes())
        for (const property of Object.keys(keyframe)) animated.add(property);
    const now = await new Promise(requestAnimationFrame);
    if (moving.length) gaps.push(now - last);
    last = now;
  }}
  clearInterval(player);
  for (const timing of ["offset", "computedOffset", "easing", "composite"]) animated.delete(timing);
  return [gaps, [...animated].sort()];
}}"""


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.chromium(), args=QUIET)
        context = browser.new_context(base_url=server.url, **SIZES["phone"])
        page = driver.play_now(context.new_page(), speed="normal")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        gaps, animated = page.evaluate(RECORD)
    late = sum(gap > 34 for gap in gaps) / len(gaps)
    print("| Frames | Median gap, ms | 95th percentile | Longest | Slower than 30 a second |")
    print(
        f"| {len(gaps)} | {median(gaps):.1f} | {quantiles(gaps, n=20)[-1]:.1f} "
        f"| {max(gaps):.0f} | {late:.1%} |"
    )
    print("Animated:", ", ".join(animated))


if __name__ == "__main__":
    main()
