// `shader-elements/react`: a component for each tag, each in a file of its own so that a bundler drops the unused.
import { readFileSync } from 'node:fs';
import { isOffByDefault, OPEN_TAG } from './framework-types.js';

const runtime = readFileSync(new URL('react-component.js', import.meta.url), 'utf8');

function componentFile(entry) {
  const { tag, className, params, events } = entry;
  const description = {
    name: className,
    attributes: Object.fromEntries(
      params.flatMap(({ name, attribute }) => [name, attribute].map((key) => [key, attribute])),
    ),
    offByDefault: params.filter((row) => isOffByDefault(row, entry)).map(({ name }) => name),
    events: events.map(({ name }) => name),
    open: tag === OPEN_TAG,
  };
  return `'use client';
import { ${className} as Tag } from '../${tag}.js';
import { component } from './component.js';

export const ${className} = component('${tag}', ${JSON.stringify(description)}, Tag.definition);
`;
}

/** The text of each file, by its path in `dist`. */
export const reactComponents = (catalog) => [
  ['react.js', catalog.map(({ tag, className }) => `export { ${className} } from './react/${tag}.js';\n`).join('')],
  ['react/component.js', runtime],
  ...catalog.map((entry) => [`react/${entry.tag}.js`, componentFile(entry)]),
];
