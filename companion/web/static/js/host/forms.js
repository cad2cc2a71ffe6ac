// Labelled fields, each bound to one key of an object; and files to and from the box.

import { follow } from "../app.js";
import { h } from "../dom.js";

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

export function textInput(object, key, more = {}) {
  return h("input", {
    value: object[key] ?? "",
    autocomplete: "off",
    oninput: (event) => (object[key] = event.target.value),
    ...more,
  });
}

// An emptied field leaves the key out, so that the box uses its usual value.
export function numberInput(object, key, min, max, more = {}) {
  const oninput = ({ target }) => (object[key] = target.value === "" ? undefined : Number(target.value));
  return h("input", { type: "number", inputmode: "numeric", min, max, value: object[key] ?? "", oninput, ...more });
}

// `options` are [value, label] pairs.
export function select(object, key, options, more = {}) {
  const at = Math.max(
    0,
    options.findIndex(([value]) => value === object[key]),
  );
  const onchange = (event) => (object[key] = options[event.target.value][0]);
  return h(
    "select",
    { value: at, onchange, ...more },
    options.map(([, label], index) => h("option", { value: index }, label)),
  );
}

export function check(object, key, label, detail) {
  const onchange = (event) => (object[key] = event.target.checked);
  return h(
    "label.check",
    h("input", { type: "checkbox", checked: Boolean(object[key]), onchange }),
    h("span", label, detail && h("small", detail)),
  );
}

// `options` are [value, label, detail].
export function radios(object, key, legend, options) {
  const radio = ([value, label, detail]) =>
    h(
      "label.check.radio",
      { class: object[key] === value && "picked" },
      h("input", { type: "radio", name: key, checked: object[key] === value, onchange: () => (object[key] = value) }),
      h("span", label, detail && h("small", detail)),
    );
  return h("fieldset.radios", h("legend.unseen", legend), options.map(radio));
}

export function section(title, ...content) {
  return h("section.card.stack", { key: title }, h("h2", title), content);
}

async function fetched(address, options) {
  const reply = await fetch(address, options).catch(() => Promise.reject(new Error("The box is out of reach")));
  if (!reply.ok) throw new Error(await reply.text());
  return reply;
}

export async function post(address, body) {
  return (await fetched(address, { method: "POST", body })).json();
}

export function upload(address, file, then) {
  return follow(post(`${address}?name=${encodeURIComponent(file.name)}`, file), then);
}

export function filePicker(label, picked) {
  const onchange = ({ target }) => {
    const [file] = target.files;
    if (file) picked(file);
    target.value = ""; // or the same file, once mended, could not be picked again
  };
  return h("label.button", label, h("input.unseen", { type: "file", onchange }));
}

// Fetched first, so that a refusal is read on the page and not saved as the file.
export function downloadButton(label, address) {
  const save = async (reply) => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await reply.blob());
    link.download = reply.headers.get("Content-Disposition").split('"')[1];
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  };
  return h("button", { onclick: () => follow(fetched(address), save) }, label);
}
