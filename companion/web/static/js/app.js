// What every live page is built on: the box's state, drawing it, and telling people what the box said.

import { h, render, whenHandled } from "./dom.js";
import { Link } from "./link.js";
import { sentence } from "./words.js";

const TOAST_MS = 5000;
const DOUBLE_TAP_MS = 350;

export const state = {};
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

let link, draw, toast, toastTimer;
let drawDue = false;
let busy = false;
let movedAt = -Infinity;

// `heard` is given each new part of the state, and whether it is the first since the link came up.
export function start(page, view, heard = () => {}) {
  const app = document.getElementById("app");
  draw = () => {
    render(app, banner(), state.table ? view() : doorstep("Gift Companion", "Looking for the box…"), toastView());
    app.setAttribute("aria-busy", busy || !link.up);
    app.dataset.serial = state.seat?.serial ?? state.table?.game?.serial ?? "";
  };
  const onState = (parts, isFirst) => {
    Object.assign(state, parts);
    Promise.resolve().then(() => heard(parts, isFirst));
  };
  link = new Link(page, onState, redraw);
  whenHandled(redraw);
  redraw();
}

export function redraw() {
  if (drawDue) return;
  drawDue = true;
  Promise.resolve().then(() => {
    drawDue = false;
    draw();
  });
}

export function say(words, isProblem = false) {
  toast = { words: sentence(words), isProblem };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hush, isProblem ? 2 * TOAST_MS : TOAST_MS);
  redraw();
}

function hush() {
  toast = null;
  redraw();
}

// Carry on with a reply; or show why there is none.
export function follow(promise, then = () => {}) {
  return promise
    .then(then)
    .catch((error) => say(error.message, true))
    .finally(redraw);
}

export function ask(type, fields, then) {
  return follow(link.ask(type, fields), then);
}

// For whatever changes the game. A double tap's second half would land on the next prompt, so it is dropped.
export function move(type, fields, then) {
  if (busy || performance.now() < movedAt + DOUBLE_TAP_MS) return;
  busy = true;
  movedAt = performance.now();
  hush();
  ask(type, fields, then).finally(() => {
    busy = false;
    redraw();
  });
}

// A page with no game to show.
export function doorstep(title, text, ...more) {
  return h(
    "main.doorstep",
    { key: "doorstep" },
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("h1", title),
    h("p.quiet", text),
    more,
  );
}

function banner() {
  if (state.table && !link.up) return h("p.banner", { role: "alert" }, "Looking for the box… The game is safe on it.");
  return state.table?.saved === false && h("p.banner", { role: "alert" }, "The box can't save. Keep it switched on.");
}

function toastView() {
  return h(
    ".toasts",
    { key: "toasts", role: "status" },
    toast && h("p.toast", { class: toast.isProblem && "bad" }, toast.words),
  );
}
