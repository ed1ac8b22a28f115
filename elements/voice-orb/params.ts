import { choice, colors, number, patternParams } from '../../src/index.js';

export const STATES = ['idle', 'listening', 'thinking', 'speaking'] as const;

const { speed, seed } = patternParams();

export const params = {
  /** What the assistant is doing. A change glides. @group Voice */
  state: choice('idle', STATES),
  /** How loud the voice is, for an SDK that gives only a number. Unless set, it is that of `audio`, and without that a made-up murmur. @group Voice @slider 0 1 */
  level: { ...number(null, { min: 0, max: 1 }), glide: '0.15s ease-out' },
  /** The shape. `edge` is a glow round the box that the tag wraps. @group Look */
  pattern: choice('orb', ['orb', 'ring', 'wave', 'bars', 'edge']),
  /** Four colours are taken from along this list. @group Look */
  colors: { ...colors('#1fd5f5, #3457ff, #9a3bff, #ff5aa5'), glide: '0.6s ease-in-out' },
  /** How strong the halo round the shape is. @group Look @slider 0 2 */
  glow: number(1, { min: 0, max: 2 }),
  /** How fast it moves: 0 leaves only its answer to the voice. @group Look @slider 0 3 */
  speed,
  /** Each number gives another arrangement of the same look. @group Look @slider 0 100 */
  seed,
};
