// Each check is shown a mistake, to prove that it can fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import ts from "typescript";
import { compilerSettings, newerApis } from "./browser-apis.mjs";

const SHARED = "companion/web/static/js/lib/sample.js";
const PREAMBLE = 'import { h } from "./dom.js"; import { _ } from "./i18n.js"; export const used = [h, _];\n';

test("ESLint refuses new syntax, a game's name and words that can't be translated", async () => {
  const eslint = new ESLint();
  const faults = async (code) => (await eslint.lintText(PREAMBLE + code, { filePath: SHARED }))[0].messages;
  assert.deepEqual(await faults('h("p.quiet", { title: _("Hello") }, _("Hello {name}", { name: "Ann" }));'), []);
  for (const [code, reason] of [
    ["h(window?.name);", /Parsing error/],
    ['h(window.name ?? "");', /Parsing error/],
    ["export class A { field = 1; }", /Parsing error/],
    ["h(/(?<=a)b/);", /lookbehind/],
    ['export const key = "gifttrap";', /names no game/],
    ['import "../games/gifts-galore/view.js";', /names no game/],
    ['h("p", "Hello");', /go through/],
    ['h("p", { "aria-label": `Hello ${h}` });', /go through/],
    ["_(`Hello ${h}`);", /one plain string/],
    ['h("p", _("Hello ") + h.name);', /whole sentence/],
  ]) {
    assert.match(JSON.stringify(await faults(code)), reason, code);
  }
});

test("tsc and the API check refuse what old browsers lack", () => {
  const tooNewForTsc = ["[[1]].flat();", "Object.fromEntries([]);", '"".replaceAll("a", "b");', "[1].at(0);"];
  const tooNewApis = [
    'document.createElement("dialog").showModal();',
    "document.body.replaceChildren();",
    "structuredClone(1);",
    "new ResizeObserver(() => {});",
  ];
  const lines = [...tooNewForTsc, ...tooNewApis, "// newer-api: excused", "queueMicrotask(() => {});"];
  const { options } = compilerSettings();
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === SHARED ? lines.join("\n") : ts.sys.readFile(name));
  const program = ts.createProgram([SHARED], options, host);
  assert.equal(program.getSemanticDiagnostics(program.getSourceFile(SHARED)).length, tooNewForTsc.length);
  assert.equal(newerApis(program).length, tooNewApis.length);
});

test("stylelint refuses what old browsers can't draw", async () => {
  const fails = async (code) => (await stylelint.lint({ code, configFile: "stylelint.config.mjs" })).errored;
  assert.equal(await fails("a { display: grid; gap: 1em; }"), false);
  for (const code of [
    "a { display: flex; gap: 1em; }",
    "a { gap: 1em; }",
    "a { inset: 0; }",
    "a { width: min(1em, 1vw); }",
    "a { aspect-ratio: 1; }",
    "a { overflow-wrap: anywhere; }",
    "a { background: linear-gradient(red 0% 50%, blue); }",
    "a:hover, a:focus-visible { color: red; }",
    "a { & b { color: red; } }",
  ]) {
    assert.equal(await fails(code), true, code);
  }
});
