import type { Scope } from '../core/scope.js';
import type { Pixels } from '../gl/texture.js';

/** The method by which an effect tag lends its picture to another's plan. It gives `undefined` while that loads. */
export const LEND_PICTURE = Symbol.for('shader-elements picture');

export interface LendsPicture {
  [LEND_PICTURE](scope: Scope): Pixels | undefined;
}
