import { burstsOf, hasContent, type Host } from './bursts.js';

/** On the page, a tag lays out as if it were not defined. Its picture is one blank pixel. */
const NO_BOX = ':host{display:inline;contain:none}div{inset:auto;width:1px;height:1px;pointer-events:none}';

/** A pointer's place, or for a key or any other event the middle of what it happened to. */
function placeOf(event: Event): { clientX?: number; clientY?: number } {
  const { clientX, clientY } = event as MouseEvent;
  if (clientX || clientY) return { clientX, clientY };
  const { x, y, width, height } = (event.target as Element).getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

/** Keeps a tag's layout in step with `area`, and its listeners with `burst-on`. */
export function followPage(host: Host): void {
  let listening: AbortController | undefined;
  let sheet: CSSStyleSheet | undefined;

  function burstOn(event: Event): void {
    // These come for each element inside too.
    if (/enter$|leave$/.test(event.type) && event.target !== event.currentTarget) return;
    burstsOf(host).add(placeOf(event));
  }

  function listen(): void {
    listening?.abort();
    const types = host.burstOn.match(/[^\s,]+/g);
    if (!types || !host.isConnected) return;
    const { signal } = (listening = new AbortController());
    const target = hasContent(host) ? host : host.parentNode!;
    // Capturing hears events that do not bubble, or that the page stops.
    for (const type of types) target.addEventListener(type, burstOn, { signal, capture: true });
  }

  function layOut(): void {
    const root = host.shadowRoot!;
    if (!!sheet === (host.area === 'page')) return;
    if (sheet) root.adoptedStyleSheets = root.adoptedStyleSheets.filter((each) => each !== sheet);
    sheet = sheet ? undefined : new host.ownerDocument.defaultView!.CSSStyleSheet();
    sheet?.replaceSync(NO_BOX);
    if (sheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  host.addController({ hostUpdate: () => (listen(), layOut()), hostDisconnected: listen });
}
