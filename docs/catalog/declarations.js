// The library's own declarations, cut down to those that the public API reaches.
import { posix } from 'node:path';
import ts from 'typescript';
import { inProject } from './program.js';
import { tooltip } from './rows.js';

const TYPES = 'dist/types/';

function emit(program) {
  const files = new Map();
  const { diagnostics } = program.emit(undefined, (path, text) => files.set(path.split(TYPES).at(-1), text));
  if (!diagnostics.length) return files;
  const host = { getCanonicalFileName: String, getCurrentDirectory: () => inProject(''), getNewLine: () => '\n' };
  throw new Error(ts.formatDiagnostics(diagnostics, host));
}

/** TypeScript writes a table's type out again in the tag's declaration, without the comments on its rows. */
const withRowComments = (text, { params }) =>
  text.replace(/^( +)(\w+): import\(/gm, (line, indent, name) => {
    const row = params.find((param) => param.name === name);
    return row ? `${indent}/** ${tooltip(row).replace(/\n+/g, ' ')} */\n${line}` : line;
  });

/** The text of each file in `dist/types`, by name. Throws if a bundled library's types leak out. */
export function declarations(program, catalog) {
  const emitted = emit(program);
  const reached = new Set(['elements/index.d.ts', 'src/kit.d.ts', 'src/auto.d.ts']);
  for (const path of reached) {
    for (const { fileName } of ts.preProcessFile(emitted.get(path)).importedFiles) {
      if (!fileName.startsWith('.')) throw new Error(`The public types reach "${fileName}" through ${path}.`);
      reached.add(posix.join(path, '..', fileName).replace(/\.js$/, '.d.ts'));
    }
  }
  return [...reached].map((path) => {
    const entry = catalog.find(({ tag }) => path === `elements/${tag}/index.d.ts`);
    const text = emitted.get(path).replace(/ @group .*(?= \*\/)/g, '');
    return [path, entry ? withRowComments(text, entry) : text];
  });
}
