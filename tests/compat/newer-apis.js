// Finds the web and language APIs that some code uses and some browsers lack, by MDN's compatibility data.
// It asks the type checker what each name is, so it also knows members, such as a canvas context's `letterSpacing`.
import { createRequire } from 'node:module';
import ts from 'typescript';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const isOlder = (version, than) => version.localeCompare(than, 'en', { numeric: true }) < 0;

function lacks(support, version) {
  const usable = [support ?? []].flat().filter((each) => !each.flags && !each.prefix && !each.alternative_name);
  return !usable.some(({ version_added: added, version_removed: removed }) => {
    if (!added || added === 'preview' || isOlder(version, added.replace('≤', ''))) return false;
    return !removed || removed === 'preview' || isOlder(version, removed);
  });
}

/** The name that MDN has for one of TypeScript's interfaces. */
const mdnName = (name) =>
  name.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/g, '').replace(/^(Ui|I|Flo)\w+\dArray$/, 'TypedArray');

const featureNamed = (name) => data.api[name] ?? data.javascript.builtins[name] ?? data.javascript.builtins.Intl[name];

/** MDN files a mixin's members under the interfaces that include it. This gives those, by the mixin's name. */
function includersOf(program) {
  const includers = new Map();
  for (const file of program.getSourceFiles().filter((each) => program.isSourceFileDefaultLibrary(each))) {
    for (const declaration of file.statements.filter(ts.isInterfaceDeclaration)) {
      for (const base of declaration.heritageClauses?.[0].types ?? []) {
        const name = base.expression.getText(file);
        includers.set(name, [...(includers.get(name) ?? []), declaration.name.text]);
      }
    }
  }
  return includers;
}

/** MDN's entries, as `[name, entry]`, that a declaration in TypeScript's own libraries may stand for. */
function entriesFor(declaration, name, includers) {
  const holder = ts.isTypeLiteralNode(declaration.parent) ? declaration.parent.parent : declaration.parent;
  const parent = ts.isModuleBlock(holder) ? holder.parent : holder;
  if (!parent.name) return [[name, featureNamed(name) ?? data.api.Window[name]]];
  const own = mdnName(parent.name.text);
  const owners = featureNamed(own) ? [own] : (includers.get(own) ?? []);
  return owners.map((owner) => [
    `${owner}.${name}`,
    featureNamed(owner)?.[name] ?? featureNamed(owner)?.[`${name}_static`],
  ]);
}

/** What a name stands for. In `const { a } = b` that is the member of `b`. */
function symbolAt(node, checker) {
  const { parent } = node;
  const destructures = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  return destructures
    ? checker.getTypeAtLocation(parent.parent).getProperty(node.text)
    : checker.getSymbolAtLocation(node);
}

/** Each use of an API that one of `browsers`, given as MDN's names and versions, lacks: `{ api, missingIn, place }`. */
export function newerApis(program, browsers) {
  const checker = program.getTypeChecker();
  const includers = includersOf(program);
  const found = [];

  function check(node, file) {
    const declarations = symbolAt(node, checker)?.declarations ?? [];
    const entries = declarations
      .filter((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()))
      .flatMap((declaration) => entriesFor(declaration, node.text, includers))
      .filter(([, entry]) => entry?.__compat);
    if (!entries.length) return;
    const missingIn = Object.keys(browsers).filter((browser) =>
      entries.every(([, entry]) => lacks(entry.__compat.support[browser], browsers[browser])),
    );
    const line = file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;
    if (missingIn.length) found.push({ api: entries[0][0], missingIn, place: `${file.fileName}:${line}` });
  }

  function visit(node, file) {
    if (ts.isTypeNode(node) || ts.isInterfaceDeclaration(node)) return;
    if (ts.isIdentifier(node)) check(node, file);
    ts.forEachChild(node, (child) => visit(child, file));
  }

  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file, file);
  return found;
}
