// Looks things up in the list of legal moves that the server sends, such as ["pass", "call H"].

/** The move that plays or discards a card. @param {string[]} legal @param {string} card */
export const moveForCard = (legal, card) =>
  legal.find((move) => move === `play ${card}` || move === `discard ${card}`);

/** The cards of each farmer's swap on offer. @param {string[]} legal */
export const swaps = (legal) =>
  legal.filter((move) => move.startsWith("swap ")).map((move) => move.split(" ").slice(1));

/** @param {string[]} legal @param {string} card */
export const canSwap = (legal, card) => swaps(legal).some((cards) => cards.includes(card));

/** The swap of exactly these cards, in any order. @param {string[]} legal @param {string[]} picked */
export function moveForSwap(legal, picked) {
  const cards = swaps(legal).find((each) => each.every((card) => picked.includes(card)));
  return cards && `swap ${cards.join(" ")}`;
}
