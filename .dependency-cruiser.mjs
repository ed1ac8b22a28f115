// The import graph, type imports and `import()` included. docs/architecture.md says what each folder is for.

/** From the top down. A folder imports only from those after it. */
const FOLDERS = 'export element dom stack subjects shading runtime picture media bake gl input params time core'.split(
  ' ',
);

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycle', {}, { circular: true }),
    rule('known-folder', { path: `^src/(?!(${FOLDERS.join('|')})/)[^/]+/` }, {}),
    ...FOLDERS.map((folder, n) =>
      rule(
        `${folder}-imports-downwards`,
        { path: `^src/${folder}/` },
        { path: `^(elements/|src/(${['(index|kit)\\.ts', ...FOLDERS.slice(0, n)].join('|')})(/|$))` },
      ),
    ),
    { ...rule('no-folder-cycle', { path: '^src/[^/]+/.' }, { circular: true }), scope: 'folder' },
    rule(
      'tags-use-the-public-api',
      { path: '^elements/([^/]+)/' },
      { path: '^(src|elements)/', pathNot: '^(src/(index|kit)\\.ts|elements/$1/)' },
    ),
    rule('lit-only-in-element', { path: '^src/', pathNot: '^src/element/' }, { path: 'node_modules/@?lit' }),
    rule('twgl-only-in-gl', { pathNot: '^src/gl/' }, { path: 'node_modules/twgl' }),
    rule('resolvable', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'types', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
