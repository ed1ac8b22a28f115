import { effect, register, type EffectNode, type Picture, type Scope } from '../../src/index.js';
import { Chunk, reserveUniformNames } from '../../src/kit.js';
import { params } from './params.js';
import { presets } from './presets.js';
import { sizeAfter, slidesOf, wrap } from './slides.js';
import { Stage } from './stage.js';

export { transition, type TransitionOptions } from './transition.js';

const planChunk = new Chunk(() => import('./plan.js'));

/** Plans again when a slide loads or changes. */
function watchSlides(element: HTMLElement, { invalidate }: Scope, signal: AbortSignal): void {
  const observer = new MutationObserver((records) => records.some(({ target }) => target !== element) && invalidate());
  const attributeFilter = ['src', 'srcset', 'class', 'style', 'hidden', 'width', 'height', 'controls'];
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter });
  signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['load', 'loadedmetadata', 'loadeddata'])
    element.addEventListener(type, ({ target }) => (target as Element).matches('img,video') && invalidate(), {
      capture: true,
      signal,
    });
}

/** The slide shows as it is until it is drawn, so the code that draws can come later. */
function plan(node: EffectNode<typeof params>, scope: Scope): Picture | undefined {
  const { element } = node;
  const stage = Stage.of(element);
  scope.own(['slides', element], (signal) => watchSlides(element, scope, signal));
  sizeAfter(slidesOf(element)[0], scope);
  stage.layered = node.layers.length > 0 || scope.element !== element;
  stage.update();
  const code = planChunk.use(scope);
  return code ? code.plan(node, scope) : reserveUniformNames(node);
}

const Base = effect({ params, presets, plan, takesUniforms: true, size: [320, 180] });

/** Shows one of its children, a picture or any HTML, and moves between them with a shader: a preset, or any file in the gl-transitions format. */
export class ImageTransition extends Base {
  readonly #stage = new Stage(this);

  /** Goes to the next child, and from the last to the first. */
  next(): void {
    this.#step(1);
  }

  /** Goes to the child before, by playing the transition backwards. */
  previous(): void {
    this.#step(-1);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stage.update();
  }

  #step(direction: number): void {
    this.index = wrap(this.index + direction, slidesOf(this).length);
    this.#stage.request!.direction = direction;
  }

  static {
    // `index` reads as the child that shows, which a slideshow moves on from the one that was set.
    Object.defineProperty(this.prototype, 'index', {
      configurable: true,
      get(this: ImageTransition) {
        const index = Reflect.get(Base.prototype, 'index', this) as number;
        const { length } = slidesOf(this);
        return length ? wrap(index + this.#stage.turned, length) : index;
      },
      set(this: ImageTransition, input: unknown) {
        const before = this.index;
        Reflect.set(Base.prototype, 'index', input, this);
        this.#stage.turned = 0;
        this.#stage.request = { at: performance.now(), direction: Math.sign(this.index - before) };
        this.#stage.update();
        this.requestUpdate();
      },
    });
  }
}
register('image-transition', ImageTransition);

declare global {
  interface HTMLElementTagNameMap {
    'image-transition': ImageTransition;
  }
}
