// Keeps one whole release for use offline. The build fills in the names between at signs.
const worker = /** @type {any} */ (self);

const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");

/** Another copy of the page may be in another folder of the same host. */
const PREFIX = `tictactoe ${worker.registration.scope} `;
const OWN = PREFIX + VERSION;

/** If a file is missing, or the page is already another release's, the old release stays. */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(VERSION))
    throw new Error("Not this release");
  const cache = await caches.open(OWN);
  await cache.addAll(FILES);
  await cache.put("./", new Response(await page.blob(), { headers: page.headers }));
  await worker.skipWaiting();
}

/**
 * A page of an earlier release goes on getting its own files, from its own cache.
 * @param {Request} request
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: OWN, ignoreVary: true });
  return kept ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

/** @param {string} script the address of a page's own, which names its release */
async function dropEarlierReleases(script) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = pages.filter((/** @type {{url: string}} */ { url }) =>
    url.startsWith(worker.registration.scope),
  );
  const busy = worker.registration.installing ?? worker.registration.waiting;
  if (!script.includes(VERSION) || open.length > 1 || busy) return;
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== OWN) await caches.delete(name);
}

/** @type {(type: string, listener: (event: any) => void) => void} */
const on = (type, listener) => worker.addEventListener(type, listener);

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(worker.clients.claim()));
on("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
on("message", (event) => event.waitUntil(dropEarlierReleases(String(event.data))));
