// A slow network between browsers and a test's server, on loopback.
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Passes on what `from` sends, and that it has hung up, each after the delay. */
function relay(from, to, delay) {
  from.on("data", (bytes) => setTimeout(() => to.writable && to.write(bytes), delay));
  from.on("close", () => setTimeout(() => to.end(), delay));
  from.on("error", () => {}); // "close" follows
}

export async function startProxy(target, roundTrip) {
  const clients = new Set();
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: "127.0.0.1", port: new URL(target).port, noDelay: true });
    clients.add(client);
    relay(client, server, roundTrip / 2);
    relay(server, client, roundTrip / 2);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  function stop() {
    listener.close();
    for (const client of clients) client.destroy();
  }
  return { url: `http://127.0.0.1:${listener.address().port}`, stop };
}
