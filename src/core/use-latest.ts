import { peek } from './cache.js';
import { keyText, type Key } from './identity.js';
import type { Scope } from './scope.js';

/**
 * As `scope.use()`, for slow work whose key may change on every frame. Until the value is there, the last one that this
 * tag got under `slot` stands in. One is made at a time, so newer keys never starve the work in hand.
 */
export function useLatest<T>(
  scope: Scope,
  slot: Key,
  key: Key,
  create: (signal: AbortSignal) => Promise<T>,
): T | undefined {
  const state = scope.own(['latest', slot], (): { ready?: string; pending?: string } => ({}));
  const wanted = keyText(key);
  const pending = peek(state.pending);
  const { loading } = scope;
  if (pending?.value) state.ready = pending.key;
  state.pending = pending?.loading && !peek(wanted)?.value ? pending.key : wanted;
  const value = scope.use(state.pending, create);
  if (!peek(state.pending)!.loading) state.ready = state.pending;
  if (state.ready === state.pending || !peek(state.ready)) return value;
  Object.assign(scope, { loading, provisional: true });
  return scope.use(state.ready!, create);
}
