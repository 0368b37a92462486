// esbuild turns each top-level `const` into a `var` when it bundles. V8 can then no longer fold constants and
// tables into compiled code, which slows hot loops down. This puts `const` back wherever nothing assigns the name.
import ts from "typescript";

/** @type {NonNullable<import("tsup").Options["plugins"]>[number]} */
export const keepConstants = {
  name: "keep-constants",
  renderChunk: (code, { path }) => (/\.c?js$/.test(path) ? { code: withConstants(code) } : undefined),
};

/** @param {string} code */
export function withConstants(code) {
  const file = ts.createSourceFile("chunk.js", code, ts.ScriptTarget.Latest, true);
  const assigned = new Set([...assignmentTargets(file)].flatMap(namesIn));
  /** @param {ts.VariableDeclaration} declaration */
  const restate = (declaration) => {
    const isConstant =
      declaration.initializer && !namesIn(declaration.name).some((name) => assigned.has(name));
    return `${isConstant ? "const" : "var"} ${declaration.getText()};`;
  };
  const statements = file.statements.map((statement) => {
    if (!ts.isVariableStatement(statement) || !statement.getText().startsWith("var "))
      return statement.getFullText();
    const comments = code.slice(statement.pos, statement.getStart());
    return comments + statement.declarationList.declarations.map(restate).join("\n");
  });
  return statements.join("") + file.endOfFileToken.getFullText();
}

/**
 * @param {ts.Node} node
 * @returns {Generator<ts.Node>}
 */
function* assignmentTargets(node) {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    if (node.operatorToken.kind >= FirstAssignment && node.operatorToken.kind <= LastAssignment)
      yield node.left;
  } else if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    if (node.operator === PlusPlusToken || node.operator === MinusMinusToken) yield node.operand;
  } else if (ts.isForOfStatement(node) || ts.isForInStatement(node)) yield node.initializer;
  for (const child of childrenOf(node)) yield* assignmentTargets(child);
}

/**
 * The variables that a name or a pattern binds. Assigning to `a.b` or `a[b]` binds none.
 * @param {ts.Node} node
 * @returns {string[]}
 */
function namesIn(node) {
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) return [];
  return ts.isIdentifier(node) ? [node.text] : childrenOf(node).flatMap(namesIn);
}

/** @param {ts.Node} node */
function childrenOf(node) {
  /** @type {ts.Node[]} */
  const children = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}
