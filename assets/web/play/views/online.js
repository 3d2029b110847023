// The way from a page that has no server to one that has, where a friend can be played.
import { html, pageHeading } from "../../js/dom.js";
import { field, form, hint } from "../../js/forms.js";
import { recall, remember } from "../../js/memory.js";
import { setTitle } from "../../js/router.js";
import { t } from "../../js/words.js";

/** Unlike a computer's name, a code has no vowel. */
const CODE = /^[^\Waeiou]{3}[ -]?[^\Waeiou]{3}$/i;
const AS_TYPED = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };

/**
 * Like a browser's own address bar, it tries plain HTTP, from which a public server leads on.
 * @param {string} text
 */
function addressOf(text) {
  if (!text || CODE.test(text)) throw new Error(t("A code needs the address of its server too"));
  const whole = /^https?:\/\//i.test(text) ? text : `http://${text}`;
  if (/\s/.test(text) || /:\/\/.*:\/\//.test(whole) || !URL.canParse(whole))
    throw new Error(t("That is not a link or a server's address"));
  return new URL(whole);
}

/** @type {import("../../js/router.js").View} */
export function onlineView() {
  const ownServer = location.pathname === "/play/" ? location.host : "";
  const address = html("input", {
    ...AS_TYPED,
    inputmode: "url",
    value: recall("server") || ownServer,
  });
  const code = html("input", { ...AS_TYPED, class: "code", autocapitalize: "characters" });
  function submit() {
    const [url, typed] = [addressOf(address.value.trim()), code.value.trim()];
    remember("server", url.origin);
    location.assign(typed ? new URL(`/join/${encodeURIComponent(typed)}`, url) : url);
  }
  setTitle(t("Online"));
  return [
    pageHeading(t("Online")),
    form(
      { class: "panel", "aria-label": t("Online") },
      submit,
      html("h2", {}, t("Join a friend or a server")),
      field(t("Link or address"), address),
      field(t("Code (optional)"), code),
      html("button", { class: "button green" }, t("Connect")),
      hint(t("Games with a friend go through a server. The desktop game can start one for you.")),
    ),
  ];
}
