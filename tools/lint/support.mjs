// Which of the oldest supported browsers lack a feature, by MDN's compatibility data.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
export const data = require("@mdn/browser-compat-data");

const OLDEST = require("../../package.json").browserslist.map((entry) =>
  entry.replace("ios_saf", "safari_ios").split(" "),
);

/** The browsers that lack this entry of the data, such as "chrome 68". `prefixes` are those also written. */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const has = (version) => (each) =>
    parseFloat(String(each.version_added).replace("≤", "")) <= version &&
    !(parseFloat(each.version_removed) <= version) &&
    !(each.flags || each.alternative_name || (each.prefix && !prefixes.includes(each.prefix)));
  return OLDEST.filter(([name, version]) => ![support[name]].flat().some(has(Number(version)))).map((each) =>
    each.join(" "),
  );
}
