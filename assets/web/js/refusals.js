// The API refuses in English. These are the refusals that a player can meet on the page.
import { marked, translate } from "./words.js";

const KNOWN = [
  marked("A game needs two different users"),
  marked("A name cannot be empty"),
  marked("A name has at most 32 characters"),
  marked("A user of this server needs a password"),
  marked("Answer the other side's request first"),
  marked("At least one player must be a person"),
  marked(
    "board_type must be classic, gomoku, ultimate, or W,H,K with sides from 3 to 15 and K from 3 to 6, no more than the longer side",
  ),
  marked("Both have moved, so the game can be resigned but not cancelled"),
  marked("Control characters and line breaks are not allowed"),
  marked("It is not your turn"),
  marked("It is too early to claim the game, by {seconds} s"),
  marked("Nobody has walked away from you in this game"),
  marked("Only {name} may do that"),
  marked("Only your latest move can be taken back"),
  marked("Sign in first"),
  marked("That e-mail address is taken"),
  marked("That is not an e-mail address"),
  marked("That square is taken"),
  marked("That token is unknown or has expired; sign in again"),
  marked("That was meant for a turn that was taken back"),
  marked("The clock waits until both sides are ready"),
  marked("The name {name} is taken"),
  marked("The name or the password is wrong"),
  marked("The next move is number {next}, not {sent}"),
  marked("The other player has left for good"),
  marked("The other side is not asking to take back move {number}"),
  marked("The password is wrong"),
  marked("The seat is taken"),
  marked("The server cannot use its store; the disk may be full"),
  marked("The server has too many connections"),
  marked("The server is stopping"),
  marked("There is no such game"),
  marked("There is no user called {name}"),
  marked("This is your own invitation"),
  marked("Time has run out"),
  marked("Too many passwords are waiting to be checked"),
];

/**
 * One that is not known stays English.
 * @param {string} message
 */
export function translateRefusal(message) {
  for (const text of KNOWN) {
    const match = new RegExp(`^${text.replace(/\{(\w+)\}/g, "(?<$1>.+)")}$`).exec(message);
    if (match) return translate(text, match.groups);
  }
  return message;
}
