// The form that creates a user. One with a password is signed in at once.
import { createUser } from "../api.js";
import { givenName } from "../describe.js";
import { html } from "../dom.js";
import { emailInput, field, hint, nameInput, newPasswordInput, row, titledForm } from "../forms.js";
import { rememberNames } from "../memory.js";
import { signIn } from "../session.js";
import { t } from "../words.js";

/** @import { Caller } from "../api.js" */

/**
 * @param {Caller | undefined} guest becomes the account, which therefore needs a password
 * @param {boolean} serverWantsPassword
 * @param {() => void} signedIn
 */
export function newUserForm(guest, serverWantsPassword, signedIn) {
  const required = serverWantsPassword || guest !== undefined;
  const name = nameInput({ autocomplete: "username", value: guest && givenName(guest) });
  const [email, password] = [emailInput(), newPasswordInput(required)];
  async function submit() {
    const secret = password.value();
    const user = await createUser(name.value, {
      email: email.value.trim() || undefined,
      password: secret || undefined,
    });
    if (secret) return signIn(user.user_name, secret).then(signedIn);
    rememberNames(user.user_name);
    name.value = email.value = "";
    return t("{name} is ready to play", { name: user.user_name });
  }
  return titledForm(
    t("New user"),
    submit,
    row(
      field(t("Name"), name),
      field(required ? t("Password") : t("Password (optional)"), password.element),
    ),
    row(
      field(t("E-mail for reminders (optional)"), email),
      html("button", { class: "button sunken" }, t("Create user")),
    ),
    !required && hint(t("Without a password, anyone can play under this name.")),
  );
}
