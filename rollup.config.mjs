import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import esbuild from 'rollup-plugin-esbuild';
import license from 'rollup-plugin-license';

/** `npm run build:quick`: the script-tag bundle alone, not minified. */
const quick = Boolean(process.env.QUICK);
/** `bundle` for a script tag, or `entries` for bundlers, which are added to what is in `dist`. */
const part = quick ? 'bundle' : process.env.PART;

/** Removes comments and spaces that can never separate two tokens. `a - -b` keeps its space. */
const squeezeGlsl = (source) =>
  source
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .split(/(^[ \t]*#.*$)/m)
    .map((part, i) =>
      i % 2
        ? `\n${part.trim()}\n`
        : part
            .replace(/\s+/g, ' ')
            .replace(/ ?([{}()[\],;=*/?:<>&|]) ?/g, '$1')
            .replace(/(?<![+-]) ?([+-]) (?![+-])/g, '$1')
            .trim(),
    )
    .join('');

const glsl = () => ({
  name: 'glsl',
  transform: (source, id) =>
    id.endsWith('.glsl')
      ? { code: `export default ${JSON.stringify(quick ? source : squeezeGlsl(source))};`, map: { mappings: '' } }
      : null,
});

/** A `.wasm` import is the file in base64, so that a decoder is one chunk with nothing more to fetch. */
const embedWasm = () => ({
  name: 'embed-wasm',
  load: (id) =>
    id.endsWith('.wasm') ? { code: `export default '${readFileSync(id, 'base64')}';`, map: { mappings: '' } } : null,
});

/**
 * What libraries ask of Node. lit's browser build throws on a server, so its `node` build serves both, and needs none
 * of its DOM shim since nothing renders there. Draco's loader has a branch whose `require` would stop a user's bundler.
 */
const withoutNode = () => ({
  name: 'without-node',
  resolveId(source) {
    if (source === '@lit/reactive-element') return createRequire(import.meta.url).resolve(source);
    return /^(@lit-labs\/ssr-dom-shim|node:fs|fs|path)$/.test(source) ? `\0absent-${source.replace(/\W/g, '')}` : null;
  },
  load: (id) =>
    id.startsWith('\0absent-') && !id.includes('?')
      ? 'export const HTMLElement = Object, customElements = undefined; export default {};'
      : null,
});

/** A lazy chunk's own imports are asked for beside it, and not a round trip later. Bundlers do that themselves. */
const importTogether = () => ({
  name: 'import-together',
  renderDynamicImport({ chunk, getTargetChunkImports }) {
    const others = (getTargetChunkImports() ?? []).filter(
      (each) => !each.chunk?.isEntry && each.fileName !== chunk.fileName && !chunk.imports?.includes(each.fileName),
    );
    if (!others.length) return null;
    const ahead = others.map(({ resolvedImportPath }) => `import(${resolvedImportPath})`);
    return { left: 'Promise.all([import(', right: `),${ahead}]).then(([code])=>code)` };
  },
});

/** Draco's package names the Apache licence but lacks its text, which TypeScript's package has. */
function notice(library) {
  if (library.license === 'Apache-2.0')
    library.licenseText ??= readFileSync('node_modules/typescript/LICENSE.txt', 'utf8');
  if (library.name.startsWith('exrs')) library.licenseText ??= readFileSync('src/media/data/exrs-license.txt', 'utf8');
  // Its licence is the last section of its README.
  if (library.name === 'fft.js')
    library.licenseText ??= readFileSync('node_modules/fft.js/README.md', 'utf8').split('#### LICENSE')[1].trim();
  return library.text();
}

/** Minifying drops the licence comments of the bundled libraries, so their notices go in a file beside the bundle. */
const notices = () =>
  license({
    thirdParty: {
      includePrivate: true,
      output: { file: 'dist/THIRD-PARTY-NOTICES.txt', template: (all) => all.map(notice).join('\n\n---\n\n') },
    },
  });

/** Arrows in place of functions shorten twgl, in the chunk that every tag loads, but break the decoders' constructors. */
function minify() {
  const [plain, withArrows] = [false, true].map((unsafe_arrows) =>
    terser({
      ecma: 2022,
      module: true,
      compress: { passes: 3, hoist_funs: true, keep_fargs: false, unsafe_arrows },
      format: { comments: false, wrap_func_args: false },
    }),
  );
  return {
    name: 'minify',
    renderChunk: (code, chunk, options) =>
      (chunk.name === 'runtime' ? withArrows : plain).renderChunk(code, chunk, options),
  };
}

const styleSheet = () => ({
  name: 'style-sheet',
  buildStart() {
    this.emitFile({ type: 'asset', fileName: 'style.css', source: readFileSync('src/style.css') });
  },
});

const tags = readdirSync('elements').filter((name) => existsSync(`elements/${name}/index.ts`));

const build = (input, { plugins, manualChunks, chunkFileNames = '[name]-[hash].js' }) => ({
  input,
  // mediabunny's compiled helpers look at the top-level `this`.
  context: 'globalThis',
  // Import cycles inside a library are its own affair.
  onwarn: (warning, warn) =>
    (warning.code === 'CIRCULAR_DEPENDENCY' && /node_modules/.test(warning.ids[0])) || warn(warning),
  preserveEntrySignatures: 'allow-extension',
  // Only a tag's entry does anything by being imported, so a tag pays for no more than it uses.
  treeshake: { moduleSideEffects: (id) => /elements[\\/]([\w-]+[\\/])?index\.ts$|auto\.ts$/.test(id) },
  plugins: [
    glsl(),
    embedWasm(),
    withoutNode(),
    // Otherwise NODE_ENV=development, in the shell of someone who installs from git, would bundle lit's slow build.
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    commonjs({ include: /node_modules/ }),
    esbuild({ target: 'es2022', define: { TAGS: JSON.stringify(tags) } }),
    !quick && minify(),
    plugins,
  ],
  output: {
    dir: 'dist',
    format: 'es',
    sourcemap: true,
    chunkFileNames,
    generatedCode: 'es2015',
    manualChunks,
    onlyExplicitManualChunks: true,
    // Hoisting adds bare imports of chunks without side effects, and esbuild warns its users about each.
    hoistTransitiveImports: false,
  },
});

if (part !== 'entries') rmSync('dist', { recursive: true, force: true });

const entries = Object.fromEntries(tags.map((tag) => [tag, `elements/${tag}/index.ts`]));
const modules = (names) => names.split(' ').map((name) => resolve(`src/${name}.ts`));

/** Modules that go together, with what they import. One chunk compresses better than the several that they would fall into. */
const SHARED = {
  // What every tag needs.
  runtime: modules('element/define picture/pass params/color time/period time/cycles core/with-getters'),
  // What backgrounds, materials and filters add to that, before any stack is planned.
  layer: modules('stack/layer stack/background shading/traits gl/side-limit params/srgb'),
  // What plans a stack, and what that asks about the page.
  stack: modules('stack/plan-stack element/page-facts'),
  // What decodes an image. Text works in slices too, and needs no decoder.
  slices: modules('core/slices'),
  decoders: modules('media/decoders'),
};
const [CROSS_FADE] = modules('picture/cross-fade');

/**
 * The script-tag bundle has no bundler to preload for it. So what the page's content or an SVG needs is a few files that
 * are asked for together, and not a chain of small ones.
 */
const GROUPS = Object.entries({
  'shader-elements': /commonjsHelpers|\/(still-pixels|drawable|page-facts|dom\/surroundings|image\/lengths)\.ts$/,
  svg: /\/(media|dom)\/svg\/|font-(rules|copies)|vector-subject|\/(parse-xml|svgpath)\//,
});
/** A module goes with the first of these that needs it. */
const PAGE_CHUNKS = {
  // A user's shader shows with no second request.
  'shader-elements': [resolve('elements/shader-effect/draw.ts')],
  stack: modules('stack/plan-stack'),
  content: modules('dom/overlay stack/text-subjects'),
  images: modules('stack/image-subjects media/decoders'),
};

/** A module, and all that import it statically, by however many steps. */
function usersOf(id, getModuleInfo) {
  const users = new Set([id]);
  for (const user of users) for (const importer of getModuleInfo(user).importers) users.add(importer);
  return users;
}

const isEager = (id, getModuleInfo) => [...usersOf(id, getModuleInfo)].some((user) => getModuleInfo(user).isEntry);

const firstToNeed = (chunks, users) => Object.keys(chunks).find((name) => chunks[name].some((root) => users.has(root)));

function sharedChunkOf(id, { getModuleInfo }) {
  const users = usersOf(id, getModuleInfo);
  const name = firstToNeed(SHARED, users);
  // What a tag or a period's cross-fade imports by itself must not bring all of a lazy chunk with it.
  const isLazy = name === 'stack' || name === 'decoders';
  const staysApart = isLazy && (isEager(id, getModuleInfo) || users.has(CROSS_FADE));
  return staysApart ? undefined : name;
}

function groupOf(id, { getModuleInfo }) {
  if (isEager(id, getModuleInfo)) return 'shader-elements';
  const group = GROUPS.find(([, pattern]) => pattern.test(id.replaceAll('\\', '/')))?.[0];
  return group ?? firstToNeed(PAGE_CHUNKS, usersOf(id, getModuleInfo));
}

// The script-tag bundle is one file. The entries for bundlers share chunks instead, with short names to import.
export default [
  part !== 'entries' &&
    build(
      { 'shader-elements': 'elements/index.ts' },
      { plugins: [importTogether(), styleSheet(), !quick && notices()], manualChunks: groupOf },
    ),
  part !== 'bundle' &&
    build(
      { index: 'elements/index.ts', kit: 'src/kit.ts', auto: 'src/auto.ts', ...entries },
      { manualChunks: sharedChunkOf, chunkFileNames: '[hash:7].js' },
    ),
].filter(Boolean);
