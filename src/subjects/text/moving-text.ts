// Text for a tag that moves its parts, as plain data. All lengths are in the pixels of the picture.
import type { Scope } from '../../core/scope.js';
import type { Picture } from '../../picture/picture.js';
import type { Lettering } from './lettering.js';
import type { Edges } from './slices.js';

/** A tag on some of the words. They keep its picture as they move. */
export interface InnerTag {
  readonly element: HTMLElement;
  /** How many of the runs come before it. */
  readonly after: number;
  /** Its text, with the left and top of its picture. `undefined` if it shows no text of its own yet. */
  read(): { lettering: Lettering; x: number; y: number } | undefined;
}

/** How a part of the page lies, away from its place. Angles are in radians. */
export interface Displacement {
  readonly x: number;
  readonly y: number;
  readonly turn: number;
  readonly scale: number;
  readonly opacity: number;
}

/** What the browser goes on painting among the words: an icon, or the background of a few of them. */
export interface Companion {
  readonly room: Edges;
  /** It lies behind its words, and so can only fade. */
  readonly behind: boolean;
  move(to: Displacement): void;
}

/** What lies among the page's own text. It is moved only while the picture shows. */
export interface TextSetting {
  readonly tags: readonly InnerTag[];
  readonly companions: readonly Companion[];
  /** The picture's top left in the block that holds the text. */
  readonly origin: readonly [x: number, y: number];
  /** Other text with the `text-transform` of this. */
  recase(text: string): string;
  /** Makes the text take this much more room on its line, or less. */
  makeRoom(length: number): void;
}

export interface MovingText {
  readonly lettering: Lettering;
  readonly setting?: TextSetting;
  readonly document: Document;
  /**
   * Some lettering under all the other effects of the stack, as a picture of its own size. It is missing if there are
   * none. `slot` tells the pictures of one plan apart.
   */
  shade?(lettering: Lettering, slot: string): { picture: Picture; scope: Scope } | undefined;
}
