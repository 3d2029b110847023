// Signing in and out, and looking after an account.
import { changePassword, getServer } from "../api.js";
import { persist } from "../connection.js";
import { html, isolated, part } from "../dom.js";
import { ask, field, form, nameInput, passwordInput } from "../forms.js";
import { gamePath, navigate, setTitle } from "../router.js";
import { currentCaller, deleteAccount, signIn, signOut } from "../session.js";
import { newUserForm } from "./new-user.js";

/** @import { Caller } from "../api.js" */
/** @import { Child } from "../dom.js" */

const GUEST_LEAVES = {
  question: "Sign out?",
  detail: "A guest cannot sign in again, or go back to their games.",
  yes: "Sign Out",
  no: "Stay",
};

const DELETE_WORDS = {
  question: "Delete your account?",
  detail: "This cannot be undone.",
  yes: "Delete",
  no: "Keep It",
};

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
    "Sign in",
    () => signIn(name.value, password.value).then(signedIn),
    field("Name", name),
    field("Password", password),
    html("button", { class: "button strong" }, "Sign In"),
  );
}

/** @param {Caller} caller */
function signOutForm({ guest }) {
  async function submit() {
    if (guest && !(await ask(GUEST_LEAVES, part("main")))) return;
    await signOut();
    refresh();
  }
  return section(
    "This browser",
    submit,
    html("a", { class: "button strong", href: "/user/" }, "My Games"),
    html("button", { class: "button sunken" }, "Sign Out"),
  );
}

function passwordForm() {
  const [current, next] = [passwordInput("current-password"), passwordInput("new-password")];
  async function submit() {
    await changePassword(current.value, next.value);
    current.value = next.value = "";
    return "Password changed. You are signed out everywhere else.";
  }
  return section(
    "Change password",
    submit,
    field("Current password", current),
    field("New password", next),
    html("button", { class: "button sunken" }, "Change Password"),
  );
}

/** @param {Caller} caller */
function deleteForm({ guest }) {
  const password = guest ? undefined : passwordInput("current-password");
  async function submit() {
    if (!(await ask(DELETE_WORDS, part("main")))) return;
    await deleteAccount(password?.value);
    refresh();
  }
  return section(
    "Delete account",
    submit,
    password && field("Password", password),
    html("button", { class: "button red" }, "Delete Account"),
  );
}

/** @param {Caller | undefined} caller */
function standing(caller) {
  if (!caller) return ["Nobody is signed in"];
  const name = isolated(caller.user_name);
  return caller.guest
    ? ["Playing as ", name, ", a guest. Signing in leaves the guest's games behind."]
    : ["Signed in as ", name];
}

/** @type {import("../router.js").View} */
export async function accountView({ query, signal }) {
  setTitle("Account");
  const [caller, server] = await persist(() => Promise.all([currentCaller(), getServer()]), signal);
  const key = encodeURIComponent(query.get("game") ?? "");
  const signedIn = key ? () => navigate(gamePath({ urlsafe_key: key })) : refresh;
  return [
    html(
      "header",
      { class: "heading" },
      html("div", {}, html("h1", {}, "Account"), html("p", {}, ...standing(caller))),
    ),
    ...(caller ? [signOutForm(caller)] : []),
    ...(caller && !caller.guest
      ? [passwordForm()]
      : [signInForm(signedIn), newUserForm(server.password_required, { signedIn })]),
    ...(caller ? [deleteForm(caller)] : []),
  ];
}
