import { strayAttributes, warnOnce } from '../../src/kit.js';

const DEMO_UNIFORMS = ['color', 'accent', 'uniform-color', 'uniform-accent'];

/** What suggests that the tag was written with a source, which something has dropped or moved on the way. */
function signOfLoss(element: HTMLElement): string | undefined {
  const children = [...element.children];
  const script = children.find((child) => child.localName === 'script');
  if (script?.matches('[type="x-shader/x-fragment"]')) return 'its script is empty';
  if (script?.textContent.includes('mainImage')) return 'its script lacks type="x-shader/x-fragment"';
  if (children.some((child) => child.localName === 'template')) return 'it has a <template>, which is not read';
  if (element.textContent.includes('mainImage')) return 'it has GLSL as its text';
  const channel = element.getAttributeNames().find((name) => /^channel\d/.test(name));
  // One that looks mistyped has a warning of its own.
  const stray = channel ?? strayAttributes(element, DEMO_UNIFORMS).find(({ meant }) => !meant)?.name;
  return stray && `nothing takes its attribute "${stray}"`;
}

/** Warns if a tag that shows the demo seems meant to show something else. It waits for the page to be parsed. */
export function reportLostSource(element: HTMLElement, signal: AbortSignal): void {
  const page = element.ownerDocument;
  const report = (): void => {
    const sign = signOfLoss(element);
    if (!sign) return;
    warnOnce(
      element,
      `it has no source and shows its demo, but ${sign}. Markdown sites and templates drop <script> children, so put the GLSL in the code attribute.`,
    );
  };
  if (page.readyState !== 'loading') return report();
  const stillEmpty = (): boolean => !element.querySelector('script[type="x-shader/x-fragment"]:is([src],:not(:empty))');
  page.addEventListener('DOMContentLoaded', () => stillEmpty() && report(), { signal });
}
