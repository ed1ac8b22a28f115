// Where a look differs by design from what the matrix expects of any. A tag needs no entry to be tested.

/**
 * The functions take a preset's name, which is empty for the bare tag, and a subject's.
 *
 * - `moves`: it must move. Any other look must move on every subject if it moves on one.
 * - `idle`: it must change nothing.
 * - `plainAt`: the only time at which the subject is whole and in its place.
 */
export const expectations = {
  'dissolve-reveal': { moves: () => true, plainAt: 8.3 },
  'emissive-waves': { moves: () => true },
  'snow-cover': { moves: (preset) => /powder|frost|blizzard|ash/.test(preset) },
  'uv-transform': {
    // Without regions or maps it has nothing to move, and nor has it on a model with no texture.
    idle: (preset, subject) => !preset || subject === 'stylised model',
    moves: () => true,
    plainAt: 0,
  },
};
