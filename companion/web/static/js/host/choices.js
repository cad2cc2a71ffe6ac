// What the box offers in its forms.

import { ask } from "../app.js";

export const choices = {};

export function loadChoices(then = () => {}) {
  return ask("Choices", {}, (found) => then(Object.assign(choices, found)));
}
