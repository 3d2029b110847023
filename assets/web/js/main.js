import { startRouter } from "./router.js";
import { accountView } from "./views/account.js";
import { gameView } from "./views/game.js";
import { homeView } from "./views/home.js";
import { rankingsView } from "./views/rankings.js";
import { userView } from "./views/user.js";

startRouter([
  [/^\/$/, homeView],
  [/^\/game\/([^/]+)\/?$/, gameView],
  [/^\/user\/(.*)$/, userView],
  [/^\/rankings$/, rankingsView],
  [/^\/account$/, accountView],
]);
