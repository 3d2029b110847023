// The front page: a new game, and a new user.
import { createUser } from "../api.js";
import { html } from "../dom.js";
import { field, form, nameInput } from "../forms.js";
import { rememberNames } from "../memory.js";
import { newGameForm } from "./new-game.js";

/** @param {(name: string) => void} created */
function newUserForm(created) {
  const name = nameInput();
  const email = html("input", { inputmode: "email", autocomplete: "email", spellcheck: "false" });
  async function submit() {
    const user = await createUser(name.value, email.value.trim() || undefined);
    rememberNames(user.user_name);
    created(user.user_name);
    name.value = email.value = "";
    return `${user.user_name} is ready to play`;
  }
  return form(
    { class: "panel", "aria-label": "New user" },
    submit,
    html("h2", {}, "New user"),
    html(
      "div",
      { class: "fields" },
      field("Name", name),
      field("E-mail for reminders (optional)", email),
      html("button", { class: "button sunken" }, "Create User"),
    ),
  );
}

/** @type {import("../router.js").View} */
export function homeView() {
  document.title = "Tic-Tac-Toe";
  const newGame = newGameForm();
  return [
    html(
      "header",
      { class: "heading" },
      html("img", { src: "/icon.svg", alt: "" }),
      html(
        "div",
        {},
        html("h1", {}, "Tic-Tac-Toe"),
        html("p", {}, "Play a friend or the computer"),
      ),
    ),
    newGame.element,
    newUserForm(newGame.offer),
  ];
}
