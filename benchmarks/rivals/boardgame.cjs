// The least that boardgame.io needs for public, changeable votes.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const SEATS = ["s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8"];

const day = {
  name: "day",
  disableUndo: true, // or every move would keep a copy of the state
  setup: () => ({ votes: {} }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    vote: {
      ignoreStaleStateID: true,
      move: ({ G, playerID }, target) => {
        if (!SEATS.includes(target)) return INVALID_MOVE;
        G.votes[SEATS[playerID]] = target;
      },
    },
  },
};

// Its `port` goes straight to Node's `listen`, which also takes a host this way.
const port = { host: "127.0.0.1", port: Number(process.argv[2]) };
Server({ games: [day], origins: [Origins.LOCALHOST] }).run({ port });
