// The state and the voice, as the shaders get them.
import { fraction, vector, type EffectNode, type Followed, type Scope } from '../../src/index.js';
import { audioOf } from '../../src/kit.js';
import { STATES, type params } from './params.js';

export type OrbNode = EffectNode<typeof params>;

const TURN = 2 * Math.PI;
const SHARES = { ...vector([1, 0, 0, 0] as readonly number[]), glide: '0.6s ease-in-out' };
const LEVEL = fraction(0);
/** A release this long keeps any sound from making the picture flicker. */
const BANDS = ['sound', 'bass', 'treble'].map((kind) => ({ name: `${kind}Level`, motion: `${kind}(0, 1 / 0.6s)` }));

/** The share of each state in the picture, in the order of `STATES`. They add up to 1. */
export const useStateShares = (node: OrbNode, scope: Scope): Followed<readonly number[]> =>
  scope.follow(() => {
    const shares = STATES.map((state) => (state === node.values.state ? 1 : 0));
    return node.read('stateShares', SHARES, shares);
  });

/** Something like syllables within phrases, from how far round three cycles are. */
function murmur(syllable: number, stress: number, phrase: number): number {
  const syllables = 0.5 + 0.3 * Math.sin(TURN * syllable) + 0.2 * Math.sin(TURN * stress);
  return 0.15 + 0.6 * syllables * (0.75 + 0.25 * Math.sin(TURN * phrase));
}

/** Gives a function that writes the levels of the whole voice, its bass and its treble. */
export function useVoice(node: OrbNode, scope: Scope): (out: Float32Array, turns: Float32Array) => void {
  const voice = scope.follow(() => {
    const { level } = node.values;
    const heard = BANDS.map(({ name, motion }) => node.read(name, LEVEL, level === null ? motion : 0));
    return { level, heard };
  });
  return (out, turns) => {
    const { level, heard } = voice.current;
    if (level !== null) out.fill(level);
    else if (audioOf(node.element)) out.set(heard);
    else out.fill(murmur(turns[7], turns[6], turns[3]));
  };
}
