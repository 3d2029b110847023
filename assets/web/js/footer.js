// What ends every view: the links to the others, the theme and the language.
import { html, part } from "./dom.js";
import { createLanguageMenu } from "./language.js";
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
  const [pages, stepper] = [html("nav"), createStepper()];
  const language = createLanguageMenu(() => {
    show();
    languageChanged();
  });
  function show() {
    pages.ariaLabel = t("Pages");
    pages.replaceChildren(...links());
    stepper.show();
    language.show();
  }
  show();
  const settings = html("div", { class: "settings" }, stepper.element, language.element);
  part("footer").append(pages, settings, language.note);
}
