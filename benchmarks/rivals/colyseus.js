// The least that Colyseus needs for public, changeable votes.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SEATS = ["s1", "s2", "s3", "s4", "s5", "s6", "s7", "s8"];
const Ballots = schema({ votes: t.map("string") }, "Ballots");

class Day extends Room {
  maxClients = SEATS.length;

  onCreate() {
    this.state = new Ballots();
    this.patchRate = null; // each vote goes out at once, and no timer runs for an idle room
    this.onMessage("vote", (client, target) => {
      if (!SEATS.includes(target)) return;
      this.state.votes.set(client.userData, target);
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    client.userData = SEATS[this.clients.length - 1];
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("day", Day);
await server.listen(Number(process.argv[2]), "127.0.0.1");
