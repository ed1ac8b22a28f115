// The second half of `npm run build`: writes everything in dist that is not a bundle.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readCatalog } from './catalog.js';
import { declarations } from './declarations.js';
import { manifest, vsCodeData, webTypes } from './editor-data.js';
import { frameworkTypes } from './framework-types.js';
import { compactReference, llmsIndex } from './llms.js';
import { createProgram, inProject } from './program.js';
import { reactComponents } from './react-components.js';

function write(path, content) {
  const file = inProject(`dist/${path}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
}

const program = createProgram();
const catalog = await readCatalog(program);

/** Adds the names of the rows that any of the tag's presets set. */
async function withPresetKeys(entry) {
  const { definition } = (await import(pathToFileURL(inProject(`dist/${entry.tag}.js`))))[entry.className];
  return { ...entry, presetKeys: Object.values(definition?.presets ?? {}).flatMap(Object.keys) };
}
const forFrameworks = await Promise.all(catalog.map(withPresetKeys));

for (const [path, text] of [...declarations(program, catalog), ...frameworkTypes(forFrameworks)])
  write(`types/${path}`, text);
for (const [path, text] of reactComponents(forFrameworks)) write(path, text);
write('types-only.js', '// The entries for Vue and Svelte hold only types.\nexport {};\n');
write('llms.txt', llmsIndex());
write('llms-full.txt', compactReference(catalog));
write('custom-elements.json', manifest(catalog));
write('html.custom-data.json', vsCodeData(catalog));
write('web-types.json', webTypes(catalog, JSON.parse(readFileSync(inProject('package.json'), 'utf8'))));
