"""The box, the host and several phones all act at once, through undo, restarts and rematches."""

import json
from collections import Counter
from random import Random

import pytest

from companion.games.gifts_galore.board.taught import taught_board
from companion.referee.seat_answers import SeatAnswers
from companion.setup.stored import saved_groups
from tests.web.house import NAMES, galore, secret_trap

pytestmark = pytest.mark.extended

ROUNDS = 260
BOX = "the box"


class SecretWatcher:
    """Notes who made each seat's picks, and after every event checks that nobody else can see them."""

    def __init__(self, monkeypatch):
        self.faults, self.seen, self._makers = [], Counter(), {}
        answer_as = SeatAnswers.answer_as

        def noting_the_phone(answers, seat, value, serial):
            referee = self._rig.games.referee
            key = referee.secrets and self._key(referee, seat)
            outcome = answer_as(answers, seat, value, serial)
            if key:
                self._makers[key] = self._rig.games.seats.taken()[seat]
                self.seen["phone picks"] += 1
            return outcome

        monkeypatch.setattr(SeatAnswers, "answer_as", noting_the_phone)

    def watch(self, rig):
        self._rig = rig
        rig.watch(self._check)

    def _key(self, referee, seat):
        return referee.log.id, referee.play.state.turn_number, referee.secrets.gather.id, seat

    def _check(self):
        table, shown = self._rig.games, self._rig.session.prompt
        referee, taken = table.referee, table.seats.taken()
        on_the_panel = shown.player if shown and shown.secret else None
        for seat in referee.names if referee.secrets else ():
            key = self._key(referee, seat)
            if not referee.secrets.has_picks(seat):
                self._makers.pop(key, None)
                continue
            maker = self._makers.setdefault(key, BOX)
            self.seen["box picks"] += seat == on_the_panel
            if seat == on_the_panel and maker != BOX:
                self.faults.append(f"the panel shows picks from a phone: {key}")
            if taken.get(seat, maker) != maker:
                self.faults.append(f"a phone has picks that it did not make: {key}")


def any_value(prompt, random):
    values = [option["value"] for option in prompt["options"]]
    if prompt["kind"] == "many":
        return values[:1]
    return {"notice": True, "yesno": random.random() < 0.5, "choose": values and random.choice(values)}.get(
        prompt["kind"]
    )


def from_a_phone(state, random):
    seat, chance = state["seat"], random.random()
    if not seat:
        name = random.choice(NAMES[:3] if chance < 0.95 else NAMES)  # Di mostly plays on the box
        wanted = "RequestSeat" if name in state["table"]["taken"] else "Sit"
        return {"type": wanted, "name": name, "confirmed": True}
    if chance < 0.02:
        return {"type": "Stand", "confirmed": True}
    if chance < 0.05:
        return {"type": "TakeBack", "serial": seat["serial"]}
    if chance < 0.1 and seat["actions"]:
        name, answers = random.choice(seat["actions"])["name"], random.choice([[True], ["gift:1", True]])
        return {"type": "Act", "name": name, "answers": answers, "serial": state["table"]["game"]["serial"]}
    if seat["prompt"]:
        return {"type": "Answer", "value": any_value(seat["prompt"], random), "serial": seat["serial"]}
    return {"type": "Ping"}


def from_the_host(state, random, step):
    game, requests, chance = state["table"]["game"], state["host"]["requests"], random.random()
    if requests and chance < 0.1:
        return {"type": "SettleRequest", "name": requests[0], "allow": random.random() < 0.5}
    if game["prompt"] and chance < 0.8:
        return {"type": "Answer", "value": any_value(game["prompt"], random), "serial": game["serial"]}
    if chance < 0.8:
        return {"type": "Ping"}
    board = {"ring": ["purple", *random.choices(["green", "red", "blue"], k=7)], "path": ["penguin"]}
    return random.choice(
        [
            *[{"type": "Undo", "serial": game["serial"], "whole_turn": random.random() < 0.1, "confirmed": True}] * 2,
            {"type": "FreeSeat", "name": random.choice(NAMES), "confirmed": True},
            {"type": "ChangeCard", "old": None, "new": ["green", f"Question {step}?", "Yes", ""]},
            {"type": "SaveGroup", "name": f"Group {step}", "party": galore()},
            {"type": "GameCommand", "game": "gifts-galore", "name": "save-board", "arguments": board},
        ]
    )


def at_the_box(rig, random):
    """Presses and holds, but stays out of the menus, where it could start a game or forget a board."""
    for _ in range(random.randrange(3)):
        prompt = rig.reply()["prompt"]
        if rig.session.dialog:
            rig.session.dialogs.clear()
        elif prompt:
            rig.send("hold" if prompt["kind"] in ("choose", "many") and random.random() < 0.8 else "press")


def catch_up(home, pages):
    """One page waits for the update to go out, so the others need only read what they have been sent."""
    pages[0].catch_up(home)
    for page in pages[1:]:
        page.say('{"type": "Ping"}')
    for page in pages[1:]:
        page.reply()


def check_what_was_sent(page):
    for message in map(json.loads, page.heard):
        state = message.get("state", {})
        seat = state.pop("seat", None)
        assert '"secret": true' not in json.dumps(message)
        game = state.get("table", {}).get("game")
        if game and game["secret"]:
            assert (game["prompt"], game["view"]["turned"], game["view"]["shown"]) == (None, [], {})
        if seat and seat["prompt"] and seat["prompt"]["secret"]:
            assert seat["prompt"]["player"] == seat["name"]
        if seat and seat["answer"] and game:
            assert game["prompt"]["player"] != seat["name"]


@pytest.mark.parametrize(
    ("seed", "party"),
    [(1, secret_trap(expert_cards=True, track=3)), (3, galore(cards="built-in"))],
)
def test_no_secret_reaches_the_wrong_screen_and_nothing_stored_is_lost(house, devices, monkeypatch, seed, party):
    random, home, watcher = Random(seed), house(party), SecretWatcher(monkeypatch)
    browsers = [(devices(home, page), page) for page in ("host", "table", "play", "play", "play", "play")]
    done, cards, groups, board, games = Counter(), [], set(), None, [1]

    def connect():
        home.do(lambda: watcher.watch(home.rig))
        return [browser.socket(page) for browser, page in browsers]

    def stored():
        store, taught = home.rig.store, taught_board(home.rig.store)
        texts = [card.text for card in store.own_cards]
        return texts, set(saved_groups(store)), taught and taught.ring, store.game_ids()

    pages = connect()
    for step in range(ROUNDS):
        host, _tv, *phones = pages
        catch_up(home, pages)
        sent = [(host, from_the_host(host.state, random, step))]
        sent += [(phone, from_a_phone(phone.state, random)) for phone in phones]
        if host.state["table"]["game"]["over"] or step % 110 == 109:
            again = host.ask("Choices")["result"]["next_party"]
            sent[0] = host, {"type": "Start", "party": again, "replacing": games[-1]}
        # Each acts on what it saw before any of the others moved. Only the order of arrival is seeded.
        sent.append((None, None))
        random.shuffle(sent)
        for page, command in sent:
            if page is None:
                home.do(lambda: at_the_box(home.rig, random))
            elif "result" in page.send(command):
                done[command["type"]] += 1
                match command:
                    case {"type": "ChangeCard", "new": card}:
                        cards.append(card[1])
                    case {"type": "SaveGroup", "name": name}:
                        groups.add(name)
                    case {"type": "GameCommand", "arguments": arguments}:
                        board = arguments["ring"]
                    case {"type": "Start"}:
                        games.append(games[-1] + 1)
        assert watcher.faults == [], sent

        if step % 65 == 64:
            for page in pages:
                check_what_was_sent(page)
            before = home.state, home.do(home.rig.games.seats.taken)
            home.restart()
            assert (home.state, home.do(home.rig.games.seats.taken)) == before
            assert home.do(stored) == (cards, groups, board, games)
            pages = connect()

    assert set(done) >= {"Answer", "Undo", "Start", "Sit", "Stand", "FreeSeat", "SettleRequest", "ChangeCard"}
    if party["game"] == "gifttrap":
        assert min(watcher.seen["phone picks"], watcher.seen["box picks"]) > 20
