// boardgame.io hosting a four-seat game whose state is the size of ours.
// node server.cjs PORT BYTES
const { Server } = require("boardgame.io/server");

const [port, bytes] = process.argv.slice(2).map(Number);
const made = (n) => ({ seat: n % 4, move: "play JD", by: "person" });
const length = Math.round(bytes / (JSON.stringify(made(0)).length + 1));

const game = {
  name: "cards",
  disableUndo: true,
  setup: () => ({
    hands: [0, 1, 2, 3].map(() => ["9C", "TD", "JH", "QS", "AC"]),
    moves: Array.from({ length }, (_, n) => made(n)),
  }),
  moves: {
    play({ G, ctx }, card) {
      G.moves[ctx.turn % length] = { ...made(ctx.turn), move: `play ${card}` };
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => ({ ...G, hands: G.hands[playerID] }),
};

Server({ games: [game], origins: [] }).run({ port: { port, host: "127.0.0.1" } }, () => console.log("ready"));
