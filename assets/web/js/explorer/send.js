// Sends what was typed into a route's form, and shows the answer as it arrives.
import { unreachable } from "../api.js";
import { chunksOf } from "../events.js";

/** @import { Input, Route } from "./spec.js" */

/**
 * @param {Route} route
 * @param {[Input, string][]} values
 * @param {string} token may be empty
 */
export function requestOf({ method, path }, values, token) {
  const [query, headers] = [new URLSearchParams(), new Headers()];
  if (token) headers.set("Authorization", `Bearer ${token}`);
  /** @type {Record<string, string | number>} */
  const members = {};
  for (const [{ name, place, numeric }, value] of values) {
    if (value === "") continue;
    if (place === "path") path = path.replace(`{${name}}`, encodeURIComponent(value));
    else if (place === "query") query.set(name, value);
    else if (place === "header") headers.set(name, value);
    else members[name] = numeric && /^-?\d+$/.test(value) ? Number(value) : value;
  }
  const body = Object.keys(members).length ? JSON.stringify(members) : undefined;
  if (body) headers.set("Content-Type", "application/json");
  return { url: query.size ? `${path}?${query}` : path, method, headers, body };
}

/**
 * Indents JSON, but keeps a list of plain values, such as a board, on one line.
 * @param {unknown} value
 * @returns {string}
 */
function indented(value) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const list = Array.isArray(value);
  const parts = Object.entries(value).map(
    ([key, item]) => (list ? "" : `${JSON.stringify(key)}: `) + indented(item),
  );
  if (list && value.every((item) => typeof item !== "object")) return `[${parts.join(", ")}]`;
  const inside = `\n${parts.join(",\n")}`.replaceAll("\n", "\n  ");
  return list ? `[${inside}\n]` : `{${inside}\n}`;
}

/**
 * @param {ReturnType<typeof requestOf>} request
 * @param {HTMLElement} output
 * @param {AbortSignal} signal
 */
export async function send({ url, ...options }, output, signal) {
  output.textContent = `${options.method} ${url} ${options.body ?? ""}\n`;
  const reply = await fetch(url, { ...options, cache: "no-store", signal }).catch(unreachable);
  output.append(`${reply.status} ${reply.statusText}\n\n`);
  if (reply.headers.get("Content-Type")?.includes("json")) {
    output.append(indented(await reply.json()));
    return;
  }
  for await (const chunk of chunksOf(reply)) {
    output.append(chunk);
    output.scrollTop = output.scrollHeight;
  }
}
