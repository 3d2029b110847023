// The other files of this release, which lie one folder above the scripts.

/** @type {(name: string) => string} */
export const addressOf = (name) => new URL(`../${name}`, import.meta.url).href;

/** @param {string} name */
export async function download(name) {
  const reply = await fetch(addressOf(name));
  if (!reply.ok) throw new Error(`${name}: ${reply.status}`);
  return reply;
}
