export interface BlobOptions {
  /** `image/png` unless given. */
  type?: string;
  /** 0 to 1, for lossy types. */
  quality?: number;
  /** In pixels. With one side given the other keeps the box's shape; with neither it is the box's size on screen. */
  width?: number;
  height?: number;
  /** In seconds; the current time unless given. */
  time?: number;
  /** Adds the HTML that lies on top of the picture. */
  content?: boolean;
}

/** The members that tags and clocks share, besides the `paused`, `currentTime` and `playbackRate` properties. */
export interface PlaybackElement extends HTMLElement {
  /** Lets time run, even where the system asks for reduced motion. */
  play(): void;
  /** Holds time still. */
  pause(): void;
  /** Has the tag read its values and draw again. A subclass calls it when state of its own has changed. */
  requestUpdate(): void;
  connectedCallback(): void;
  disconnectedCallback(): void;
}

/** The members of every effect tag. */
export interface EffectElement extends PlaybackElement {
  /** Resolves once the current values and files are drawn, also off-screen, or have failed. */
  whenRendered(): Promise<void>;
  /** The tag's current frame as an image file. It takes `{ type, quality, width, height, time, content }`. */
  toBlob(options?: BlobOptions): Promise<Blob>;
}
