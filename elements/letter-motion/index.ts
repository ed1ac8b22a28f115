import { effect, layer, register, type Definition } from '../../src/index.js';
import { Chunk, Gone } from '../../src/kit.js';
import { params as own } from './params.js';
import { presets } from './presets.js';
import { lastShown, reveal, totalOf } from './reveal.js';

const surface = layer({
  params: own,
  presets,
  glsl: '',
  size: [1, 1],
  standIn: (preset) => ({ text: 'Say hello', loop: preset !== 'ripple' }),
});

/** A streamed answer starts as an empty tag, so only one that has been given a size shows the example. */
const planStack: typeof surface.planStack = (root, scope, usePage) => {
  const { element, isSet, source } = root;
  const isSized = isSet('width') || isSet('height') || !!(element.style.width && element.style.height);
  const waits = source === 'stand-in' && !!root.definition.moveText && !root.holder && !isSized;
  return surface.planStack!(waits ? { ...root, source: 'none' } : root, scope, usePage);
};

const params = {
  ...own,
  /** Text in place of content, in the element's CSS font and colour. @group Subject */
  text: surface.params.text,
};

/** Words move even if they have a box round them. A picture that is alone in the tag moves as a whole. */
const defaultSubject = (content: HTMLElement): 'text' | undefined =>
  !content.textContent.trim() && content.querySelector('img,svg,video,canvas') ? undefined : 'text';

const chunk = new Chunk(() => import('./plan.js'));
const moveText: Definition<typeof own>['moveText'] = (node, scope, text) =>
  chunk.use(scope)?.moveText(node, scope, text);
const redraw: Definition<typeof own>['redraw'] = (node, scope) => chunk.use(scope)?.redraw(node, scope);

const definition = { ...surface, params, kind: 'filter', planStack, defaultSubject, chunk, moveText, redraw, reveal };

/** Plays real text in and out by letter, word or line, and leaves the page's own text as it is. */
export class LetterMotion extends effect(definition as unknown as Definition<typeof params, keyof typeof presets>) {
  constructor() {
    super();
    new Gone(this, {
      seconds: () => totalOf(this, this),
      shown: () => (this.progress === null ? lastShown.get(this) : undefined) ?? 1,
    });
  }

  /** It also waits until `gone` has played. */
  override async whenRendered(): Promise<void> {
    await super.whenRendered();
    if (await Gone.of(this)!.whenEnded()) await super.whenRendered();
  }
}
register('letter-motion', LetterMotion);

declare global {
  interface HTMLElementTagNameMap {
    'letter-motion': LetterMotion;
  }
}
