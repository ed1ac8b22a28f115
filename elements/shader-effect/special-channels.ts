// The channels that are not a flat picture.
import { CubeTexture, useTexture, type Scope } from '../../src/index.js';
import { audioOf, redrawOnChange, useSoundTexture, warnOnce } from '../../src/kit.js';
import type { Bound, Sampling } from './binding.js';
import { Keyboard } from './keyboard.js';

/** The URLs in `cube(…)`. One stands for itself and five more with `_1` to `_5` before the extension, as on Shadertoy. */
function faceUrls(source: string): string[] {
  const list = source.replace(/^cube\(|\)$/gi, '');
  const urls = [...list.matchAll(/"([^"]*)"|'([^']*)'|(data:[^,]*,[^\s,]*|[^\s,]+)/g)].map((match) =>
    match.slice(1).join(''),
  );
  if (urls.length === 6) return urls;
  if (urls.length !== 1) throw new Error(`cube(…) takes one URL or six, not ${urls.length}`);
  return ['', '_1', '_2', '_3', '_4', '_5'].map((suffix) => urls[0].replace(/(?=(\.\w+)?([?#].*)?$)/, suffix));
}

function useCube(scope: Scope, urls: string[], { nearest, mipmaps }: Sampling): Bound {
  const faces = urls.flatMap((url) => useTexture(scope, url)?.pixels ?? []);
  if (faces.length < 6) return { cube: true };
  const texture = scope.use(['cube', faces, nearest, mipmaps], () => new CubeTexture(faces, { nearest, mipmaps }));
  return { texture, size: faces[0], cube: true };
}

function useKeyboard(scope: Scope): Bound {
  const input = scope.use(['keyboard', scope.element], (signal) => new Keyboard(scope.element, signal));
  const texture = useTexture(scope, input.image, { nearest: true })!;
  // A texture is made again from its image when it is next read.
  scope.use(['keyboard upload', texture], (signal) =>
    input.addEventListener('change', () => texture.dispose(), { signal }),
  );
  redrawOnChange(scope, input);
  return { texture, size: input.image, input };
}

/** The tag plays nothing and opens no microphone, so every kind of sound input is its `audio`. */
function useSound(scope: Scope, element: Element, source: string, label: string): Bound {
  if (source.includes('.'))
    warnOnce(element, `${label} is a sound file, which the tag does not play. Name an <audio> that plays it, by #id.`);
  const texture = useSoundTexture(scope, element, () => audioOf(element));
  return { texture, size: texture.pixels };
}

/** `undefined` for a kind that is not supported, and that can be black. `checkUrl` throws for a file that may not be fetched. */
export function useSpecialChannel(
  scope: Scope,
  element: Element,
  source: string,
  sampling: Sampling,
  label: string,
  checkUrl: (url: string) => void,
): Bound | undefined {
  const word = source.toLowerCase();
  if (word.startsWith('cube(')) {
    const urls = faceUrls(source);
    urls.forEach(checkUrl);
    return useCube(scope, urls, sampling);
  }
  if (word === 'keyboard') return useKeyboard(scope);
  if (word === 'volume') throw new Error(`${label} is a volume, and volumes are not supported`);
  if (word !== 'webcam') return useSound(scope, element, source, label);
  const advice = 'Give it a <video> that shows the camera.';
  warnOnce(element, `${label} is a webcam, which the tag does not open, so it is black. ${advice}`);
}
