// The catalogues hold the texts that the page uses, and no others.
import assert from "node:assert/strict";
import { test } from "node:test";

import { statusOf } from "../../assets/web/js/describe.js";
import { translateRefusal } from "../../assets/web/js/refusals.js";
import { counted, t, useCatalogue } from "../../assets/web/js/words.js";
import { CATALOGUES, PAGE_SOURCE, PLURALS, TEXTS, literalsAfter, read, sources } from "./texts.js";

const placeholders = (text) => (text.match(/\{.*?\}/g) ?? []).sort();

function pluralForms(code) {
  const rules = new Intl.PluralRules(code);
  return new Set(["other", ...Array.from({ length: 1000 }, (_, count) => rules.select(count))]);
}

for (const [code, catalogue] of Object.entries(CATALOGUES)) {
  test(`${code} has every text, no other, and the same placeholders`, () => {
    const missing = [...TEXTS].filter((text) => !(text in catalogue));
    const unused = Object.keys(catalogue).filter((text) => !TEXTS.has(text));
    assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
    for (const [text, entry] of Object.entries(catalogue)) {
      const plural = PLURALS.includes(text);
      if (plural) assert.deepEqual(new Set(Object.keys(entry)), pluralForms(code), text);
      for (const form of plural ? Object.values(entry) : [entry]) {
        assert(form.trim(), text);
        assert.deepEqual(placeholders(form), placeholders(text), form);
      }
    }
  });
}

test("every text to translate is a literal, where it can be found", () => {
  assert.equal(PAGE_SOURCE.match(/\b(t|phrase|marked)\(\s*[^\s"].*/g), null);
});

test("the server has every refusal that the page or the window translates", () => {
  const server = sources("src/server", ".c") + read("src/core/refusal.c");
  const formats = server.replace(/"\s+"/g, "").replace(/%(s|d|lld)/g, "%");
  const page = literalsAfter(String.raw`marked\(`, read("assets/web/js/refusals.js"));
  const window = literalsAfter(String.raw`N_\(`, read("src/remote/refusals.c"));
  assert(page.length > 0 && window.length > 0);
  for (const text of [...page, ...window]) {
    const limited = /^Too many (.+) from/.exec(text)?.[1];
    const format = (limited ? text.replace(limited, "%") : text).replace(/\{\w+\}|%s/g, "%");
    assert(formats.includes(`"${format}"`), text);
    if (limited) assert(formats.includes(`"${limited}"`), text);
  }
});

test("a refusal keeps its values, and an unknown one its English", () => {
  useCatalogue("de", CATALOGUES.de);
  assert.equal(translateRefusal("That square is taken"), "Dieses Feld ist besetzt");
  assert.equal(
    translateRefusal("The name $& {name} is taken"),
    "Der Name $& {name} ist schon vergeben",
  );
  for (const message of ["position is missing", "constructor"])
    assert.equal(translateRefusal(message), message);
});

test("counts take the language's plural and digits", () => {
  const moves = (...counts) =>
    counts.map((count) => counted(count, "{count} move", "{count} moves"));
  useCatalogue("ru", CATALOGUES.ru);
  assert.deepEqual(moves(1, 2, 5, 11, 21), ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
  useCatalogue("de", CATALOGUES.de);
  assert.deepEqual(moves(1, 1234), ["1 Zug", "1.234 Züge"]);
  useCatalogue("en", {});
  assert.deepEqual(moves(1, 1234), ["1 move", "1,234 moves"]);
  assert.equal(t("link|Games"), "Games");
});

test("a game's status comes from its data, with the server's own names translated", () => {
  useCatalogue("de", CATALOGUES.de);
  const running = { user_name1: "{loser}", user_name2: "Guest", protected: [], waiting_for: [] };
  const won = { game_over: true, winner: "PLAYER_X" };
  for (const [game, status] of [
    [{ current_player: "PLAYER_O" }, "Guest ist am Zug"],
    [{ current_player: "PLAYER_O", protected: ["PLAYER_O"] }, "Gast ist am Zug"],
    [{ waiting_for: ["PLAYER_X"] }, "Warten auf {loser}"],
    [{ waiting_for: ["PLAYER_X", "PLAYER_O"] }, "Warten auf beide Spieler"],
    [{ ...won, ending: "claimed" }, "{loser} gewinnt: Guest ist gegangen"],
    [{ ...won, user_name1: "Computer (Easy)" }, "Computer (Leicht) gewinnt"],
    [{ game_over: true, winner: "" }, "Remis"],
  ])
    assert.equal(statusOf({ ...running, ...game }), status);
});
