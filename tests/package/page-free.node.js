// Planning and drawing take plain data. Compiled with no types for the DOM, they can pass an element on but not read it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import ts from 'typescript';
import { inProject } from '../../docs/catalog/program.js';

const FOLDERS = /\/src\/(stack|shading|picture)\//;
/** The members of the public API that are elements have these types. Here they have nothing that code could use. */
const OPAQUE = [
  'HTMLElement',
  'Document',
  'HTMLImageElement',
  'HTMLCanvasElement',
  'HTMLVideoElement',
  'HTMLMediaElement',
]
  .map((name) => `interface ${name} { readonly is${name}: true }`)
  .join('\n');

/** The compiler's complaints about those folders, with `extra` as one more file of them. */
function complaints(extra) {
  const { config } = ts.readConfigFile(inProject('tsconfig.json'), ts.sys.readFile);
  config.compilerOptions.lib = ['ES2023', 'WebWorker', 'WebWorker.Iterable'];
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, inProject(''));
  const added = { [inProject('opaque.d.ts')]: OPAQUE, [inProject('src/stack/extra.ts')]: extra };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => added[name] ?? ts.sys.readFile(name);
  const roots = fileNames.filter((name) => FOLDERS.test(name) || name.endsWith('.d.ts'));
  const program = ts.createProgram([...roots, ...Object.keys(added)], options, host);
  return program
    .getSourceFiles()
    .filter(({ fileName }) => FOLDERS.test(fileName))
    .flatMap((file) => program.getSemanticDiagnostics(file))
    .map(
      ({ file, messageText }) =>
        `${file.fileName.split('/src/')[1]}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    );
}

test('stack, shading and picture never read the page', () => {
  const reading =
    "import type { Scope } from '../core/scope.js'; export const id = (scope: Scope) => scope.element.id;";
  assert.deepEqual(complaints(reading), ["stack/extra.ts: Property 'id' does not exist on type 'HTMLElement'."]);
});
