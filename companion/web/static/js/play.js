// A player's phone.

import { answers } from "./answers.js";
import { doorstep, move, start, state } from "./app.js";
import { act, confirm, dialog } from "./dialogs.js";
import { h } from "./dom.js";
import { confetti, finale } from "./finale.js";
import { badge } from "./people.js";
import { instruction, stage, standings } from "./scene.js";

const OWN_WORDS = { "sit-out": "Sit out for a while", "come-back": "I'm back" };

let wasAsked = false;

start("play", view, () => {
  const isAsked = Boolean(state.seat?.prompt?.player);
  if (isAsked && !wasAsked) {
    scrollTo(0, 0);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }
  wasAsked = isAsked;
});

function view() {
  const { game, taken } = state.table;
  if (!game) return doorstep("You're in!", "The seats appear here when a game starts.", onlyWatching());
  return [state.seat ? seated(game, state.seat) : seats(game, taken), dialog()];
}

function onlyWatching() {
  return h("a.button", { href: "/table" }, "This is the TV: show the table");
}

function seats(game, taken) {
  const seat = (name) => {
    const sit = () => move("Sit", { name });
    const hasHandedIn = game.secret && !game.secret.waiting.includes(name);
    const warn = () =>
      confirm(`Are you ${name}?`, "You will make this round's secret choices again.", "Yes, that's me", sit);
    const props = { key: name, disabled: taken.includes(name), onclick: hasHandedIn ? warn : sit };
    return h(
      "button.seat",
      props,
      badge(game, name),
      h("span", name),
      taken.includes(name) && h("small", "on another phone"),
    );
  };
  return h(
    "main.phone",
    { key: "seats" },
    h(
      "header.welcome",
      h("img", { src: "/static/icon.svg", alt: "" }),
      h("p.quiet", game.title),
      h("h1", "Who are you?"),
    ),
    h(".seats", game.names.map(seat)),
    onlyWatching(),
  );
}

function seated(game, seat) {
  const leave = () =>
    confirm("Leave this seat?", `${seat.name} stays in the game, and plays on the box.`, "Leave the seat", () =>
      move("Stand"),
    );
  const action = (each) =>
    h("button", { key: each.name, onclick: () => act(each) }, OWN_WORDS[each.name] || each.label);
  return h(
    "main.phone.seated",
    { key: "seated" },
    h("header.me", badge(game, seat.name), h("h1", seat.name), h("button.plain", { onclick: leave }, "Not you?")),
    h(
      ".stack",
      game.over ? finale(game) : instruction(game, seat.prompt || game.prompt, controls(game, seat)),
      seat.actions.length > 0 && h(".row.own", seat.actions.map(action)),
    ),
    h(".stack", !game.over && stage(game), standings(game)),
    game.over && confetti(game.id),
  );
}

function controls(game, { prompt, serial, has_picks: hasPicks }) {
  const takeBack =
    hasPicks &&
    h("button.plain", { onclick: () => move("TakeBack", { serial }) }, prompt ? "Back a step" : "Change my picks");
  if (!prompt) {
    const whose = game.prompt?.player;
    return h(".answers", { key: "waiting" }, whose && h("p.waiting", `Waiting for ${whose}…`), takeBack);
  }
  return [
    prompt.for_reader && h("p.private", h("small", "Only you see the answer"), h("b", prompt.for_reader)),
    answers(game, prompt, serial, (value) => move("Answer", { value, serial }), takeBack),
    prompt.secret && h("p.hush", "Only you see this"),
  ];
}
