// Who is signed in. The token is in a cookie that scripts cannot read, so the page keeps a note
// that there is one, and a visitor without it is not refused at every view.
import * as api from "./api.js";
import { givenName } from "./describe.js";
import { forgetName, recall, remember } from "./memory.js";

/** @import { Caller } from "./api.js" */

const NOTE = "signed-in";
const ENDED = "sign-in-ended";

/** Fires "change" when `hasSignInEnded` may have changed. */
export const session = new EventTarget();

/** Whether an account's sign-in ended otherwise than by signing out here, and was not renewed. */
export const hasSignInEnded = () => recall(ENDED) !== "";

/** @param {boolean} ended */
export function setSignInEnded(ended) {
  remember(ENDED, ended ? "yes" : "");
  session.dispatchEvent(new Event("change"));
}

/** @param {Caller} caller */
function noted(caller) {
  remember(NOTE, caller.guest ? "guest" : "yes");
  if (!caller.guest) setSignInEnded(false);
  return caller;
}

/** A guest has no sign-in to renew. */
function noteLoss() {
  if (recall(NOTE) === "yes") setSignInEnded(true);
  remember(NOTE, "");
}

api.identification.addEventListener("refused", noteLoss);

export async function currentCaller() {
  if (!recall(NOTE, "perhaps")) return undefined;
  const caller = await api.getCaller().catch(api.tolerate(401));
  if (!caller) noteLoss();
  return caller && noted(caller);
}

/**
 * Whoever is signed in, or else a new guest. A guest takes the name.
 * @param {string} typed may be blank
 */
export async function callerOrGuest(typed) {
  const [name, caller] = [typed.trim(), await currentCaller()];
  if (!caller) return noted(await api.createGuest(name || undefined));
  return caller.guest && name && name !== givenName(caller) ? api.renameGuest(name) : caller;
}

/** @type {(name: string, password: string) => Promise<Caller>} */
export const signIn = async (name, password) => noted(await api.login(name, password));

export async function signOut() {
  await api.logout().catch(api.tolerate(401));
  remember(NOTE, "");
  setSignInEnded(false);
}

/**
 * @param {Caller} caller
 * @param {string} [password]
 */
export async function deleteAccount(caller, password) {
  await api.deleteUser(password);
  remember(NOTE, "");
  if (!caller.guest) forgetName(caller.user_name);
}
