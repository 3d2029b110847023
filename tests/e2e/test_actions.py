"""A seeded walk through games: an action is listed exactly when its route accepts it."""

import random
import time
import unittest
from collections import Counter

from accounts import AccountTest
from installed import until

SIDES = ("PLAYER_X", "PLAYER_O")
ENDINGS = ("cancel", "resign", "claim")
ACTIONS = (*ENDINGS, "move", "takeback", "takeback-answer", "rematch", "ready", "draw")
GAMES, MOST_STEPS, PROBES = 36, 14, 8


def parameters_for(action, game, side, chance):
    """Those with which the request would succeed, if any would."""
    count = len(game["moves"])
    if action == "move":
        free = game["legal"] or [cell for cell, mark in enumerate(game["board"]) if not mark]
        return {"position": chance.choice(free or [0])}
    if action == "takeback":
        return {"move_number": max(1, count - (game["current_player"] == side))}
    if action == "takeback-answer":
        number = game.get("takeback", {}).get("move_number", 1)
        return {"move_number": number, "accept": chance.random() < 0.7}
    return {}


class Walk(AccountTest):
    def setUp(self):
        super().setUp()
        self.server.stop()
        self.use(self.start_server("--claim-after", "0"))
        self.server.add_users("Open", "Ajar")
        self.ann, self.bob = self.sign_up("Ann"), self.sign_up("Bob")
        self.ids = {None: None, "A" * 43: None}  # each token's user
        for token in (self.ann, self.bob, self.guest()):
            self.learn(token)
        self.chance, self.seen = random.Random(14), Counter()

    def learn(self, token):
        self.ids[token] = self.ok("GET", "user/me", token=token)["user_id"]
        return token

    def invitation(self, friend, **terms):
        side = self.chance.choice(SIDES)
        key = self.ok("POST", "invite", token=self.ann, player=side, **terms)["urlsafe_key"]
        if friend:
            self.ok("PUT", f"game/accept/{key}", token=friend)
        return key

    def with_someone_who_leaves(self):
        guest = self.guest()
        key = self.game(self.ann, guest, 4, 0)
        self.ok(*self.chance.choice((("POST", "logout"), ("DELETE", "user"))), token=guest)
        return key

    def new_game(self, number):
        named = self.server.new_game
        kinds = [
            lambda: self.invitation(None, mode="competitive"),
            lambda: self.invitation(self.bob),
            lambda: self.invitation(self.learn(self.guest()), board_type="ultimate"),
            lambda: self.invitation(self.bob, mode="competitive", seconds=60),
            lambda: named("Open", "Ajar"),
            lambda: named("Ann", "Open", token=self.ann),
            lambda: named("Computer (Random)", "Bob", token=self.bob),
            lambda: named("Open", "Computer (Random)"),
            self.with_someone_who_leaves,
        ]
        return kinds[number % len(kinds)]()

    def settled(self, key):
        """The game once the computer has moved."""

        def read():
            game = self.ok("GET", f"game/{key}")
            return (game["game_over"] or game["current_player"] not in game["computers"]) and game

        return until(read, "the computer")

    def may_act(self, token, game, side):
        if token and not self.ids[token] and game["protected"]:
            return False  # whoever's sign-in has ended is told so
        holder = game[f"user_id{SIDES.index(side) + 1}"]
        return side not in game["protected"] or self.ids[token] == holder

    def is_offered(self, game, token, side, action):
        return action in game["actions"][side] and self.may_act(token, game, side)

    def attempt(self, game, token, side, action):
        key = game["urlsafe_key"]
        route = f"game/{key}" if action == "move" else f"game/{action}/{key}"
        parameters = parameters_for(action, game, side, self.chance)
        reply = self.call("PUT", route, token=token, player=side, **parameters)
        after = self.settled(key)
        accepted = after["revision"] != game["revision"]
        if action == "rematch":
            accepted = reply.status == 200
        self.assertTrue(reply.status == 200 or not accepted)
        offered = self.is_offered(game, token, side, action)
        fell_due = action == "claim" and not offered and 0 < game["claimable_at"] <= time.time()
        if not (fell_due and accepted and "claim" not in sum(game["actions"].values(), [])):
            self.assertEqual(accepted, offered, (action, side, self.ids[token], game, reply.body))
        self.seen[action, accepted] += 1
        return after

    def step(self, game):
        """Tries some of what is not offered, and then one thing that is."""
        choices = [(t, side, action) for t in self.ids for side in SIDES for action in ACTIONS]
        refused = [each for each in choices if not self.is_offered(game, *each)]
        own = [each for each in refused if self.may_act(each[0], game, each[1])] or refused
        for each in self.chance.choices(own, k=PROBES) + self.chance.choices(refused, k=2):
            if not self.is_offered(game, *each):
                game = self.attempt(game, *each)
        offered = [each for each in choices if self.is_offered(game, *each)]
        weights = [1 if action in (*ENDINGS, "draw") else 6 for _, _, action in offered]
        return offered and self.attempt(game, *self.chance.choices(offered, weights)[0])

    def test_an_action_is_listed_exactly_when_its_route_accepts_it(self):
        left = self.invitation(self.bob)
        for number in range(GAMES):
            game = self.settled(self.new_game(number))
            for _ in range(MOST_STEPS):
                was_over, game = game["game_over"], self.step(game)
                if was_over or not game:
                    break
        time.sleep(max(0, self.settled(left)["claimable_at"] - time.time()))
        game = self.settled(left)
        for token in (self.ann, self.bob):
            game = self.attempt(game, token, "PLAYER_O", "claim")
        self.assertEqual(set(self.seen), {(a, took) for a in ACTIONS for took in (True, False)})

    def test_after_a_take_back_to_one_move_it_offers_to_resign_and_not_to_cancel(self):
        key = self.game(self.ann, self.bob, 4, 0)
        self.ok("PUT", f"game/takeback/{key}", token=self.bob, move_number=2)
        game = self.ok(
            "PUT", f"game/takeback-answer/{key}", token=self.ann, move_number=2, accept=True
        )
        self.assertEqual(game["actions"]["PLAYER_O"], ["move", "resign", "draw"])
        self.assert_error(self.call("PUT", f"game/cancel/{key}", token=self.bob), "both-moved")

    def test_a_claim_that_falls_due_is_sent_to_the_stream(self):
        self.server.stop()
        self.use(self.start_server("--claim-after", "1"))
        events = self.watch(self.server, self.game(self.ann, self.bob, 4))
        before, after = events.next(), events.next()
        self.assertNotIn("claim", before["actions"]["PLAYER_X"])
        self.assertIn("claim", after["actions"]["PLAYER_X"])
        self.assertGreaterEqual(time.time(), before["claimable_at"])


if __name__ == "__main__":
    unittest.main()
