import type { Layer } from '../../playground/design.js';
import { writeLink } from '../../playground/link.js';
import { onSite } from './site-root.js';

type TagClass = (CustomElementConstructor & { definition?: object; observedAttributes: string[] }) | undefined;

/** On an inner tag these give it a picture of its own, which is more than a layer. */
const OWN_PICTURE = '[src], [text], [path], [shape]';

/** A tag as a layer, unless it is no effect, has an attribute that is not its own, or names another element. */
function layerOf({ localName: tag, attributes }: Element): Layer | undefined {
  const tagClass = customElements.get(tag) as TagClass;
  const all = [...attributes].filter(({ name }) => name !== 'style');
  const fits = ({ name, value }: Attr) => tagClass!.observedAttributes.includes(name) && !value.includes('var(');
  if (!tagClass?.definition || !all.every(fits)) return;
  return { tag, values: Object.fromEntries(all.map(({ name, value }) => [name, value])) };
}

/** The playground's layers for some markup, if it is one stack with nothing else in it. */
function layersOf(source: string): Layer[] | undefined {
  const { body } = new DOMParser().parseFromString(`<body>${source}`, 'text/html');
  const [outermost, ...inner] = body.querySelectorAll('*');
  if (!outermost || body.textContent.trim()) return;
  if (inner.some((element) => element.parentElement !== outermost || element.matches(OWN_PICTURE))) return;
  const layers = [outermost, ...inner].map(layerOf);
  return layers.every((layer) => !!layer) ? layers : undefined;
}

/** Shows "Open in the playground" on the examples that it can hold. The library has loaded by now. */
export function linkExamples(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('[data-playground]')) {
    const block = link.closest('.code')!;
    const layers = layersOf(block.querySelector('code')!.textContent);
    const backdrop = block.hasAttribute('data-dark') ? 'dark' : undefined;
    if (layers) link.href = onSite(`playground.html${writeLink({ backdrop, shared: {}, layers })}`);
  }
}
