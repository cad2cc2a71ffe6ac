// Describing a page, and bringing the real one into line with it. Strings only ever become text, never markup.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = ["value", "checked"];

const afterDrawing = [];
let afterEvent = () => {};

export function whenHandled(job) {
  afterEvent = job;
}

// h("p.quiet", {title: "..."}, "words", [more], null). `key` pairs list items; `drawn` is given the element.
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const first = rest[0];
  const hasProps = first && typeof first === "object" && !Array.isArray(first) && !first.isNode;
  const props = hasProps ? { ...rest.shift() } : {};
  props.class = [...classes, props.class].filter(Boolean).join(" ") || null;
  return { isNode: true, tag: tag || "div", props, children: nodes(rest) };
}

function nodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => child || child === 0)
    .map((child) => (child.isNode ? child : { isNode: true, tag: "#text", text: String(child), props: {} }));
}

export function render(parent, ...children) {
  patch(parent, nodes(children));
  afterDrawing.splice(0).forEach((job) => job());
}

function patch(parent, wanted) {
  const spare = [...parent.childNodes];
  const elements = wanted.map((node) => {
    const at = spare.findIndex((element) => element.described && isSame(element.described, node));
    return at < 0 ? create(parent, node) : spare.splice(at, 1)[0];
  });
  spare.forEach((element) => element.remove());
  elements.forEach((element, index) => {
    if (parent.childNodes[index] !== element) parent.insertBefore(element, parent.childNodes[index] || null);
    update(element, wanted[index]);
  });
}

function isSame(one, other) {
  return one.tag === other.tag && one.props.key === other.props.key;
}

function create(parent, { tag }) {
  if (tag === "#text") return document.createTextNode("");
  return tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

function update(element, node) {
  const before = element.described ? element.described.props : {};
  element.described = node;
  if (node.tag === "#text") {
    if (element.data !== node.text) element.data = node.text;
    return;
  }
  patch(element, node.children);
  for (const name of Object.keys({ ...before, ...node.props })) set(element, name, node.props[name], before[name]);
  if (node.props.drawn) afterDrawing.push(() => node.props.drawn(element));
}

function set(element, name, value, before) {
  if (name === "key" || name === "drawn") return;
  if (name.startsWith("on")) {
    element[name] = (event) => {
      value?.(event);
      afterEvent();
    };
  } else if (name === "style") {
    for (const key of Object.keys({ ...before, ...value })) element.style.setProperty(key, value?.[key] ?? null);
  } else if (PROPERTIES.includes(name)) {
    if (String(element[name]) !== String(value ?? "")) element[name] = value ?? "";
  } else if (value !== before) {
    const isAbsent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
    if (isAbsent) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
