// Says above every view that a sign-in has ended, until it is renewed or given up.
import { html, part } from "./dom.js";
import { accountPath } from "./router.js";
import { hasSignInEnded, session } from "./session.js";
import { errorText } from "./words.js";

/** @returns {() => void} shows it again, as in another language */
export function addSignInBanner() {
  const link = html("a");
  function show() {
    const text = (hasSignInEnded() && errorText("sign-in-ended")) || "";
    link.href = location.pathname === "/account" ? location.href : accountPath();
    if (text === link.textContent) return;
    link.textContent = text;
    part("#sign-in-ended").replaceChildren(text && link);
  }
  session.addEventListener("change", show);
  addEventListener("storage", show);
  addEventListener("popstate", show);
  show();
  return show;
}
