// What ends every view: the links to the others, the theme, the sound and the language.
import { html, part } from "./dom.js";
import { createLanguageMenu } from "./language.js";
import { createMuteButton } from "./sound.js";
import { createStepper } from "./theme.js";
import { t } from "./words.js";

/**
 * @param {HTMLElement} pages the list of links, which may be elsewhere on the page
 * @param {() => [href: string, label: string][]} links
 * @param {() => void} languageChanged
 */
export function addFooter(pages, links, languageChanged) {
  const [stepper, mute] = [createStepper(), createMuteButton()];
  const language = createLanguageMenu(() => {
    show();
    languageChanged();
  });
  function show() {
    pages.ariaLabel = t("Pages");
    pages.replaceChildren(...links().map(([href, label]) => html("a", { href }, label)));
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
  part("footer").append(settings, language.note);
}
