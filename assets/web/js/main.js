import { part } from "./dom.js";
import { ignoreStrayTaps } from "./double-tap.js";
import { addFooter } from "./footer.js";
import { keepingEntries } from "./forms.js";
import { loadPreferredLanguage } from "./language.js";
import { paints } from "./paints.js";
import { startRouter } from "./router.js";
import { addSignInBanner } from "./sign-in-banner.js";
import { accountView } from "./views/account.js";
import { gameView } from "./views/game.js";
import { homeView, joinView } from "./views/home.js";
import { newGameView } from "./views/new-game.js";
import { rankingsView } from "./views/rankings.js";
import { userView } from "./views/user.js";
import { inContext, t } from "./words.js";

/** @type {() => [string, string][]} */
const links = () => [
  ["/", t("Play")],
  ["/user/", inContext("link", "Games")],
  ["/rankings", inContext("link", "Rankings")],
  ["/account", t("Account")],
];

await loadPreferredLanguage();
document.body.append(paints());
ignoreStrayTaps();
const showBanner = addSignInBanner();
addFooter(part("nav"), links, () => {
  showBanner();
  keepingEntries(showAgain);
});
const showAgain = startRouter([
  [/^\/$/, homeView],
  [/^\/new$/, newGameView],
  [/^\/join\/([^/]+)\/?$/, joinView],
  [/^\/game\/([^/]+)\/?$/, gameView],
  [/^\/user\/(.*)$/, userView],
  [/^\/rankings\/?$/, rankingsView],
  [/^\/account\/?$/, accountView],
]);
