const PAGE = Symbol.for('shader-elements 0.1');

/**
 * State that exists once on a page, even when the script-tag bundle and a bundler's copy are both loaded. That is what
 * keeps a page to one context and one frame loop however its tags were imported.
 */
export function oncePerPage<T>(name: string, create: () => T): T {
  const global = globalThis as { [PAGE]?: Record<string, unknown> };
  global[PAGE] ??= {};
  global[PAGE][name] ??= create();
  return global[PAGE][name] as T;
}
