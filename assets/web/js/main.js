import { ignoreStrayTaps } from "./double-tap.js";
import { addFooter } from "./footer.js";
import { keepingEntries } from "./forms.js";
import { loadPreferredLanguage } from "./language.js";
import { paints } from "./paints.js";
import { startRouter } from "./router.js";
import { addSignInBanner } from "./sign-in-banner.js";
import { accountView } from "./views/account.js";
import { gameView } from "./views/game.js";
import { homeView } from "./views/home.js";
import { rankingsView } from "./views/rankings.js";
import { userView } from "./views/user.js";

await loadPreferredLanguage();
document.body.append(paints());
ignoreStrayTaps();
const showBanner = addSignInBanner();
addFooter(() => {
  showBanner();
  keepingEntries(showAgain);
});
const showAgain = startRouter([
  [/^\/$/, homeView],
  [/^\/game\/([^/]+)\/?$/, gameView],
  [/^\/user\/(.*)$/, userView],
  [/^\/rankings\/?$/, rankingsView],
  [/^\/account\/?$/, accountView],
]);
