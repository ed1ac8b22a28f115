// Declarations that teach React, Vue and Svelte templates the tags and the values that each attribute can read.
import { MOTIONS, tooltip, unionOf } from './rows.js';

/** Each uniform of this tag's shader is an attribute too, so no name is wrong on it. */
export const OPEN_TAG = 'shader-effect';

/** Objects reach a tag only as properties, since an attribute is a string. */
function plainType({ kind, suffixes, choices, bare, image }, property) {
  if (suffixes) return `Numeric<${unionOf(['', ...suffixes])}>${bare ? ' | Flag' : ''}`;
  if (kind === 'choice') return `${unionOf(choices)} | CssVariable`;
  if (kind === 'flag') return 'Flag';
  if (kind === 'vector' || kind === 'list') return 'readonly number[] | string';
  if (kind === 'audio' && property) return 'AudioInput';
  return property && image ? 'ImageSource' : 'string';
}

const inputType = (row, property) => plainType(row, property) + (row.motion ? ' | Motion' : '');

/** Whether leaving the attribute out says `false`, whatever the preset. */
export const isOffByDefault = (row, { presetKeys }) => !row.default && !presetKeys.includes(row.name);

function propsInterface({ tag, className, params }) {
  const members = params.flatMap((row) =>
    [...new Set([row.name, row.attribute])].map(
      (key) =>
        `  /** ${tooltip(row).replaceAll('\n', '\n   * ')} */\n  '${key}'?: ${inputType(row, key === row.name)} | null | undefined;`,
    ),
  );
  if (tag === OPEN_TAG) members.push('  [uniform: string]: unknown;');
  return `export interface ${className}Props {\n${members.join('\n')}\n}\n`;
}

const props = (catalog) => `import type { AudioInput, ImageSource } from './elements/index.js';

type CssVariable = \`var(--\${string})\`;
type Numeric<Suffix extends string> = number | \`\${number}\${Suffix}\` | CssVariable;
type Motion = \`\${${unionOf(['pointer', ...MOTIONS])}}(\${string})\`;
type Flag = boolean | '' | 'true' | 'false' | CssVariable;

/** The framework's own HTML attributes, less the names that the tag gives another meaning. */
export type Merge<Html, Props> = Props & Omit<Html, string extends keyof Props ? never : keyof Props>;

${catalog.map(propsInterface).join('\n')}`;

const IMPORTS = `import type * as Elements from './elements/index.js';
import type * as Props from './props.js';
export type * from './props.js';`;

const tagList = (catalog, indent) =>
  catalog
    .flatMap(({ tag, className, summary }) => [
      `/** ${summary} */`,
      `'${tag}': Tag<Elements.${className}, Props.${className}Props>;`,
    ])
    .map((line) => ' '.repeat(indent) + line)
    .join('\n');

const listenerName = (event) => `on${event === 'timeupdate' ? 'TimeUpdate' : event[0].toUpperCase() + event.slice(1)}`;

function reactComponent({ className, summary, events }) {
  const listeners = events.map(
    ({ name, type, description }) =>
      `  /** ${description} */\n  ${listenerName(name)}?: ((event: ${type}) => void) | undefined;`,
  );
  return `interface ${className}Listeners {
${listeners.join('\n')}
}
/** ${summary} */
export const ${className}: (props: Component<Elements.${className}, Props.${className}Props, ${className}Listeners>) => ReactElement;
export type ${className} = Elements.${className};
`;
}

function reactTag(entry) {
  const { tag, className, summary, params } = entry;
  const mayBeOn = params.filter((row) => (row.kind === 'flag' || row.bare) && !isOffByDefault(row, entry));
  const names = unionOf([...new Set(mayBeOn.flatMap(({ name, attribute }) => [name, attribute]))]) || 'never';
  return `      /** ${summary} */\n      '${tag}': Tag<Elements.${className}, Props.${className}Props, ${names}>;`;
}

const react = (catalog) => `import type { DetailedHTMLProps, HTMLAttributes, ReactElement } from 'react';
${IMPORTS}

/** React listens for these only on built-in media elements. */
type Unheard = 'onLoad' | 'onError' | 'onPlay' | 'onPause' | 'onEnded' | 'onTimeUpdate' | 'onProgress';
type Html<E> = Omit<DetailedHTMLProps<HTMLAttributes<E>, E>, Unheard>;

type Component<E, P, Listeners> = Props.Merge<Html<E> & Listeners, P>;

${catalog.map(reactComponent).join('\n')}
/** A server writes no object, listener or \`false\`, and React adds none when it hydrates. The components do. */
type Written<P, MayBeOn> = { [Key in keyof P]: Exclude<P[Key], object | (Key extends MayBeOn ? false : never)> };
type NoListeners = { [Name in Unheard as Name | Lowercase<Name>]?: never };
type Tag<E, P, MayBeOn> = Props.Merge<Html<E> & NoListeners, Written<P, MayBeOn>>;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${catalog.map(reactTag).join('\n')}
    }
  }
}
`;

const vue = (catalog) => `import type { HTMLAttributes, PublicProps } from 'vue';
${IMPORTS}

type Html = Omit<HTMLAttributes, 'onError'> & PublicProps & { onError?: (event: ErrorEvent) => void };
type Tag<E, P> = new () => E & { $props: Props.Merge<Html, P> };

declare module 'vue' {
  interface GlobalComponents {
${tagList(catalog, 4)}
  }
}
`;

const svelte = (catalog) => `import type { HTMLAttributes } from 'svelte/elements';
${IMPORTS}

type Html<E extends HTMLElement> = Omit<HTMLAttributes<E>, 'onerror'> & { onerror?: (event: ErrorEvent) => void };
type Tag<E extends HTMLElement, P> = Props.Merge<Html<E>, P>;

declare module 'svelte/elements' {
  export interface SvelteHTMLElements {
${tagList(catalog, 4)}
  }
}
`;

/** The text of each file in `dist/types`, by name. */
export const frameworkTypes = (catalog) =>
  Object.entries({ props, react, vue, svelte }).map(([name, write]) => [`${name}.d.ts`, write(catalog)]);
