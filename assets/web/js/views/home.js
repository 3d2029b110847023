// The front page: an invitation, a new game, and a new user.
import { getServer } from "../api.js";
import { persist } from "../connection.js";
import { html } from "../dom.js";
import { navigate } from "../router.js";
import { currentCaller } from "../session.js";
import { t } from "../words.js";
import { inviteForm } from "./invite.js";
import { newGameForm } from "./new-game.js";
import { newUserForm } from "./new-user.js";

/** @type {import("../router.js").View} */
export async function homeView({ signal }) {
  document.title = t("Tic-Tac-Toe");
  const [caller, server] = await persist(() => Promise.all([currentCaller(), getServer()]), signal);
  const newGame = newGameForm(caller, server.password_required);
  return [
    html(
      "header",
      { class: "heading" },
      html("img", { src: "/icon.svg", alt: "" }),
      html(
        "div",
        {},
        html("h1", {}, t("Tic-Tac-Toe")),
        html("p", {}, t("Play a friend or the computer")),
      ),
    ),
    inviteForm(caller),
    newGame.element,
    newUserForm(server.password_required, {
      created: newGame.offer,
      signedIn: () => navigate("/"),
    }),
  ];
}
