// The few fixed things that players can say to each other, and the switch that mutes the other's.
import { nameOf } from "../describe.js";
import { button, html } from "../dom.js";
import { recall, remember } from "../memory.js";
import { t, translate } from "../words.js";

/** @import { Game, Server, Side } from "../api.js" */

const MUTED = "reactions-muted";

/**
 * @param {Server["reactions"]} known
 * @param {(reaction: string) => void} send
 */
export function createReactions(known, send) {
  const mute = html("input", { type: "checkbox", checked: recall(MUTED) === "yes" });
  mute.addEventListener("change", () => remember(MUTED, mute.checked ? "yes" : ""));
  const target = { popovertarget: "reactions" };
  const choices = known.map(({ reaction, text }) =>
    button(translate(text), () => send(reaction), { ...target, class: "button sunken" }),
  );
  const element = html(
    "section",
    { id: "reactions", class: "panel", "aria-label": t("Say…"), popover: "auto" },
    html("div", { class: "chips" }, ...choices),
    html("label", { class: "setting" }, mute, t("Mute reactions")),
  );
  const opener = html("button", { ...target, class: "button" }, t("Say…"));

  /** @param {boolean} possible */
  function offer(possible) {
    opener.hidden = element.hidden = !possible;
  }

  /**
   * What has been said since the game was last seen.
   * @param {Game} before
   * @param {Game} game
   * @param {Side | undefined} own
   */
  function news(before, game, own) {
    const said = game.reactions.findLast(
      ({ player, at_ms: at }) =>
        (player === own || !mute.checked) &&
        !before.reactions.some((old) => old.player === player && old.at_ms === at),
    );
    const text = known.find(({ reaction }) => reaction === said?.reaction)?.text;
    if (!said || !text) return "";
    return t("{name}: {text}", {
      name: said.player === own ? t("You") : nameOf(game, said.player),
      text: translate(text),
    });
  }

  return { element, button: opener, offer, news };
}
