// The API explorer: a form for each route in the server's OpenAPI document.
import { fetchJson, messageOf } from "../api.js";
import { button, html, pageHeading, part } from "../dom.js";
import { field, form, hint } from "../forms.js";
import { createStepper } from "../theme.js";
import { requestOf, send } from "./send.js";
import { routesOf } from "./spec.js";

/** @import { Route } from "./spec.js" */

const SPEC_PATH = "/api/openapi.json";

const token = html("input", { autocomplete: "off", spellcheck: "false" });

/** @param {Route} route */
function routeForm(route) {
  const controls = route.inputs.map(({ required, example }) =>
    html("input", { required, placeholder: example, autocomplete: "off", spellcheck: "false" }),
  );
  const fields = route.inputs.map(({ name, required, description }, i) =>
    html("div", {}, field(required ? name : `${name} (optional)`, controls[i]), hint(description)),
  );
  const output = html("pre", { tabindex: 0, role: "log", "aria-label": "Answer", hidden: true });
  let exchange = new AbortController();
  const stop = button("Stop", () => exchange.abort(), { class: "button red", hidden: true });

  async function submit() {
    exchange = new AbortController();
    const request = requestOf(
      route,
      route.inputs.map((input, i) => [input, controls[i].value]),
      encodeURI(token.value.trim()),
    );
    output.hidden = stop.hidden = false;
    try {
      await send(request, output, exchange.signal);
    } catch (error) {
      if (!exchange.signal.aborted) throw error;
    } finally {
      stop.hidden = true;
    }
  }

  return form(
    {},
    submit,
    route.description && html("p", {}, route.description),
    ...fields,
    html("div", { class: "actions" }, html("button", { class: "button strong" }, "Send"), stop),
    output,
  );
}

/** @param {Route} route */
function routeSection(route) {
  return html(
    "details",
    { class: "route" },
    html(
      "summary",
      {},
      html("b", { "data-method": route.method }, route.method),
      " ",
      html("code", {}, route.path),
      " ",
      html("span", { class: "hint" }, route.summary),
    ),
    routeForm(route),
  );
}

async function loadRoutes() {
  return routesOf(await fetchJson(SPEC_PATH)).map(routeSection);
}

part("footer").append(html("div", { class: "settings" }, createStepper().element));
part("main").replaceChildren(
  pageHeading(
    "API explorer",
    "Requests are real. The routes come from ",
    html("a", { href: SPEC_PATH }, "openapi.json"),
  ),
  html(
    "div",
    { class: "panel" },
    field("Token (optional)", token),
    hint(
      "From POST login or POST guest, and sent with every request below. Without one, you act as whoever is signed in to the page.",
    ),
  ),
  ...(await loadRoutes().catch((error) => [html("p", { class: "panel empty" }, messageOf(error))])),
);
