// The site's own scripts and styles.
import { build } from 'esbuild';
import { inProject } from '../catalog/program.js';

const ENTRIES = [
  ['site', 'site/client/main.ts'],
  ['site', 'site/styles/main.css'],
  ['landing', 'site/styles/landing.css'],
  ['gallery', 'site/client/gallery.ts'],
  ['gallery', 'site/styles/gallery.css'],
  ['device', 'device/main.ts'],
  ['device', 'device/device.css'],
  ['playground', 'playground/main.ts'],
  ['playground', 'playground/playground.css'],
  ['studio', 'studio/main.ts'],
  ['studio', 'studio/studio.css'],
];

/** `import catalog from 'catalog'` gives the catalog. The library is not bundled, so that a page has one copy of it. */
const imports = (catalog) => ({
  name: 'imports',
  setup({ onResolve, onLoad }) {
    const library = { path: '../dist/shader-elements.js', external: true };
    onResolve({ filter: /^shader-elements$|\/src\/index\.js$/ }, () => library);
    // The playground takes tags' preset sources, from modules whose other exports need the kit. Those are left out.
    onResolve({ filter: /\/src\/kit\.js$/ }, () => ({ path: '../dist/kit.js', external: true, sideEffects: false }));
    onResolve({ filter: /^catalog$/ }, ({ path }) => ({ path, namespace: 'catalog' }));
    const contents = `export default JSON.parse(${JSON.stringify(JSON.stringify(catalog))})`;
    onLoad({ filter: /./, namespace: 'catalog' }, () => ({ contents }));
  },
});

export const bundle = (output, catalog) =>
  build({
    entryPoints: ENTRIES.map(([out, path]) => ({ out, in: inProject(`docs/${path}`) })),
    outdir: `${output}/site`,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    assetNames: '[name]',
    loader: { '.woff2': 'file', '.svg': 'text', '.glsl': 'text' },
    plugins: [imports(catalog)],
  });
