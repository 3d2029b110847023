// The catalogues that the build makes hold the texts that the page uses, and no others.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { refusalOf } from "../../assets/web/js/api.js";
import { statusOf } from "../../assets/web/js/describe.js";
import { counted, inContext, useCatalogue } from "../../assets/web/js/words.js";
import { Site } from "./site.js";
import { LANGUAGES, PAGE_SOURCE, PLURALS, TEXTS } from "./texts.js";

const site = new Site();
const CATALOGUES = {};
before(async () => {
  await site.startServer();
  for (const code of ["en", ...LANGUAGES])
    CATALOGUES[code] = await (await fetch(`${site.url}/lang/${code}.json`)).json();
});
after(() => site.close());

const placeholders = (text) => (text.match(/\{.*?\}/g) ?? []).sort();

function pluralForms(code) {
  const rules = new Intl.PluralRules(code);
  return new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count))).size;
}

for (const code of LANGUAGES) {
  test(`${code} has every text of the page, no other, and the same placeholders`, () => {
    const { texts } = CATALOGUES[code];
    const missing = [...TEXTS].filter((text) => !(text in texts));
    const unused = Object.keys(texts).filter((text) => !TEXTS.has(text));
    assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
    for (const [text, forms] of Object.entries(texts)) {
      assert.equal(forms.length, PLURALS.includes(text) ? pluralForms(code) : 1, text);
      for (const form of forms) assert.deepEqual(placeholders(form), placeholders(text), form);
    }
  });

  test(`${code} translates every error, with the same placeholders`, () => {
    assert.equal(CATALOGUES.en.errors["square-taken"], "That square is taken");
    for (const [key, english] of Object.entries(CATALOGUES.en.errors)) {
      const text = CATALOGUES[code].errors[key];
      assert.notEqual(text, english);
      assert.deepEqual(placeholders(text), placeholders(english), text);
    }
  });
}

test("every text to translate is a literal, where it can be found", () => {
  assert.equal(PAGE_SOURCE.match(/\b(t|phrase|marked|inContext)\(\s*[^\s"].*/g), null);
});

test("an error is worded from its key and values, and an unknown one by its message", async () => {
  useCatalogue("de", CATALOGUES.de);
  const worded = async (key, args) =>
    (await refusalOf(Response.json({ error: { key, args, message: "English" } }))).message;
  assert.equal(
    await worded("name-taken", { name: "$& {name}" }),
    "Der Name $& {name} ist schon vergeben",
  );
  for (const key of ["missing", "constructor"]) assert.equal(await worded(key), "English");
});

test("counts take the language's plural and digits, and a context its own translation", () => {
  const moves = (...counts) =>
    counts.map((count) => counted(count, "{count} move", "{count} moves"));
  useCatalogue("ru", CATALOGUES.ru);
  assert.deepEqual(moves(1, 2, 5, 11, 21), ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
  useCatalogue("de", CATALOGUES.de);
  assert.deepEqual(moves(1, 1234), ["1 Zug", "1.234 Züge"]);
  assert.equal(inContext("link", "Games"), "Partien");
  useCatalogue("fr", CATALOGUES.fr);
  assert.deepEqual(moves(0, 2), ["0 coup", "2 coups"]);
  useCatalogue("en", CATALOGUES.en);
  assert.deepEqual(moves(1, 1234), ["1 move", "1,234 moves"]);
  assert.equal(inContext("link", "Games"), "Games");
});

test("a game's status comes from its data, with the server's own names translated", () => {
  useCatalogue("de", CATALOGUES.de);
  const running = {
    user_name1: "{loser}",
    user_name2: "Guest",
    guests: [],
    deleted: [],
    computers: [],
    waiting_for: [],
  };
  const won = { game_over: true, winner: "PLAYER_X" };
  for (const [game, status] of [
    [{ current_player: "PLAYER_O" }, "Guest ist am Zug"],
    [{ current_player: "PLAYER_O", guests: ["PLAYER_O"] }, "Gast ist am Zug"],
    [{ current_player: "PLAYER_O", deleted: ["PLAYER_O"] }, "Gelöschtes Konto ist am Zug"],
    [{ waiting_for: ["PLAYER_X"] }, "Warten auf {loser}"],
    [{ waiting_for: ["PLAYER_X", "PLAYER_O"] }, "Warten auf beide Spieler"],
    [{ ...won, ending: "claimed" }, "{loser} gewinnt: Guest ist gegangen"],
    [{ ...won, user_name1: "Computer (Easy)" }, "Computer (Leicht) gewinnt"],
    [{ game_over: true, winner: "" }, "Remis"],
  ])
    assert.equal(statusOf({ ...running, ...game }), status);
});
