// Questions that cover the page: an action's, or "are you sure?".

import { move, state } from "./app.js";
import { answers } from "./answers.js";
import { h } from "./dom.js";

let open = null; // draws the dialog's content

export function showDialog(content) {
  open = content;
}

export function closeDialog() {
  open = null;
}

export function dialog() {
  const drawn = (element) => element.open || element.showModal();
  return open && h("dialog", { key: "dialog", "aria-labelledby": "asked", drawn, oncancel: closeDialog }, open());
}

export function question(title, text, ...controls) {
  return h(".instruction.wordy", h(".words", h("h2", { id: "asked" }, title), text && h("p.text", text)), controls);
}

export function confirm(title, text, yes, job) {
  const agree = () => {
    closeDialog();
    job();
  };
  showDialog(() => question(title, text, h(".answers", h("button.no", { onclick: agree }, yes), cancel())));
}

function cancel() {
  return h("button.plain", { onclick: closeDialog }, "Cancel");
}

// The box keeps nothing between questions: each time it is sent all the answers so far.
export function act(action, given = []) {
  move("Act", { name: action.name, answers: given, serial: state.table.game.serial }, (prompt) => {
    if (!prompt) return closeDialog();
    const back = given.length > 0 && h("button.plain", { onclick: () => act(action, given.slice(0, -1)) }, "Back");
    const key = JSON.stringify([action.name, given]);
    const answer = (value) => act(action, [...given, value]);
    showDialog(() =>
      question(
        prompt.title || action.label,
        prompt.text,
        answers(state.table.game, prompt, key, answer, h(".row", back, cancel())),
      ),
    );
  });
}
