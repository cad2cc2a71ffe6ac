// A stylelint rule for what caniuse doesn't list: each property and keyword in MDN's data, and `gap` outside a grid.

import stylelint from "stylelint";
import { data, lacking } from "./support.mjs";

const NAME = "companion/css-support";
// A browser without these loses nothing that a player needs.
const OPTIONAL = [
  "accent-color",
  "color-scheme",
  "cursor",
  "print-color-adjust",
  "scroll-padding-bottom",
  "-webkit-touch-callout",
];

function faults(declaration) {
  const { prop, value, parent } = declaration;
  const beside = (name) => parent.nodes.find((each) => each.prop === name);
  if (/^(grid-)?(row-|column-)?gap$/.test(prop)) {
    return /grid/.test(beside("display")?.value)
      ? []
      : ["gap needs display: grid in the same rule; flex gap is too new"];
  }
  if (OPTIONAL.includes(prop)) return [];
  const prefixes = beside(`-webkit-${prop}`) ? ["-webkit-"] : [];
  const property = data.css.properties[prop];
  const used = [[prop, property], ...value.split(/[\s,]+/).map((word) => [`${prop}: ${word}`, property?.[word]])];
  if (/(%|em|deg) [\d.]+(%|em|deg)?[,)]|\) 0 [\d.]+%/.test(value) && value.includes("linear-gradient")) {
    used.push(["a colour stop with two positions", data.css.types.gradient["linear-gradient"].doubleposition]);
  }
  return used.flatMap(([name, feature]) => lacking(feature, prefixes).map((browser) => `${name} is not in ${browser}`));
}

export default stylelint.createPlugin(NAME, () => (root, result) => {
  root.walkDecls((node) => {
    for (const message of faults(node)) stylelint.utils.report({ ruleName: NAME, result, node, message });
  });
});
