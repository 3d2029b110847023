// The form that creates a user. One with a password is signed in at once.
import { createUser } from "../api.js";
import { html } from "../dom.js";
import { field, form, nameInput, passwordInput } from "../forms.js";
import { rememberNames } from "../memory.js";
import { signIn } from "../session.js";
import { t } from "../words.js";

/**
 * @param {boolean} passwordRequired
 * @param {{created?: (name: string) => void, signedIn: () => void}} handlers
 */
export function newUserForm(passwordRequired, { created, signedIn }) {
  const name = nameInput({ autocomplete: "username" });
  const email = html("input", { inputmode: "email", autocomplete: "email", spellcheck: "false" });
  const password = passwordInput("new-password", passwordRequired);
  async function submit() {
    const user = await createUser(name.value, {
      email: email.value.trim() || undefined,
      password: password.value || undefined,
    });
    rememberNames(user.user_name);
    if (password.value) {
      await signIn(user.user_name, password.value);
      return signedIn();
    }
    created?.(user.user_name);
    name.value = email.value = "";
    return t("{name} is ready to play", { name: user.user_name });
  }
  return form(
    { class: "panel", "aria-label": t("New user") },
    submit,
    html("h2", {}, t("New user")),
    html(
      "div",
      { class: "fields" },
      field(t("Name"), name),
      field(passwordRequired ? t("Password") : t("Password (optional)"), password),
    ),
    html(
      "div",
      { class: "fields" },
      field(t("E-mail for reminders (optional)"), email),
      html("button", { class: "button sunken" }, t("Create User")),
    ),
    !passwordRequired &&
      html("p", { class: "hint" }, t("Without a password, anyone can play under this name.")),
  );
}
