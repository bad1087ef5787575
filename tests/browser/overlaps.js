// Lists what overlaps or is cut off on the board. Each part is something to read or to press.
async () => {
  // The page hears of a new size only as it draws the next frame.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const PARTS = `.scores, .trumps, .avatar, .name, .tag, .maker, .bubble, .speech, .held .slot,
    .kitty .slot, .reminder, .trick .slot, .pile, .hand .slot, .prompt p, .result, .news,
    .bidding, .question, .score .team, .points, .score-cards, .progress, button, a, label`;
  // These lie on each other by design.
  const LAYERED = [
    [".hand .slot", ".hand .slot"],
    [".trick .slot", ".trick .slot"],
    [".kitty .slot", ".reminder"],
    [".news", ".scores, .scores *"],
  ];
  const LAYERED_IN_A_SEAT = [
    [".avatar", ".dealer, .maker, turn-clock"],
    [".face-down .slot", "*"],
    [".face-up .slot", ".face-up .slot"],
  ];
  // These may end in an ellipsis, if at least this many ems of them are left.
  const SHORTENED = { ".name": 3.5, ".caller": 3.5, ".speech bdi": 3, ".caption": 2.5, ".next": 4 };
  const SLACK = 1.5;

  const scene = document.querySelector(".scene:has(.board)");
  const box = (part) => part.getBoundingClientRect();
  const shows = (part) =>
    part.checkVisibility({ visibilityProperty: true }) &&
    box(part).width > 1 &&
    !getComputedStyle(part).clipPath.startsWith("inset(50%");
  const name = (part) => {
    const side = part.closest("[data-side]")?.dataset.side ?? "";
    const words = part.textContent.trim().replace(/\s+/g, " ").slice(0, 16);
    return `${side} ${part.getAttribute("class") ?? part.localName} "${words}"`.trim();
  };
  const among = (pairs, a, b) =>
    pairs.some(([x, y]) => (a.matches(x) && b.matches(y)) || (a.matches(y) && b.matches(x)));
  const layered = (a, b) =>
    a.contains(b) ||
    among(LAYERED, a, b) ||
    (a.closest(".seat") === b.closest(".seat") && among(LAYERED_IN_A_SEAT, a, b));
  const overlap = (a, b) => {
    const [one, other] = [box(a), box(b)];
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return Math.min(across, down);
  };
  const within = (inner, outer) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  const faults = [];
  const parts = [...scene.querySelectorAll(PARTS)].filter(shows);
  parts.forEach((a, index) => {
    const one = box(a);
    if (!within(one, box(scene))) faults.push(`${name(a)} is off the table`);
    const holder = a.parentElement.closest(".result, .scores, .bidding");
    if (holder && !within(one, box(holder))) faults.push(`${name(a)} is outside ${name(holder)}`);
    for (const b of parts.slice(index + 1)) {
      const depth = overlap(a, b);
      if (depth > SLACK && !layered(a, b))
        faults.push(`${name(a)} overlaps ${name(b)} by ${Math.round(depth)}`);
    }
    const em = parseFloat(getComputedStyle(a).fontSize);
    if (a.matches(".trick .slot") && one.width < 2.4 * em) faults.push(`${name(a)} is too small`);
  });

  const trick = parts.filter((part) => part.matches(".trick .slot"));
  const height = (card) => Number(getComputedStyle(card).zIndex);
  for (const under of trick) {
    for (const over of trick.filter((card) => card !== under && height(card) >= height(under))) {
      if (overlap(under.querySelector(".card-index"), over) > SLACK)
        faults.push(`${name(over)} covers the index of ${name(under)}`);
    }
  }

  for (const part of scene.querySelectorAll(`${PARTS}, .trumps *, .speech *, .progress *, h2`)) {
    if (!shows(part) || part.matches(".slot, .avatar, .pile, svg, svg *, .chat-button")) continue;
    const em = parseFloat(getComputedStyle(part).fontSize);
    // A bubble's tail, and a letter's own overhang, stick out a little.
    const spare = em * (part.matches(".bubble") ? 0.5 : 0.3);
    const over = Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight);
    const least = Object.entries(SHORTENED).find(([selector]) => part.matches(selector))?.[1];
    if (part.clientWidth && over > spare && !(box(part).width >= least * em))
      faults.push(`${name(part)} is cut off by ${over}`);
  }
  return faults;
}
