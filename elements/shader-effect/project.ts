// A shader with all its passes, whichever way it was written.
import type { ImageSource, Values } from '../../src/index.js';
import type { params } from './params.js';

type Given = Values<typeof params>;

export interface Channel {
  /** An image source, or a keyword such as `buffer-a`. */
  readonly source: ImageSource;
  readonly filter?: Given['channelFilter'];
  readonly wrap?: Given['channelWrap'];
  /** The picture's top row is at v = 0. */
  readonly unflipped?: boolean;
  /** Where to look for the files if they are not at `source`. */
  readonly fallback?: string;
  /** The URL of the file that names this source, unless the page itself does. */
  readonly namedBy?: string;
}

export interface PassText {
  /** `image`, `common`, or `buffer-a` to `buffer-d`. */
  readonly name: string;
  readonly text: string;
  readonly channels: readonly (Channel | undefined)[];
}

export interface Project {
  /** In any order. */
  readonly passes: readonly PassText[];
  readonly warnings: readonly string[];
}

export const CHANNELS = [0, 1, 2, 3] as const;

/** `buffer-a` for that, `Buffer A`, `bufferA` and `Buf A`. */
export const bufferName = (source: unknown): string | undefined => {
  const letter = typeof source === 'string' && /^buf(?:fer)?[-_ ]?([a-d])$/i.exec(source.trim());
  return letter ? `buffer-${letter[1].toLowerCase()}` : undefined;
};
