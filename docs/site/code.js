// Highlighted code, and examples that run beside their markup.
import { createHash } from 'node:crypto';
import Prism from 'prismjs';
import loadLanguages from 'prismjs/components/index.js';
import { markup, raw } from './html.js';
import { icon } from './icons.js';
import { withMediaAt } from './media-paths.js';
import { withScopedStyles } from './scoped-styles.js';

loadLanguages(['glsl', 'typescript', 'tsx', 'json', 'bash']);
const ALIASES = { vue: 'html', svelte: 'html', jsonc: 'json' };

// Prism would read a shader in a <script> as JavaScript.
Prism.languages.insertBefore('markup', 'script', {
  shader: {
    pattern: /(<script type="x-shader[^>]*>)[^]*?(?=<\/script>)/,
    lookbehind: true,
    greedy: true,
    inside: Prism.languages.glsl,
  },
});

/** site.js gives the link its address where the playground can hold the example. */
const playgroundButton = markup`<a class="icon-button" data-playground title="Open in the playground">${icon('sliders-horizontal')}</a>`;

/** A `live` block is the source of something that runs, on a `dark` backdrop or on the page's own. */
export function codeBlock(source, language = 'html', { live, dark } = {}) {
  const text = source.trimEnd();
  const grammar = Prism.languages[ALIASES[language] ?? language];
  return markup`<div class="code" ${dark && 'data-dark'}>
    <pre tabindex="0"><code>${grammar ? raw(Prism.highlight(text, grammar, language)) : text}</code></pre>
    <div class="code-actions">${live && playgroundButton}<button class="icon-button" data-copy aria-label="Copy" title="Copy">${icon('copy')}${icon('check')}</button></div>
  </div>`;
}

/** Source that runs as it would in a blank page. `root` leads from this page to the top of the site. */
export function running(source, root = '') {
  const id = createHash('sha1').update(source).digest('hex').slice(0, 8);
  const scoped = withScopedStyles(withMediaAt(source, root), `[data-example="${id}"]`);
  return markup`<div class="blank-page" data-example="${id}">${raw(scoped)}</div>`;
}

/** Markup with no text and no HTML but the tags reads best in the middle of its stage. */
const isTagsAlone = (source) => !source.replace(/<script[^]*?<\/script>|<\/?(\w+-|img)[^>]*>/g, '').trim();

export const example = (source, { root, dark }) => markup`<div class="example">
  <div class="example-stage${dark && ' dark'}${isTagsAlone(source) && ' centered'}">${running(source, root)}</div>
  ${codeBlock(source, 'html', { live: true, dark })}
</div>`;

/** The address of the playground with one tag in it, from the top of the site. */
export const playgroundLink = (tag, preset) => `playground.html#v3;${tag}${preset ? `?preset=${preset}` : ''}`;
