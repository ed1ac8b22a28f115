// A source of sound as a map or a channel.
import type { Scope } from '../core/scope.js';
import { withGetters } from '../core/with-getters.js';
import { FlippedTexture } from '../gl/flipped-texture.js';
import type { Pixels, Texture } from '../gl/texture.js';
import { SoundListener } from '../input/sound/listener.js';
import { isAudioSource, PICTURE_WIDTH, type AudioSource } from '../input/sound/source.js';

/** As a map, a `<video>` is its picture. */
export const isSoundOnly = (source: unknown): source is AudioSource =>
  isAudioSource(source) && !('videoWidth' in source);

/** A flat wave over an empty spectrum. */
const silentPicture = (): Uint8Array =>
  Uint8Array.from({ length: 8 * PICTURE_WIDTH }, (_, i) => {
    if (i % 4 === 3) return 255;
    return i < 4 * PICTURE_WIDTH ? 128 : 0;
  });

/**
 * Shadertoy's picture of whichever source `find` gives: the wave in the top row, and the spectrum in the bottom one.
 * `key` stands for `find`.
 */
export function useSoundPixels(scope: Scope, key: object, find: () => AudioSource | undefined): Pixels {
  const { owner, element } = scope;
  const { listener, pixels, show } = scope.own(['sound picture', key], (signal) => {
    const silence = silentPicture();
    let source = silence;
    let version = 0;
    const size = { width: PICTURE_WIDTH, height: 2, live: true };
    return {
      listener: new SoundListener(element, find, owner.redraw, signal),
      pixels: withGetters(size, { source: () => source, version: () => version }),
      show(picture = silence): void {
        if (picture !== source) version++;
        source = picture;
      },
    };
  });
  scope.gates.push({
    ready({ mediaTime, rate }) {
      const sound = listener.sound();
      // A tag that plays shows silence for a moment. A still or an export waits for the right picture.
      if (sound?.loads(mediaTime) && rate === 0) return false;
      show(sound?.analysis?.picture(mediaTime));
      return true;
    },
    get moving() {
      return listener.sound()?.analysis?.playing ?? false;
    },
  });
  return pixels;
}

/** The same as users' shaders expect it, with the spectrum at v = 0.25. No mipmap or wrapping mixes its two rows. */
export function useSoundTexture(scope: Scope, key: object, find: () => AudioSource | undefined): Texture {
  const pixels = useSoundPixels(scope, key, find);
  return scope.use(['flipped sound', pixels], () => new FlippedTexture(pixels));
}
