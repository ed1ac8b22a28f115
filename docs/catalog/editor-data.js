// The catalog in the formats that editors and documentation tools read.
import { motionsOf, tooltip } from './rows.js';

const defaultOf = (row) => (row.default === null ? undefined : JSON.stringify(row.default));

function declaration({ tag, className, summary, params, members, events }) {
  const facts = (row) => ({ description: row.description, type: { text: row.type }, default: defaultOf(row) });
  return {
    kind: 'class',
    customElement: true,
    name: className,
    tagName: tag,
    description: summary,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: params.map((row) => ({
      name: row.attribute,
      fieldName: row.name,
      ...facts(row),
      ...(row.motion && { type: { text: `${row.type} | Motion` } }),
    })),
    members: [
      ...params.map((row) => ({ kind: 'field', name: row.name, attribute: row.attribute, ...facts(row) })),
      ...members.map(({ name, description, type, parameters }) =>
        parameters
          ? {
              kind: 'method',
              name,
              description,
              return: { type: { text: type } },
              parameters: parameters.map((parameter) => ({ ...parameter, type: { text: parameter.type } })),
            }
          : { kind: 'field', name, description, type: { text: type } },
      ),
    ],
    events: events.map(({ name, description, type }) => ({ name, description, type: { text: type } })),
  };
}

/** The Custom Elements Manifest. */
export const manifest = (catalog) => ({
  schemaVersion: '2.1.0',
  modules: catalog.map((entry) => {
    const path = `dist/${entry.tag}.js`;
    const reference = { name: entry.className, module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [declaration(entry)],
      exports: [
        { kind: 'js', name: entry.className, declaration: reference },
        { kind: 'custom-element-definition', name: entry.tag, declaration: reference },
      ],
    };
  }),
});

/** For VS Code's `html.customData` setting. The value set `v` means that an attribute needs no value. */
export const vsCodeData = (catalog) => ({
  version: 1.1,
  tags: catalog.map(({ tag, summary, params }) => ({
    name: tag,
    description: { kind: 'markdown', value: summary },
    attributes: params.map((row) => ({
      name: row.attribute,
      description: { kind: 'markdown', value: tooltip(row) },
      values: (row.choices ?? motionsOf(row))?.map((name) => ({ name })),
      valueSet: row.kind === 'flag' ? 'v' : undefined,
    })),
  })),
});

/** For JetBrains IDEs, which find it through package.json. */
export const webTypes = (catalog, { name, version }) => ({
  name,
  version,
  'description-markup': 'markdown',
  'js-types-syntax': 'typescript',
  contributions: {
    html: {
      elements: catalog.map(({ tag, summary, params, events }) => ({
        name: tag,
        description: summary,
        attributes: params.map((row) => ({
          name: row.attribute,
          description: tooltip(row),
          value: {
            type: row.choices ? row.choices.map((word) => `'${word}'`) : row.kind === 'flag' ? 'boolean' : 'string',
          },
        })),
        js: {
          properties: params.map(({ name, description, type }) => ({ name, description, type })),
          events: events.map(({ name, description }) => ({ name, description })),
        },
      })),
    },
  },
});
