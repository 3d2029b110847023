// Runs the engine, so that the page stays quick while it thinks.
import { useCatalogue } from "../js/words.js";
import { download } from "./files.js";
import { startModule } from "./wasm.js";

/** @import { Call } from "./wasm.js" */

const engine = download("engine.wasm").then(async (reply) =>
  startModule(await reply.arrayBuffer()),
);
let loaded = "en";

/** @param {{language: string, calls: Call[]}} request */
async function run({ language, calls }) {
  const call = await engine;
  if (language !== loaded)
    useCatalogue(language, await (await download(`lang/${language}.engine.json`)).json());
  loaded = language;
  return calls.map((each) => call(...each));
}

// Each request waits for the one before, since a puzzle or a review goes on from call to call.
let queue = engine.then(
  () => {},
  () => {},
);
addEventListener("message", ({ data }) => {
  queue = queue
    .then(() => run(data))
    .then(
      (answers) => postMessage({ answers }),
      (error) => postMessage({ error: String(error) }),
    );
});
