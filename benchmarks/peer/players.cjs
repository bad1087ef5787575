// Plays at the peer's tables, and prints the delay of each move in milliseconds.
// node players.cjs PORT TABLES SECONDS_A_MOVE SECONDS_A_CHAT_LINE CHAT_LINE
//
// They chat as often as ours. The peer's server pings each socket every 10 s by itself, and its
// client has no message for a share of the shuffle. Its matches never end.
const { io } = require("socket.io-client");

const [port, tables, pace, chatEvery] = process.argv.slice(2, 6).map(Number);
const chatLine = process.argv[6];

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
  function chatLater() {
    const wait = -Math.log(1 - Math.random()) * chatEvery * 1000;
    setTimeout(() => {
      const seat = Math.floor(Math.random() * 4);
      const id = Math.random().toString(36).slice(2, 9);
      seats[seat].emit("chat", matchID, { id, sender: String(seat), payload: chatLine }, undefined);
      chatLater();
    }, wait);
  }
  chatLater();
  setTimeout(() => setInterval(move, pace * 1000), Math.random() * pace * 1000);
}

(async () => {
  for (let number = 0; number < tables; number++) await openTable(`table-${number}`);
  console.log("ready");
})();
