// What several views show: an animal's face, and the card that says what to do next.
import { button, html, svg } from "../../js/dom.js";
import { addressOf } from "../files.js";

/** @import { Child } from "../../js/dom.js" */
/** @typedef {{label: string, press: () => void, look?: string, refusal?: string}} Offer */

/** @type {(rung: number, mood?: string) => SVGElement} */
export const face = (rung, mood = "calm") =>
  svg(
    "svg",
    { class: "face", "aria-hidden": "true" },
    svg("use", { href: `${addressOf("faces.svg")}#${rung}-${mood}` }),
  );

/**
 * A row of buttons, each of which stays while its offer changes, and so keeps the focus. One that
 * is refused can still be pressed, to be told why.
 * @param {(refusal: string) => void} explain
 */
export function createOffers(explain) {
  const element = html("div", { class: "actions" });
  /** @type {Offer[]} */
  let offers = [];
  /** @type {HTMLElement[]} */
  const buttons = [];

  /** @type {(offer: Offer) => void} */
  const press = (offer) => (offer.refusal ? explain(offer.refusal) : offer.press());

  /** @param {(Offer | false | undefined)[]} wanted */
  function show(...wanted) {
    offers = wanted.flatMap((offer) => offer || []);
    for (let i = buttons.length; i < offers.length; i++) {
      buttons.push(button("", () => press(offers[i])));
      element.insertBefore(buttons[i], element.children[i] ?? null);
    }
    for (const extra of buttons.splice(offers.length)) extra.remove();
    offers.forEach(({ label, look = "sunken", refusal }, i) => {
      buttons[i].textContent = label;
      buttons[i].className = `button ${look}`;
      buttons[i].ariaDisabled = refusal ? "true" : null;
    });
  }

  return { element, show };
}

/** @param {(refusal: string) => void} explain */
export function createCard(explain) {
  const [words, offers] = [
    html("div", { class: "words", "aria-live": "polite" }),
    createOffers(explain),
  ];
  const element = html("div", { class: "panel card" }, words, offers.element);

  /**
   * @param {Child[]} content
   * @param {(Offer | false | undefined)[]} buttons
   */
  function show(content, ...buttons) {
    const next = html("div", {}, ...content);
    if (!next.isEqualNode(words.firstChild)) words.replaceChildren(next);
    offers.show(...buttons);
  }

  return { element, show };
}
