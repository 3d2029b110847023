// What the game on the board says and offers. The refusals are the rules' own.
import { announce } from "../../js/announce.js";
import { opponentOf, squareName, statusOf, storedName } from "../../js/describe.js";
import { html } from "../../js/dom.js";
import { layOut } from "../../js/layout.js";
import { navigate } from "../../js/router.js";
import { summaryOf } from "../../js/variants.js";
import { signedNumeral, t, translate } from "../../js/words.js";
import { act, currentGame, ladderOf, startGame } from "../games.js";
import { face } from "./parts.js";

/** @import { Game } from "../../js/api.js" */
/** @import { Child } from "../../js/dom.js" */
/** @import { Kept } from "../games.js" */
/** @import { Ladder, Table } from "../rules.js" */
/** @import { Offer } from "./parts.js" */
/** @typedef {{act: (action: string) => void} & Record<"hint" | "retry" | "changed", () => void>} Handlers */
/** @typedef {Record<"from" | "played" | "better", number>} Task */
/** @typedef {{words: Child[], offers: (Offer | false | undefined)[]}} Card */

/** @param {Table} table */
export function statusOfTable({ game, own }) {
  if (game.cancelled) return t("No move, so not counted");
  if (own && game.winner === opponentOf(own) && game.ending !== "time") return statusOf(game);
  if (game.game_over || !own) return statusOf(game, own);
  return game.current_player === own ? t("Your move") : t("Thinking…");
}

/**
 * The sixth is the theme's.
 * @param {Table} table
 * @param {(action: string) => void} act
 * @returns {Offer[]}
 */
export function sixButtons({ game, randomize, refusals }, act) {
  const mode = game.mode === "peaceful" ? t("Peaceful") : t("Competitive");
  return [
    ["start-over", t("Start Over"), "strong"],
    ["mode", t("Mode: {mode}", { mode }), "red"],
    ["withdraw", t("Withdraw Move"), "yellow"],
    [
      "randomize",
      randomize ? t("Randomize Starting Player: ON") : t("Randomize Starting Player: OFF"),
      "green",
    ],
    ["switch-starter", t("Switch Starting Player"), "green"],
  ].map(([action, label, look]) => ({
    label,
    look,
    refusal: translate(refusals[action] ?? ""),
    press: () => act(action),
  }));
}

/**
 * A small board has no coordinates, so there only a screen reader is given the square's name.
 * @param {Game} game
 * @param {{suggested: number, reason: string}} hint
 */
export function hintText(game, { suggested, reason }) {
  const square = squareName(game, suggested);
  if (layOut(game).large) return t("Try {square}: {reason}", { square, reason });
  announce(square);
  return t("Try the marked square: {reason}", { reason });
}

/** @type {(change: number) => string} */
export const signed = (change) => signedNumeral(change, { useGrouping: false });

/** @type {(table: Table, ladder: Ladder) => string} */
function ratingLine({ opponent }, { games, rating, change, next }) {
  if (opponent?.rated && games > 0)
    return t("Rating {rating} ({change})", { rating: String(rating), change: signed(change) });
  return next.rating ? t("Not rated") : "";
}

/** @type {(table: Table, outcome: number) => string} */
function outcomeLine({ game, own = "PLAYER_X" }, outcome) {
  const name = translate(storedName(game, opponentOf(own)));
  if (outcome === 0) return t("Nobody wins");
  return outcome > 0 ? t("You beat {name}!", { name }) : t("{name} won this time", { name });
}

/** @type {(kept: Kept, handlers: Handlers) => Card} */
function cardAfter({ id, table }, { act, changed }) {
  const { game, opponent, practice, blank } = table;
  const again = { label: t("Play again"), look: "strong", press: () => act("start-over") };
  const review = !blank && { label: t("Review"), press: () => navigate(`#/review/${id}`) };
  if (opponent?.outcome === undefined) return { words: [], offers: [again, review] };
  const ladder = ladderOf(game.board_type, opponent);
  function climb() {
    startGame(game.board_type, ladder.next.level, game.opening === "even");
    changed();
  }
  const mood = ["won", "calm", "lost"][opponent.outcome + 1];
  const next = !practice &&
    ladder.next.level !== opponent.level && {
      label: t("Play {name}", { name: translate(ladder.next.title) }),
      look: opponent.outcome > 0 ? "strong" : "sunken",
      press: climb,
    };
  if (next && opponent.outcome > 0) again.look = "sunken";
  const text = html(
    "p",
    {},
    html("b", {}, outcomeLine(table, opponent.outcome)),
    " ",
    html("small", {}, ratingLine(table, ladder)),
  );
  return { words: [face(opponent.rung, mood), text], offers: [again, next, review] };
}

/**
 * The review puts the mistake to be mended in the address.
 * @type {(kept: Kept, query: URLSearchParams) => Task | undefined}
 */
function taskOf({ id, table }, query) {
  const [from, played, better] = ["from", "played", "better"].map((key) => Number(query.get(key)));
  const applies = query.get("game") === id && table.game.moves.length >= from;
  return applies ? { from, played, better } : undefined;
}

/** @type {(game: Game, task: Task) => string} */
function taskText(game, { from, played, better }) {
  if (game.moves.length === from)
    return t("Find a better move than {square}", { square: squareName(game, played) });
  return game.moves[from] === better
    ? t("That was the better move. Play on.")
    : t("That was not the review's move. Play on, or try again.");
}

/** @type {(task: Task, handlers: Handlers) => Offer} */
const retryOffer = ({ from }, { changed }) => ({
  label: t("Try again"),
  press() {
    while (currentGame().table.game.moves.length > from && !act("withdraw")) continue;
    changed();
  },
});

/** @type {(table: Table) => string} */
function usualText({ game, opponent, practice }) {
  if (practice) return t("This game is not ranked");
  return opponent ? translate(opponent.character) : summaryOf(game);
}

/**
 * @param {Kept} kept
 * @param {{hint?: string, failure?: string, query: URLSearchParams}} news
 * @param {Handlers} handlers
 * @returns {Card}
 */
export function cardOf(kept, { hint, failure, query }, handlers) {
  const { table } = kept;
  if (table.game.game_over) return cardAfter(kept, handlers);
  const task = taskOf(kept, query);
  const text = html(
    "p",
    { class: !hint && !failure && !task && "hint" },
    failure || hint || (task ? taskText(table.game, task) : usualText(table)),
  );
  const words = [table.opponent && face(table.opponent.rung), text];
  if (failure)
    return { words, offers: [{ label: t("Try again"), look: "strong", press: handlers.retry }] };
  const invites = table.blank && !table.opponent && !hint;
  return {
    words,
    offers: [
      { label: t("Hint"), refusal: translate(table.refusals.hint), press: handlers.hint },
      task && table.game.moves.length > task.from && retryOffer(task, handlers),
      invites && {
        label: t("Play the computer…"),
        press: () => navigate("#/new?against=computer"),
      },
    ],
  };
}
