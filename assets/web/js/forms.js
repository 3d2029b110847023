// Fields, forms that report their own refusals, and a question before something final.
import { messageOf } from "./api.js";
import { html } from "./dom.js";
import { t } from "./words.js";

/** @import { Attributes, Child } from "./dom.js" */

const SHORTEST_PASSWORD = 8;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * The server counts a name's characters; `maxlength` would count UTF-16 units.
 * @param {Attributes} attributes
 */
export function nameInput(attributes = {}) {
  return html("input", {
    required: true,
    dir: "auto",
    spellcheck: "false",
    autocomplete: "off",
    ...attributes,
  });
}

export function passwordInput() {
  return html("input", { type: "password", autocomplete: "current-password", required: true });
}

/** `value` throws if the password is too short. */
export function newPasswordInput(required = true) {
  const least = { count: SHORTEST_PASSWORD };
  const element = html("input", {
    type: "password",
    autocomplete: "new-password",
    placeholder: t("At least {count} characters", least),
    required,
  });
  function value() {
    if (element.value && [...element.value.normalize()].length < SHORTEST_PASSWORD)
      throw new Error(t("A new password needs at least {count} characters", least));
    return element.value;
  }
  return { element, value };
}

export function emailInput() {
  return html("input", { inputmode: "email", autocomplete: "email", spellcheck: "false" });
}

/**
 * A set of radio buttons, of which one is chosen.
 * @param {string} legend
 * @param {string} look a class
 * @param {[value: string, ...label: Child[]][]} options
 * @param {number} chosen
 */
export function choice(legend, look, options, chosen = 0) {
  const labels = options.map(([value, ...label], i) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name: legend, value, checked: i === chosen }),
      ...label,
    ),
  );
  const element = html(
    "fieldset",
    {},
    html("legend", {}, legend),
    html("div", { class: `choice ${look}` }, ...labels),
  );
  const value = () =>
    [...element.querySelectorAll("input")].find((input) => input.checked)?.value ?? "";
  /** @param {string} wanted */
  function choose(wanted) {
    for (const input of element.querySelectorAll("input")) input.checked = input.value === wanted;
  }
  return { element, value, choose };
}

/** @param {boolean} competitive whether that is chosen at first */
export const modeChoice = (competitive) =>
  choice(
    t("Mode"),
    "segments",
    [
      ["peaceful", t("Peaceful")],
      ["competitive", t("Competitive")],
    ],
    Number(competitive),
  );

/**
 * A disabled fieldset is hidden, and its fields are not required.
 * @param {HTMLFieldSetElement} fields
 * @param {ReturnType<typeof choice>} chooser
 * @param {string} value
 */
export function onlyFor(fields, chooser, value) {
  const update = () => (fields.disabled = chooser.value() !== value);
  chooser.element.addEventListener("change", update);
  update();
  return fields;
}

/**
 * @param {Attributes} attributes
 * @param {() => Promise<string | void> | void} submit may give a message of success
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const outcome = html("p", { class: "outcome", role: "alert" });
  const element = html("form", attributes, ...children, outcome);
  let busy = false;
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    outcome.replaceChildren();
    outcome.classList.remove("refused");
    try {
      outcome.textContent = (await submit()) ?? "";
    } catch (error) {
      outcome.classList.add("refused");
      outcome.textContent = messageOf(error);
    }
    if (outcome.textContent) outcome.scrollIntoView({ block: "nearest" });
    busy = false;
  });
  return element;
}

/**
 * A form in a panel of its own, under a title.
 * @param {string} title
 * @param {Parameters<typeof form>[1]} submit
 * @param {Child[]} children
 */
export function titledForm(title, submit, ...children) {
  return form({ class: "panel", "aria-label": title }, submit, html("h2", {}, title), ...children);
}

/** @type {(...controls: Child[]) => HTMLElement} */
export const row = (...controls) => html("div", { class: "fields" }, ...controls);

/** @type {(...text: Child[]) => HTMLElement} */
export const hint = (...text) => html("p", { class: "hint" }, ...text);

/**
 * Carries what has been typed and chosen over to the same fields, once they are built again.
 * @param {() => Promise<void>} rebuild
 */
export async function keepingEntries(rebuild) {
  const controls = () =>
    /** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */ (
      document.querySelectorAll("main :is(input, select)")
    );
  const [old, address] = [controls(), location.href];
  await rebuild();
  const fresh = controls();
  if (location.href !== address || fresh.length !== old.length) return;
  fresh.forEach((control, i) => {
    const before = old[i];
    control.value = before.value;
    if ("checked" in control && "checked" in before) control.checked = before.checked;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  });
}

/**
 * @param {{question: string, detail: string, yes: string, no: string, look?: string}} words
 * @param {HTMLElement} owner the question goes when this does
 * @returns {Promise<boolean>}
 */
export function ask({ question, detail, yes, no, look = "red" }, owner) {
  const dialog = html(
    "dialog",
    { class: "panel", "aria-label": question },
    html("h2", {}, question),
    hint(detail),
    html(
      "form",
      { method: "dialog", class: "actions" },
      html("button", { class: "button sunken" }, no),
      html("button", { class: `button ${look}`, value: "yes" }, yes),
    ),
  );
  owner.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
