// What a test's imports lead to: the built bundle for the package's name, and source files for relative paths.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { buildSync } from 'esbuild';
import { projectRoot, sendFile } from './static-server.js';

/** Packages with no ES build, which the dev server cannot serve as they are. */
const COMMON_JS = ['crc-32', 'gifenc', 'svgpath', '@rgrove/parse-xml'];

function toModule(name) {
  const names = Object.keys(createRequire(import.meta.url)(name)).filter((key) => key !== 'default');
  const contents = `const all = require('${name}'); export default all; export const { ${names} } = all;`;
  const options = { stdin: { contents, resolveDir: projectRoot }, bundle: true, format: 'esm', write: false };
  return buildSync(options).outputFiles[0].text;
}

export const modulesPlugin = () => ({
  name: 'project-modules',
  resolveImport({ source, context }) {
    const entry = /^shader-elements(?:\/([\w-]+))?$/.exec(source);
    if (entry) return `/dist/${entry[1] ?? 'shader-elements'}.js`;
    if (COMMON_JS.includes(source)) return `/common-js/${source}.js`;
    if (source.endsWith('.wasm')) return `/base64/${source}.js`;
    const typescript = source.replace(/\.js$/, '.ts');
    if (source.startsWith('.') && existsSync(join(projectRoot, posix.dirname(context.path), typescript)))
      return typescript;
  },
  serve({ path }) {
    const name = COMMON_JS.find((each) => path === `/common-js/${each}.js`);
    if (name) return toModule(name);
    const [, wasm] = /^\/base64\/(.*\.wasm)\.js$/.exec(posix.normalize(path)) ?? [];
    if (wasm) return `export default '${readFileSync(join(projectRoot, 'node_modules', wasm), 'base64')}';`;
    if (!path.endsWith('.glsl')) return;
    const source = readFileSync(join(projectRoot, posix.normalize(path)), 'utf8');
    return { body: `export default ${JSON.stringify(source)};`, type: 'js' };
  },
});

/** Serves `dist` byte for byte: the dev server would rewrite its imports. */
export function serveDist(context, next) {
  if (!context.path.startsWith('/dist/')) return next();
  Object.assign(context, { respond: false, status: 200 });
  return sendFile(context.req, context.res, projectRoot);
}
