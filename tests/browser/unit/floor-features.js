// Finds the features that a style sheet or a script uses, as entries of MDN's compatibility data.
import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The entry at a path such as `css.properties.gap`, if there is one. */
export const entry = (path) => path.split(".").reduce((found, key) => found?.[key], data)?.__compat;

const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const FUNCTIONS = ["", "color.", "gradient.", "transform-function.", "filter-function.", "basic-shape."];

function cssPaths(node, declaration) {
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.media.${node.name}`];
    case "FeatureRange":
      return ["at-rules.media.range_syntax"];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Declaration":
      return [`properties.${node.property}`];
    case "Identifier":
      return [`properties.${declaration?.property}.${node.name}`];
    case "Dimension":
      return [`types.length.${UNITS.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case "Function":
      return FUNCTIONS.map((kind) => `types.${kind}${node.name}`);
    default:
      return [];
  }
}

/** Leaves out what stands under `@supports`, and a property that has its `-webkit-` twin beside it. */
export function inStyles(text) {
  const found = [];
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    const twin = (other) => other.property === `-webkit-${node.property}`;
    if (node.name === "supports" || (node.property && this.block?.children.some(twin))) return this.skip;
    found.push(...cssPaths(node, this.declaration).map((path) => `css.${path}`));
  });
  return found.filter(entry);
}

/** Where a name is declared by the browser itself, the entries that it may have. */
function declaredPaths(name, declaration) {
  if (!/\/lib\.[^/]*\.d\.ts$/.test(declaration.getSourceFile().fileName)) return [];
  const { parent } = declaration;
  const owner = (parent.name ?? parent.parent?.name)?.text.replace(/^Readonly|Constructor$/g, "");
  const member = owner ? `${owner}.${name}` : name;
  return [
    `api.${member}`,
    `api.${member}_static`,
    ...(owner ? [] : [`api.Window.${name}`, `api.${name}.${name}`]),
    `javascript.builtins.${member}`,
    `javascript.builtins.Intl.${member}`,
  ];
}

function scriptPaths(node, checker) {
  // A pattern may also be put together from strings.
  if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))
    return /\(\?<[=!]/.test(node.text) ? ["javascript.regular_expressions.lookbehind_assertion"] : [];
  if (!ts.isIdentifier(node)) return [];
  const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  const whole = isMember ? node.parent : node;
  // As in `navigator.wakeLock?.request()`, which allows for its absence.
  if (whole.parent.questionDotToken && whole.parent.expression === whole) return [];
  const declarations = checker.getSymbolAtLocation(node)?.declarations;
  if (declarations) {
    // A member of a mixin is listed under the class that it is read from.
    const type = isMember && checker.getTypeAtLocation(whole.expression).getNonNullableType();
    const own = declarations.flatMap((declaration) => declaredPaths(node.text, declaration));
    const mixed = own.length && type?.symbol ? [type.symbol.name, "Element", "HTMLElement"] : [];
    return own.some(entry) ? own : mixed.map((owner) => `api.${owner}.${node.text}`);
  }
  // With no type to go by, a method is taken for a list's or a string's.
  const isCalled = isMember && ts.isCallExpression(whole.parent);
  return isCalled ? ["Array", "String"].map((owner) => `javascript.builtins.${owner}.${node.text}`) : [];
}

/** For each of these files, what it uses. The type checker tells a list's `at` from any other. */
export function inScripts(files) {
  const program = ts.createProgram(files, {
    allowJs: true,
    target: ts.ScriptTarget.ESNext,
    types: [],
    strict: true,
  });
  const checker = program.getTypeChecker();
  return files.map((file) => {
    const found = [];
    const visit = (node) => {
      found.push(...scriptPaths(node, checker));
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
    return found.filter(entry);
  });
}
