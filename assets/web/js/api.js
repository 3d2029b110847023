// The routes of docs/develop/api.md and api-online.md that the page uses.
import { errorText, t } from "./words.js";

/** @typedef {"PLAYER_X" | "PLAYER_O"} Side */

/**
 * What a board shows.
 * @typedef {object} Position
 * @property {string} board_type
 * @property {string} rule
 * @property {number} width
 * @property {number} height
 * @property {number} k
 * @property {(Side | "")[]} board
 * @property {(Side | "DRAW" | "")[]} [small_boards]
 * @property {boolean} [marks_fall]
 * @property {number[]} [fading]
 * @property {Record<number, string>} [forbidden] an error's key for each such square
 */

/** @typedef {Position & Play} Game */

/**
 * @typedef {object} Play
 * @property {string} urlsafe_key
 * @property {string} user_name1
 * @property {string} user_name2
 * @property {Side} current_player
 * @property {boolean} game_over
 * @property {boolean} cancelled
 * @property {number[]} moves
 * @property {number[]} legal
 * @property {Side | ""} winner
 * @property {"" | "line" | "draw" | "time" | "resigned" | "claimed" | "cancelled"} ending
 * @property {number[][]} winning_lines
 * @property {Side[]} computers
 * @property {number} revision
 * @property {number} user_id1
 * @property {number} user_id2
 * @property {Side[]} protected
 * @property {Side | ""} open_seat
 * @property {"peaceful" | "competitive"} mode
 * @property {number} seconds
 * @property {Side[]} waiting_for
 * @property {number} [time_left_ms]
 * @property {{player: Side, move_number: number}} [takeback]
 * @property {number} takebacks
 * @property {number} claimable_at
 * @property {string} rematch
 * @property {Side | ""} rematch_for
 * @property {boolean} rematch_over
 * @property {Side | ""} offered_to
 * @property {boolean} is_rematch
 * @property {Record<Side, Action[]>} actions
 * @property {number} [starts_in_ms]
 * @property {Side[]} guests
 * @property {Side[]} deleted
 * @property {number} updated_at
 * @property {number} expires_at
 * @property {string} [code]
 * @property {Side | ""} draw_offer
 * @property {boolean} draw_agreed
 * @property {Record<"best_of" | "wins1" | "wins2" | "draws", number> & {winner: Side | ""}} series
 * @property {"empty" | "even"} opening
 * @property {number[]} [start] the stones of an even start
 * @property {boolean} may_react
 * @property {{player: Side, reaction: string, at_ms: number}[]} reactions
 * @property {Side[]} [present] only events have it
 */

/** @typedef {Position & {title: string, summary: string}} NamedGame */
/** @typedef {{rule: string, title: string, any_size: boolean, texts: Record<number, string>, legend?: string, even_start?: {k: number, min_side: number}}} Rule */
/** @typedef {{games: NamedGame[], rules: Rule[]} & Record<"min_side" | "max_side" | "min_k" | "max_k", number>} Boards */
/** @typedef {{user_name: string, user_id: number, guest: boolean}} Caller */
/** @typedef {"move" | "cancel" | "resign" | "takeback" | "takeback-answer" | "claim" | "rematch" | "ready" | "draw"} Action */
/** @typedef {{email: string} & Record<"wanted" | "stopped" | "needs_confirming" | "server_sends_mail", boolean>} Mail */
/** @typedef {"active" | "finished"} State */
/** @typedef {{password_required: boolean, invitation: string, play: boolean, reactions: {reaction: string, text: string}[]}} Server */
/** @typedef {{user_name: string, rating: number | null, provisional: boolean} & Record<"score" | "wins" | "losses" | "draws", number>} Rank */
/** @typedef {{offset: number, limit: number}} Range */
/**
 * @template Item
 * @typedef {{items: Item[], next_offset?: number}} List
 */

const PATIENCE_MS = 10_000;

/** Fires "refused" whenever the server answers that the browser's token is no longer valid. */
export const identification = new EventTarget();

export class ApiError extends Error {
  /**
   * @param {number} status 0 if no answer came
   * @param {string} message
   * @param {string} key the server's name for the error
   */
  constructor(status, message, key = "") {
    super(message);
    this.key = key;
    this.status = status;
    this.temporary = status === 0 || status >= 500;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
export const hasStatus = (error, ...statuses) =>
  error instanceof ApiError && statuses.includes(error.status);

/** @type {(error: unknown, key: string) => boolean} */
export const hasKey = (error, key) => error instanceof ApiError && error.key === key;

/** @type {(...statuses: number[]) => (error: unknown) => undefined} */
export const tolerate =
  (...statuses) =>
  (error) => {
    if (!hasStatus(error, ...statuses)) throw error;
  };

/** @returns {never} */
export function unreachable() {
  throw new ApiError(0, t("The server cannot be reached"));
}

/**
 * A proxy's refusal need not be JSON.
 * @param {Response} reply
 */
export async function refusalOf(reply) {
  const { status } = reply;
  const { key, args, message } = (await reply.json().catch(() => undefined))?.error ?? {};
  const text = errorText(key, args) ?? message ?? t("The server answered {status}", { status });
  if (key === "sign-in-ended") identification.dispatchEvent(new Event("refused"));
  return new ApiError(status, text, key);
}

/**
 * Half of a character, as left by a bad paste, is neither JSON nor part of an address.
 * @type {(text: string) => string}
 */
const whole = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

/**
 * @param {string} path
 * @param {string} method
 * @param {object} [body]
 */
export async function fetchJson(path, method = "GET", body) {
  const reply = await fetch(path, {
    method,
    headers: body && { "Content-Type": "application/json" },
    body:
      body &&
      JSON.stringify(body, (_, value) => (typeof value === "string" ? whole(value) : value)),
    cache: "no-store",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  if (!reply.ok) throw await refusalOf(reply);
  return reply.json().catch(unreachable);
}

/**
 * @param {string} method
 * @param {string} route
 * @param {object} [body]
 */
const request = (method, route, body) => fetchJson(`/api/${route}`, method, body);

/** @type {() => Promise<Server>} */
export const getServer = () => request("GET", "server");

/** @type {() => Promise<Boards>} */
export const getBoards = () => request("GET", "boards");

/** @type {(name: string, more?: {email?: string, password?: string}) => Promise<{user_name: string}>} */
export const createUser = (name, more) => request("POST", "user", { user_name: name, ...more });

/** @type {(name: string, password: string) => Promise<Caller>} */
export const login = (name, password) =>
  request("POST", "login", { user_name: name, password, cookie: true });

/** @type {(name?: string) => Promise<Caller>} */
export const createGuest = (name) => request("POST", "guest", { user_name: name, cookie: true });

/** @type {() => Promise<unknown>} */
export const logout = () => request("POST", "logout", {});

/** @type {() => Promise<Caller>} */
export const getCaller = () => request("GET", "user/me");

/** @type {(password: string, next: string) => Promise<unknown>} */
export const changePassword = (password, next) =>
  request("PUT", "user/password", { password, new_password: next });

/** @type {(password?: string) => Promise<unknown>} */
export const deleteUser = (password) => request("DELETE", "user", { password });

/** @type {(name: string) => Promise<Caller>} */
export const renameGuest = (name) => request("PUT", "user/name", { user_name: name });

/** @type {() => Promise<Mail>} */
export const getMail = () => request("GET", "user/mail");

/** @type {(changes: {email?: string, wanted?: boolean}) => Promise<Mail>} */
export const changeMail = (changes) => request("PUT", "user/mail", changes);

/** @typedef {{board_type: string, opening: string, player: Side}} Terms `player` is the side of whoever starts */

/** @type {(terms: Terms & {mode: string, seconds?: number, best_of: number}) => Promise<Game>} */
export const invite = (terms) => request("POST", "invite", terms);

/** @type {(game: Game, action: Action | "accept" | "react", details?: object) => Promise<Game>} */
export const actIn = (game, action, details = {}) =>
  request("PUT", `game/${action}/${game.urlsafe_key}`, details);

/**
 * The caller takes the side that has no name.
 * @type {(terms: Terms & {user_name1?: string, user_name2?: string, create_users?: boolean}) => Promise<Game>}
 */
export const createGame = (terms) => request("POST", "game", terms);

/** @type {(key: string) => Promise<Game>} */
export const getGame = (key) => request("GET", `game/${key}`);

/**
 * Dots alone would be taken for a folder.
 * @type {(code: string) => Promise<Game>}
 */
export const findInvitation = (code) => request("GET", `join/${encodeURIComponent(whole(code))}-`);

/**
 * The numbers keep a late or repeated move from being played in another turn.
 * @type {(game: Game, position: number) => Promise<Game>}
 */
export const playMove = (game, position) =>
  request("PUT", `game/${game.urlsafe_key}`, {
    position,
    player: game.current_player,
    move_number: game.moves.length + 1,
    takebacks: game.takebacks,
  });

/** @type {(name: string, state: State, range: Range) => Promise<List<Game>>} */
export const gamesOf = (name, state, { offset, limit }) =>
  request(
    "GET",
    `game/user?user_name=${encodeURIComponent(whole(name))}&state=${state}&offset=${offset}&limit=${limit}`,
  );

/**
 * Throws unless there is such a user.
 * @type {(name: string) => Promise<unknown>}
 */
export const lookUp = (name) => gamesOf(name, "active", { offset: 0, limit: 1 });

/** @type {(state: State | "all", range: Range) => Promise<List<Game>>} */
export const ownGames = (state, { offset, limit }) =>
  request("GET", `user/games?state=${state}&offset=${offset}&limit=${limit}`);

/** @type {(order: {by: string, board: string}, range: Range) => Promise<List<Rank>>} */
export const rankings = ({ by, board }, { offset, limit }) =>
  request("GET", `user/ranking?by=${by}&board_type=${board}&offset=${offset}&limit=${limit}`);
