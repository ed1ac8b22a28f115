import type { Scope } from '../core/scope.js';
import type { Body } from './pick-subject.js';

/** The body with its emitted light spilling around it. `undefined` while that code loads. */
export const withBloom = (scope: Scope, body: Body, strength: number): Body | undefined =>
  scope.use('bloom code', () => import('../picture/bloom.js'))?.addBloom(scope, body, strength);
