// The TypeScript program of the library, and what its doc comments say.
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function createProgram() {
  const { config } = ts.readConfigFile(inProject('tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, inProject(''));
  // `npm run lint` checks the types, which takes several times as long as declaring them.
  return ts.createProgram(fileNames, { ...options, noCheck: true });
}

/** Members that a subclass calls, and a page does not. */
const LIFECYCLE = /^(requestUpdate|\w+Callback)$/;

/** The comments on the class that `elements/TAG/index.ts` exports as `className`, on its rows and on its members. */
export function readComments(program, tag, className) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(inProject(`elements/${tag}/index.ts`)));
  const exported = checker.tryGetMemberInModuleExports(className, module);
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const type = checker.getTypeOfSymbol(symbol);
  const fileOf = (member) => member.declarations[0].getSourceFile().fileName;
  const describe = (member) => ts.displayPartsToString(member.getDocumentationComment(checker)).replace(/\s+/g, ' ');
  const print = (member) => checker.typeToString(checker.getNonNullableType(checker.getTypeOfSymbol(member)));

  const rows = checker.getTypeOfSymbol(type.getProperty('params')).getProperties();
  const members = type
    .getConstructSignatures()[0]
    .getReturnType()
    .getProperties()
    .filter((member) => member.declarations && !fileOf(member).includes('node_modules') && describe(member))
    .filter(({ name }) => !LIFECYCLE.test(name) && !name.includes('#') && !rows.some((row) => row.name === name));

  return {
    summary: describe(symbol),
    rows: Object.fromEntries(
      rows.map((row) => {
        const tags = row.getJsDocTags(checker).map(({ name, text }) => [name, ts.displayPartsToString(text).trim()]);
        return [row.name, { ...Object.fromEntries(tags), description: describe(row) }];
      }),
    ),
    members: members.map((member) => {
      const [signature] = checker.getTypeOfSymbol(member).getCallSignatures();
      return {
        name: member.name,
        description: describe(member),
        type: signature ? checker.typeToString(signature.getReturnType()) : print(member),
        parameters: signature?.getParameters().map((parameter) => ({
          name: parameter.name,
          type: print(parameter),
          optional: checker.isOptionalParameter(parameter.valueDeclaration),
        })),
      };
    }),
  };
}
