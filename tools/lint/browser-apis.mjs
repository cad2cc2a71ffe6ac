// Finds browser APIs that are too new. TypeScript says which interface each name belongs to, and MDN's data says when
// it arrived. A statement that first checks for the API is excused by a comment that starts "newer-api:".

import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { data, lacking } from "./support.mjs";

export function compilerSettings() {
  return ts.parseJsonConfigFileContent(ts.readConfigFile("tsconfig.json", ts.sys.readFile).config, ts.sys, ".");
}

export function newerApis(program) {
  const checker = program.getTypeChecker();
  const found = [];
  const visit = (node, file) => {
    const comments = ts.getLeadingCommentRanges(file.text, node.pos) ?? [];
    if (ts.isStatement(node) && comments.some(({ pos }) => file.text.startsWith("// newer-api:", pos))) return;
    if (ts.isIdentifier(node)) {
      const missing = lacking(featureOf(node, checker));
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (missing.length)
        found.push(`${relative(".", file.fileName)}:${line}: ${node.text} is not in ${missing.join(", ")}`);
    }
    ts.forEachChild(node, (child) => visit(child, file));
  };
  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file, file);
  return found;
}

function featureOf(node, checker) {
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration?.getSourceFile().isDeclarationFile) return undefined;
  const name = node.text;
  if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    return data.api[name] ?? data.api.Window[name];
  }
  // MDN files a mixin's members under the interfaces that use it, so look through the owner's ancestors.
  const owner = checker.getNonNullableType(checker.getTypeAtLocation(node.parent.expression));
  const interfaces = [...ancestors(owner), declaration.parent.name?.text];
  return interfaces.map((each) => data.api[each]?.[name] ?? data.api[each]?.[`${name}_static`]).find(Boolean);
}

function ancestors(type) {
  return [type.symbol?.name, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(ancestors)];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { fileNames, options } = compilerSettings();
  const found = newerApis(ts.createProgram(fileNames, options));
  found.forEach((line) => console.error(line));
  process.exitCode = found.length ? 1 : 0;
}
