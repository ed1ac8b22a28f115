// Which addresses a file may name. A model or a shader is often someone else's, and could otherwise have every visitor
// send a request, with cookies, to any host that its author chose.
import { settings } from '../core/settings.js';

/** A URL's `origin` is the same `"null"` for all hosts under an app's own scheme, such as `capacitor:`. */
const originOf = ({ protocol, host }: URL): string => `${protocol}//${host}`;

/** A `Blob`, whose URL is empty, a blob URL or a data URL could hold anyone's file. */
const hasOrigin = (base: string): boolean => !/^(blob:|data:|$)/.test(base);

/** An entry may be an origin, a whole URL, a bare host or `*`. */
function isListed(url: URL): boolean {
  return [settings.origins].flat().some((entry) => {
    const text = `${entry}`.trim();
    const address = text.includes('://') ? text : `${url.protocol}//${text}`;
    return text === '*' || (URL.canParse(address) && originOf(new URL(address)) === originOf(url));
  });
}

/** Throws unless the file that came from `base` may name `url`. */
export function checkOrigin(url: URL, base: string): void {
  if (url.protocol === 'data:' || url.protocol === 'blob:' || isListed(url)) return;
  if (hasOrigin(base) && originOf(new URL(base)) === originOf(url)) return;
  throw new Error(
    `${url.href.slice(0, 200)} is refused, because a file may only name files on its own origin. ` +
      `To allow it, call configure({ origins: ['${originOf(url)}'] })`,
  );
}
