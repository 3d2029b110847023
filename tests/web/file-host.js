// A plain file host on loopback. It serves a folder under a deep path, and knows no type for .wasm.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some one/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class FileHost {
  /** The names of the files that were asked for. */
  asked = [];
  /** Those that match are not found. */
  withheld = /^$/;
  #server = createServer((request, reply) => this.#answer(request, reply));

  static async start(folder) {
    const host = Object.assign(new FileHost(), { folder });
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#server.address().port}${encodeURI(PATH)}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, reply) {
    const path = decodeURI(new URL(request.url, this.url).pathname);
    const name = path.slice(PATH.length) || "index.html";
    const served = path.startsWith(PATH) && !this.withheld.test(name);
    const bytes = served && (await readFile(join(this.folder, name)).catch(() => undefined));
    if (bytes) this.asked.push(name);
    reply.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    reply.end(bytes || "");
  }
}
