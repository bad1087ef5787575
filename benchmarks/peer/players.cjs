// Plays at the peer's tables, and prints the delay of each move in milliseconds.
// node players.cjs PORT TABLES SECONDS_A_MOVE
const { io } = require("socket.io-client");

const [port, tables, pace] = process.argv.slice(2).map(Number);

async function openTable(matchID) {
  const table = { stateID: 0, sentAt: 0, mover: null };
  const seats = ["0", "1", "2", "3"].map((playerID) => {
    const socket = io(`http://127.0.0.1:${port}/cards`, { transports: ["websocket"], forceNew: true });
    socket.on("update", (_, state) => {
      if (table.mover !== playerID) return;
      console.log(performance.now() - table.sentAt);
      Object.assign(table, { stateID: state._stateID, mover: null });
    });
    return socket;
  });
  for (const [seat, socket] of seats.entries()) {
    socket.emit("sync", matchID, String(seat), undefined, 4);
    await new Promise((synced) => socket.once("sync", synced));
  }
  function move() {
    if (table.mover) return;
    const playerID = String(table.stateID % 4);
    Object.assign(table, { mover: playerID, sentAt: performance.now() });
    const action = { type: "MAKE_MOVE", payload: { type: "play", args: ["AS"], playerID } };
    seats[playerID].emit("update", action, table.stateID, matchID, playerID);
  }
  setTimeout(() => setInterval(move, pace * 1000), Math.random() * pace * 1000);
}

(async () => {
  for (let number = 0; number < tables; number++) await openTable(`table-${number}`);
  console.log("ready");
})();
