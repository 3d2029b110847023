// Signing in and out, and looking after an account.
import { changePassword, getServer } from "../api.js";
import { persist } from "../connection.js";
import { callerName } from "../describe.js";
import { html, isolated, part } from "../dom.js";
import { ask, field, form, nameInput, passwordInput } from "../forms.js";
import { gamePath, navigate, setTitle } from "../router.js";
import { currentCaller, deleteAccount, signIn, signOut } from "../session.js";
import { inContext, phrase, t } from "../words.js";
import { newUserForm } from "./new-user.js";

/** @import { Caller } from "../api.js" */
/** @import { Child } from "../dom.js" */

const guestLeavesWords = () => ({
  question: t("Sign out?"),
  detail: t("A guest cannot sign in again, or go back to their games."),
  yes: t("Sign Out"),
  no: t("Stay"),
});

const deleteWords = () => ({
  question: t("Delete your account?"),
  detail: t("This cannot be undone."),
  yes: t("Delete"),
  no: t("Keep It"),
});

const refresh = () => navigate("/account");

/**
 * @param {string} title
 * @param {Parameters<typeof form>[1]} submit
 * @param {Child[]} controls
 */
function section(title, submit, ...controls) {
  return form(
    { class: "panel", "aria-label": title },
    submit,
    html("h2", {}, title),
    html("div", { class: "fields" }, ...controls),
  );
}

/** @param {() => void} signedIn */
function signInForm(signedIn) {
  const name = nameInput({ autocomplete: "username" });
  const password = passwordInput("current-password");
  return section(
    inContext("heading", "Sign in"),
    () => signIn(name.value, password.value).then(signedIn),
    field(t("Name"), name),
    field(t("Password"), password),
    html("button", { class: "button strong" }, t("Sign In")),
  );
}

/** @param {Caller} caller */
function signOutForm({ guest }) {
  async function submit() {
    if (guest && !(await ask(guestLeavesWords(), part("main")))) return;
    await signOut();
    refresh();
  }
  return section(
    t("This browser"),
    submit,
    html("a", { class: "button strong", href: "/user/" }, t("My Games")),
    html("button", { class: "button sunken" }, t("Sign Out")),
  );
}

function passwordForm() {
  const [current, next] = [passwordInput("current-password"), passwordInput("new-password")];
  async function submit() {
    await changePassword(current.value, next.value);
    current.value = next.value = "";
    return t("Password changed. You are signed out everywhere else.");
  }
  return section(
    t("Change password"),
    submit,
    field(t("Current password"), current),
    field(t("New password"), next),
    html("button", { class: "button sunken" }, t("Change Password")),
  );
}

/** @param {Caller} caller */
function deleteForm({ guest }) {
  const password = guest ? undefined : passwordInput("current-password");
  async function submit() {
    if (!(await ask(deleteWords(), part("main")))) return;
    await deleteAccount(password?.value);
    refresh();
  }
  return section(
    t("Delete account"),
    submit,
    password && field(t("Password"), password),
    html("button", { class: "button red" }, t("Delete Account")),
  );
}

/** @param {Caller | undefined} caller */
function standing(caller) {
  if (!caller) return [t("Nobody is signed in")];
  const name = isolated(callerName(caller));
  return caller.guest
    ? phrase("Playing as {name}, a guest. Signing in leaves the guest's games behind.", { name })
    : phrase("Signed in as {name}", { name });
}

/** @type {import("../router.js").View} */
export async function accountView({ query, signal }) {
  setTitle(t("Account"));
  const [caller, server] = await persist(() => Promise.all([currentCaller(), getServer()]), signal);
  const key = encodeURIComponent(query.get("game") ?? "");
  const signedIn = key ? () => navigate(gamePath({ urlsafe_key: key })) : refresh;
  return [
    html(
      "header",
      { class: "heading" },
      html("div", {}, html("h1", {}, t("Account")), html("p", {}, ...standing(caller))),
    ),
    ...(caller ? [signOutForm(caller)] : []),
    ...(caller && !caller.guest
      ? [passwordForm()]
      : [signInForm(signedIn), newUserForm(server.password_required, { signedIn })]),
    ...(caller ? [deleteForm(caller)] : []),
  ];
}
