// The form that shows and changes an account's e-mail address, and whether mail is sent to it.
import { changeMail } from "../api.js";
import { html } from "../dom.js";
import { choice, emailInput, field, hint, row, titledForm } from "../forms.js";
import { sentences, t } from "../words.js";

/** @import { Mail } from "../api.js" */

/**
 * Why no mail would come, although it is wanted.
 * @param {Mail} mail
 */
function obstacleTo({ email, stopped, needs_confirming: unconfirmed, server_sends_mail: sends }) {
  if (!sends) return t("This server sends no mail");
  if (email && stopped) return t("Mail to this address was stopped with a link in a mail");
  return (
    Boolean(email) &&
    unconfirmed &&
    t("Mail starts once you follow the link that is sent to this address")
  );
}

/** @param {Mail} saved */
export function mailForm(saved) {
  const [email, state] = [emailInput(), hint()];
  const wanted = choice(t("Reminders"), "segments", [
    ["true", t("On")],
    ["false", t("Off")],
  ]);

  function show() {
    email.value = saved.email;
    wanted.choose(String(saved.wanted));
    state.textContent = sentences(obstacleTo(saved));
    state.hidden = !state.textContent;
  }
  show();

  async function submit() {
    const wish = wanted.value() === "true";
    // The switch is sent only if it was moved, since a stop belongs to the old address.
    saved = await changeMail({
      email: email.value.trim(),
      wanted: wish === saved.wanted ? undefined : wish,
    });
    show();
    return t("Saved");
  }

  return titledForm(
    t("Mail"),
    submit,
    row(
      field(t("E-mail address"), email),
      wanted.element,
      html("button", { class: "button sunken" }, t("Save")),
    ),
    state,
  );
}
