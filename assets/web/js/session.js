// Who is signed in. The token is in a cookie that scripts cannot read, so the page keeps a note
// that there is one, and a visitor without it is not refused at every view.
import { createGuest, deleteUser, getCaller, login, logout, tolerate } from "./api.js";
import { recall, remember } from "./memory.js";

/** @import { Caller } from "./api.js" */

const NOTE = "signed-in";

/**
 * @template {Caller | undefined} T
 * @param {T} caller
 */
function noted(caller) {
  remember(NOTE, caller ? "yes" : "");
  return caller;
}

export async function currentCaller() {
  if (!recall(NOTE, "perhaps")) return undefined;
  return noted(await getCaller().catch(tolerate(401)));
}

/**
 * Whoever is signed in, or else a new guest.
 * @param {string} name may be blank
 */
export async function callerOrGuest(name) {
  return (await currentCaller()) ?? noted(await createGuest(name.trim() || undefined));
}

/** @type {(name: string, password: string) => Promise<Caller>} */
export const signIn = async (name, password) => noted(await login(name, password));

export async function signOut() {
  await logout().catch(tolerate(401));
  noted(undefined);
}

/** @param {string} [password] */
export async function deleteAccount(password) {
  await deleteUser(password);
  noted(undefined);
}
