// Signing in and out, and looking after an account.
import { changePassword, getMail, getServer, renameGuest } from "../api.js";
import { persist } from "../connection.js";
import { callerName, givenName } from "../describe.js";
import { button, html, isolated, pageHeading, part } from "../dom.js";
import {
  ask,
  field,
  hint,
  nameInput,
  newPasswordInput,
  passwordInput,
  row,
  titledForm,
} from "../forms.js";
import { gamePath, navigate, refresh, setTitle } from "../router.js";
import {
  currentCaller,
  deleteAccount,
  hasSignInEnded,
  setSignInEnded,
  signIn,
  signOut,
} from "../session.js";
import { phrase, t } from "../words.js";
import { mailForm } from "./mail.js";
import { newUserForm } from "./new-user.js";

/** @import { Caller } from "../api.js" */

const guestLeavesWords = () => ({
  question: t("Sign out?"),
  detail: t("A guest cannot sign in again, or go back to their games."),
  yes: t("Sign out"),
  no: t("Stay"),
});

const fateOfGames = () =>
  t(
    "Unfinished games are resigned if both players have moved, and otherwise cancelled. All your games stay on the server, under the name “Deleted user”.",
  );

const deleteWords = () => ({
  question: t("Delete your account?"),
  detail: `${fateOfGames()} ${t("This cannot be undone.")}`,
  yes: t("Delete"),
  no: t("Keep It"),
});

/**
 * @param {string | null} known the name, if the visitor came to sign in with one
 * @param {() => void} signedIn
 */
function signInForm(known, signedIn) {
  const name = nameInput({ autocomplete: "username", value: known ?? undefined });
  const password = passwordInput();
  function giveUp() {
    setSignInEnded(false);
    refresh();
  }
  return titledForm(
    t("Sign in"),
    () => signIn(name.value, password.value).then(signedIn),
    row(
      field(t("Name"), name),
      field(t("Password"), password),
      html("button", { class: "button strong" }, t("Sign in")),
      hasSignInEnded() && button(t("Stay signed out"), giveUp, { class: "button sunken" }),
    ),
  );
}

/**
 * @param {Caller} guest
 * @param {() => void} renamed
 */
function renameForm(guest, renamed) {
  const name = nameInput({ autocomplete: "nickname", value: givenName(guest) });
  return titledForm(
    t("Your name as a guest"),
    () => renameGuest(name.value).then(renamed),
    row(field(t("Name"), name), html("button", { class: "button sunken" }, t("Save"))),
  );
}

/** @param {Caller} caller */
function signOutForm({ guest }) {
  async function submit() {
    if (guest && !(await ask(guestLeavesWords(), part("main")))) return;
    await signOut();
    navigate("/account");
  }
  return titledForm(
    t("This browser"),
    submit,
    row(
      html("a", { class: "button strong", href: "/user/" }, t("My games")),
      html("button", { class: "button sunken" }, t("Sign out")),
    ),
  );
}

function passwordForm() {
  const [current, next] = [passwordInput(), newPasswordInput()];
  async function submit() {
    await changePassword(current.value, next.value());
    current.value = next.element.value = "";
    return t("Password changed. You are signed out everywhere else.");
  }
  return titledForm(
    t("Change password"),
    submit,
    row(
      field(t("Current password"), current),
      field(t("New password"), next.element),
      html("button", { class: "button sunken" }, t("Change password")),
    ),
  );
}

/** @param {Caller} caller */
function deleteForm(caller) {
  const password = caller.guest ? undefined : passwordInput();
  async function submit() {
    if (!(await ask(deleteWords(), part("main")))) return;
    await deleteAccount(caller, password?.value);
    navigate("/account?deleted");
  }
  return titledForm(
    t("Delete account"),
    submit,
    hint(fateOfGames()),
    row(
      password && field(t("Password"), password),
      html("button", { class: "button red" }, t("Delete account")),
    ),
  );
}

/** @param {Caller | undefined} caller */
function standing(caller) {
  if (!caller) return [t("Nobody is signed in")];
  const name = isolated(callerName(caller));
  return caller.guest
    ? phrase("Playing as {name}. If you sign up or in, your games come with you.", { name })
    : phrase("Signed in as {name}", { name });
}

async function load() {
  const [caller, server] = await Promise.all([currentCaller(), getServer()]);
  return { caller, server, mail: caller && !caller.guest ? await getMail() : undefined };
}

/** @type {import("../router.js").View} */
export async function accountView({ query, signal }) {
  const { caller, server, mail } = await persist(load, signal);
  const title = !caller && query.has("deleted") ? t("Your account was deleted") : t("Account");
  setTitle(title);
  const key = encodeURIComponent(query.get("game") ?? "");
  function done() {
    if (!signal.aborted) navigate(key ? gamePath({ urlsafe_key: key }) : "/account");
  }
  const guest = caller?.guest ? caller : undefined;
  const hasAccount = mail !== undefined;
  return [
    pageHeading(title, ...standing(caller)),
    guest && renameForm(guest, done),
    // A game may be another account's, on a computer that two people use.
    (!hasAccount || key) && signInForm(query.get("name"), done),
    !hasAccount && newUserForm(guest, server.password_required, done),
    caller && signOutForm(caller),
    mail && mailForm(mail),
    hasAccount && passwordForm(),
    caller && deleteForm(caller),
  ].flatMap((each) => each || []);
}
