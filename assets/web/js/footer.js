// What ends every view: the links to the others, the theme, the sound and the language.
import { html, part } from "./dom.js";
import { createLanguageMenu } from "./language.js";
import { createMuteButton } from "./sound.js";
import { createStepper } from "./theme.js";
import { inContext, t } from "./words.js";

function links() {
  return [
    ["/", inContext("link", "New game")],
    ["/user/", inContext("link", "Games")],
    ["/rankings", inContext("link", "Rankings")],
    ["/account", t("Account")],
    ["/_ah/api/explorer", "API"],
  ].map(([href, label]) => html("a", { href }, label));
}

/** @param {() => void} languageChanged */
export function addFooter(languageChanged) {
  const [pages, stepper, mute] = [html("nav"), createStepper(), createMuteButton()];
  const language = createLanguageMenu(() => {
    show();
    languageChanged();
  });
  function show() {
    pages.ariaLabel = t("Pages");
    pages.replaceChildren(...links());
    stepper.show();
    mute.show();
    language.show();
  }
  show();
  const settings = html(
    "div",
    { class: "settings" },
    stepper.element,
    mute.element,
    language.element,
  );
  part("footer").append(pages, settings, language.note);
}
