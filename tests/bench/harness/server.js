// Bundles the page and the contenders in memory, and serves them beside the built library.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { installPackages } from '../../runner/install.js';
import { projectRoot, serveFolder } from '../../runner/static-server.js';
import { logo, modelFile, photo, traceMap } from './assets.js';

const bench = join(projectRoot, 'tests/bench');
const peers = join(bench, 'peers/node_modules');
const BUNDLE = '/dist/shader-elements.js';

const builtLibrary = {
  name: 'built-library',
  setup: (bundler) => bundler.onResolve({ filter: /^shader-elements$/ }, () => ({ path: BUNDLE, external: true })),
};

/** `contenders` are names of files in contenders/, each perhaps with `:variant`. */
export async function serveBench(contenders) {
  installPackages(join(bench, 'peers'));
  const modules = new Set(contenders.map((contender) => `contenders/${contender.split(':')[0]}.js`));
  const { outputFiles } = await build({
    absWorkingDir: bench,
    entryPoints: ['page/main.js', ...modules],
    nodePaths: [peers],
    // The project has a React of its own, and hooks fail with two in one page.
    alias: { react: join(peers, 'react'), 'react-dom': join(peers, 'react-dom') },
    plugins: [builtLibrary],
    loader: { '.glsl': 'text' },
    bundle: true,
    minify: true,
    format: 'esm',
    outdir: '/',
    write: false,
  });
  return serveFolder(projectRoot, {
    ...Object.fromEntries(outputFiles.map((file) => [file.path, file.contents])),
    '/': readFileSync(join(bench, 'page/index.html')),
    '/model.glb': await modelFile(),
    '/logo.png': logo(),
    '/photo.png': photo(),
    '/trace.png': traceMap(),
  });
}
