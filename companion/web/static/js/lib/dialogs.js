// Dialogs that cover the page. They stack, and Escape or the browser's Back closes the top one.
// They are plain elements, because Safari before 15.4 has no <dialog>.

import { h } from "./dom.js";
import { submitting } from "./forms.js";
import { _ } from "./i18n.js";

const FOCUSABLE = "button:not(:disabled), a[href], input, select, textarea, summary";

/** @typedef {{ content: () => Child, problem: string, opener: Element | null }} Dialog */
/** @type {Dialog[]} */
const stack = [];
let hasHistoryEntry = false;
let isGoingBack = false;
let nextHash = "";
/** @type {Element | null} */
let refocus = null;
let onChange = () => {};

/** @param {() => void} job */
export function whenDialogsChange(job) {
  onChange = job;
}

export function hasDialog() {
  return stack.length > 0;
}

/** `content` needs a heading with the id "asked". @param {() => Child} content */
export function showDialog(content) {
  stack.push({ content, problem: "", opener: document.activeElement });
  syncHistory();
}

export function closeDialog() {
  const closed = stack.pop();
  if (closed) refocus = closed.opener;
  syncHistory();
}

export function closeAllDialogs() {
  while (stack.length) closeDialog();
}

/** Shows an error inside the top dialog; "" clears it. @param {string} problem */
export function setDialogProblem(problem) {
  if (stack.length) stack[stack.length - 1].problem = problem;
}

/** Goes to "#hash" once a closed dialog's history entry has gone, which would otherwise undo it. @param {string} hash */
export function goTo(hash) {
  nextHash = hash;
  syncHistory();
}

// While any dialog is open the history has one extra entry, for Back to remove.
function syncHistory() {
  onChange();
  if (isGoingBack) return;
  if (hasDialog() && !hasHistoryEntry) {
    history.pushState(null, "");
    hasHistoryEntry = true;
  } else if (!hasDialog() && hasHistoryEntry) {
    isGoingBack = true;
    history.back();
  } else if (nextHash) {
    const hash = nextHash;
    nextHash = "";
    location.hash = hash;
  }
}

addEventListener("popstate", () => {
  const wasTheUser = hasHistoryEntry && !isGoingBack;
  hasHistoryEntry = isGoingBack = false;
  if (wasTheUser) closeDialog();
  else syncHistory();
});

addEventListener("keydown", (event) => {
  const element = document.querySelector(".dialog");
  if (element && event.key === "Escape") closeDialog();
  if (element && event.key === "Tab") keepFocusInside(element, event);
});

/** @param {Element} element @param {KeyboardEvent} event */
function keepFocusInside(element, event) {
  const stops = /** @type {HTMLElement[]} */ (Array.from(element.querySelectorAll(FOCUSABLE)));
  if (event.shiftKey) stops.reverse();
  const at = stops.findIndex((stop) => stop === document.activeElement);
  if (at >= 0 && at < stops.length - 1) return;
  event.preventDefault();
  stops[0].focus();
}

/** @param {HTMLElement} element */
function takeFocus(element) {
  if (element.contains(document.activeElement)) return;
  /** @type {HTMLElement} */ (element.querySelector("input, textarea") || element).focus();
}

/** Call it after drawing, so that a keyboard carries on from the button that opened the dialog. */
export function restoreFocus() {
  if (refocus instanceof HTMLElement && !hasDialog()) refocus.focus();
  refocus = null;
}

export function dialogView() {
  const top = stack[stack.length - 1];
  if (!top) return null;
  return h(
    ".backdrop",
    { key: top, "data-covers": true },
    h(
      ".dialog",
      { role: "dialog", "aria-modal": true, "aria-labelledby": "asked", tabindex: -1, drawn: takeFocus },
      top.problem && h("p.dialog-problem.sentence", { key: "problem", role: "alert" }, top.problem),
      top.content(),
    ),
  );
}

/** A dialog's usual content. @param {string} title @param {string} text @param {...Child} controls */
export function question(title, text, ...controls) {
  return h(".instruction.wordy", h(".words", h("h2", { id: "asked" }, title), text && h("p.text", text)), controls);
}

/** A dialog's content when it has fields or lists. @param {string} title @param {string} text @param {...Child} parts */
export function dialogCard(title, text, ...parts) {
  return h(".card.stack", h("h2", { id: "asked" }, title), text && h("p.quiet", text), parts);
}

export function cancelButton() {
  return h("button.plain", { key: "cancel", type: "button", onclick: closeDialog }, _("Cancel"));
}

/** @param {string} title @param {() => Child} fields @param {() => void} save @param {string} [label] */
export function showForm(title, fields, save, label = _("Save")) {
  const buttons = [h("button.primary", { type: "submit" }, label), cancelButton()];
  showDialog(() => dialogCard(title, "", h("form.stack", { onsubmit: submitting(save) }, fields(), buttons)));
}

export function doneButton() {
  return h("button.plain", { key: "done", onclick: closeDialog }, _("Done"));
}

/** Asks which of several things to do. @param {string} title @param {string} text @param {[string, () => void][]} ways */
export function choose(title, text, ways) {
  const buttons = ways.map(([label, job]) => {
    const onclick = () => {
      closeDialog();
      job();
    };
    return h("button", { class: ways.length === 1 && "no", onclick }, h("span.sentence", label));
  });
  showDialog(() => question(title, text, h(".answers", buttons, cancelButton())));
}

/** @param {string} title @param {string} text @param {string} yes @param {() => void} job */
export function confirm(title, text, yes, job) {
  choose(title, text, [[yes, job]]);
}
