// The box itself: the panel's own pixels, and buttons that pull the simulated pins.

import { ask, redraw, state } from "../app.js";
import { h } from "../dom.js";

const [WIDTH, HEIGHT] = [128, 64];
const DIMMED_BELOW = 64;
const KEYS = { " ": "big", ArrowLeft: "left", ArrowRight: "right" };
const down = new Set();

function push(name, isDown) {
  if (down.has(name) === isDown) return;
  down[isDown ? "add" : "delete"](name);
  ask("Button", { name, down: isDown });
  redraw();
}

export function listenToKeys() {
  const onKey = (event) => {
    const focused = event.target.dataset?.button;
    const isBusyElsewhere = event.key === " " && !focused && event.target.matches?.("button, a, input, summary");
    const name = focused && [" ", "Enter"].includes(event.key) ? focused : KEYS[event.key];
    if (!name || isBusyElsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    push(name, event.type === "keydown");
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("blur", () => [...down].forEach((name) => push(name, false)));
}

function button(name, label, face) {
  const release = () => push(name, false);
  return h(
    `button.key.${name}`,
    {
      "data-button": name,
      "aria-label": label,
      class: [down.has(name) && "down", name === "big" && state.panel?.light && "lit"].filter(Boolean).join(" "),
      onpointerdown: (event) => {
        if (event.button) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        push(name, true);
      },
      onpointerup: release,
      onpointercancel: release,
      oncontextmenu: (event) => event.preventDefault(), // a long touch is a hold
      onclick: (event) => {
        if (event.detail) return;
        push(name, true); // a screen reader's click has no pointer
        release();
      },
    },
    face,
  );
}

function paint(canvas) {
  const pixels = state.panel?.pixels ?? "";
  if (canvas.painted === pixels) return;
  canvas.painted = pixels;
  const [bits, context] = [atob(pixels), canvas.getContext("2d")];
  const image = context.createImageData(WIDTH, HEIGHT);
  for (let at = 0; at < WIDTH * HEIGHT; at++) {
    if (bits.charCodeAt(at >> 3) & (128 >> (at & 7))) image.data.set([214, 242, 255, 255], at * 4);
  }
  context.putImageData(image, 0, 0);
}

export function box() {
  const { words, covered } = state.box;
  const panel = { width: WIDTH, height: HEIGHT, role: "img", "aria-label": `The panel: ${words}`, drawn: paint };
  return h(
    "section",
    { "aria-label": "The box" },
    h(
      ".box",
      h("img.bow", { src: "/static/bow.svg", alt: "" }),
      h(
        ".glass",
        h("canvas", { ...panel, class: state.panel?.contrast < DIMMED_BELOW && "dim" }),
        covered && h("p", "Covered during secret choices"),
      ),
      h(".keys", button("left", "Left button", "◀"), button("big", "Big button"), button("right", "Right button", "▶")),
    ),
    h(
      "p.manners",
      h("b", "Press"),
      " for yes or next. ",
      h("b", "Hold"),
      " for no or pick. ",
      h("b", "Keep holding"),
      " for the menu. ",
      h("span.keyboard", h("kbd", "Space"), " works too."),
    ),
  );
}
