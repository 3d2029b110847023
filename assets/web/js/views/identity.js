// Who starts or joins a game: the account that is signed in, or a guest, who may give a name.
import { givenName } from "../describe.js";
import { html, isolated } from "../dom.js";
import { field, nameInput } from "../forms.js";
import { callerOrGuest } from "../session.js";
import { phrase, t } from "../words.js";

/** @import { Caller } from "../api.js" */

/**
 * `establish` makes the guest. An account whose sign-in has ended is refused, not made a guest.
 * @param {Caller | undefined} caller
 * @returns {{element: HTMLElement, establish: () => Promise<Caller>}}
 */
export function identity(caller) {
  if (caller && !caller.guest) {
    const name = html("b", {}, isolated(caller.user_name));
    const element = html("p", { class: "identity" }, ...phrase("Playing as {name}", { name }));
    return { element, establish: async () => caller };
  }
  const name = nameInput({
    required: false,
    placeholder: t("Guest"),
    autocomplete: "nickname",
    value: caller && givenName(caller),
  });
  return {
    element: field(t("Your name (optional)"), name),
    establish: () => callerOrGuest(name.value),
  };
}
