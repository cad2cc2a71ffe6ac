"""A family's list of presents, and pages that ask about it."""

from companion.presents.entering import Editor, Entry
from tests.helpers.parties import GREEN, gifts_party

LIST = [Entry("Ann", ["Gran"], "Scarf"), Entry("Ann", ["Bo"], "Book"), Entry("Bo", ["Ann"], "Socks")]


def edit(home, change):
    def job():
        with home.rig.store.lists.edit() as presents:
            return change(presents)

    return home.do(job)


def list_presents(home, entries=LIST):
    edit(home, lambda presents: Editor(presents).import_all(entries))


def listed(home):
    def lines(presents):
        return [(each.to, list(each.givers), each.what) for each in map(Editor(presents).entry_of, presents.wrapped())]

    return edit(home, lines)


def answer(home, *values):
    for value in values:
        home.do(lambda value=value: home.rig.games.referee.answer(value))


def past_notices(home):
    home.play_until(lambda referee: referee.prompt.kind != "notice")


def start(home, *names, **more):
    home.start_game(gifts_party(*(names or ("Ann", "Bo", "Cy")), **more))
    past_notices(home)


def open_one(home):
    """The mover answers a question rightly."""
    answer(home, GREEN, True)


def finish(home, unwrap=True, stop_at=None):
    """The box rolls for any tie."""
    home.do(lambda: home.rig.games.referee.act("finish", {}))
    while (prompt := home.referee.prompt) and prompt.id != stop_at:
        answer(home, {"notice": True, "yesno": unwrap}.get(prompt.kind))


def presents_left(home):
    return {player["name"]: player["presents_left"] for player in home.state["players"]}


def result(page, type, /, **fields):
    reply = page.ask(type, **fields)
    assert "result" in reply, reply
    return reply["result"]


def words(value):
    """Without the marks that keep a name's direction to itself."""
    return str(value).translate({0x2068: None, 0x2069: None})


def has_heard(page, home, text):
    page.catch_up(home)
    return text in "".join(page.heard)


def person(host, name):
    return next(each["id"] for each in result(host, "ListPeople") if each["name"] == name)
