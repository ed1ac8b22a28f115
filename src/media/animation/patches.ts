// Animated GIF, PNG and WebP files, split into still files that any browser decodes off the page's thread.

/** One frame: a picture that is laid on what the frames before it have left. */
export interface Patch {
  file(): Blob;
  x: number;
  y: number;
  width: number;
  height: number;
  milliseconds: number;
  /** Its transparent pixels let the picture below show. Otherwise they clear it. */
  blends: boolean;
  /** What becomes of its rectangle before the next frame. */
  disposal: 'keep' | 'clear' | 'restore';
}

export interface Patches {
  width: number;
  height: number;
  /** How many times it runs. 0 is for ever. */
  plays: number;
  patches: Patch[];
}
