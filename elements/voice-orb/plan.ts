import {
  colorsGlsl,
  combine,
  phaseOffset,
  srgbGlsl,
  usePass,
  withGetters,
  writeTurns,
  type Frame,
  type Picture,
  type Redraw,
  type Scope,
  type Uniforms,
} from '../../src/index.js';
import { withinBleed } from '../../src/kit.js';
import bars from './patterns/bars.glsl';
import edge from './patterns/edge.glsl';
import orb from './patterns/orb.glsl';
import ring from './patterns/ring.glsl';
import wave from './patterns/wave.glsl';
import sharedGlsl from './shared.glsl';
import vertexGlsl from './vertex.glsl';
import { useStateShares, useVoice, type OrbNode } from './voice.js';

const PATTERNS = { orb, ring, wave, bars, edge };
/** Turns a second: four slow cycles for drifting, and four quick ones for thinking and speaking. */
const RATES = [0.071, -0.053, 0.113, 0.19, 0.55, -0.83, 1.27, 2.1];
/** How far an edge's glow reaches past its box, in CSS pixels. */
const EDGE_REACH = 40;
/** Smooth shapes gain nothing from more while they move. */
const MOST_PIXEL_RATIO = 2;

function usePattern(node: OrbNode, scope: Scope, more: Uniforms = {}): Picture {
  const { values } = node;
  const turns = new Float32Array(8);
  const uVoice = new Float32Array(3);
  const uFrame = new Float32Array(4);
  const uBox = new Float32Array(3);
  const writeVoice = useVoice(node, scope);
  const moves = scope.follow(() => values.speed !== 0);
  const pass = usePass(scope, {
    vertex: srgbGlsl + colorsGlsl + vertexGlsl,
    fragment: sharedGlsl + PATTERNS[values.pattern],
    blend: 'over',
    uniforms: {
      uSlow: turns.subarray(0, 4),
      uQuick: turns.subarray(4),
      uStates: useStateShares(node, scope),
      uColors: scope.follow(() => values.colors),
      uGlow: scope.follow(() => values.glow),
      uVoice,
      uFrame,
      uBox,
      ...more,
    },
  });

  function draw(frame: Frame): void {
    const { box } = frame;
    const pixel = frame.screenWidth / frame.pixelRatio / box.width;
    uBox[0] = box.width * pixel;
    uBox[1] = box.height * pixel;
    uBox[2] = pixel;
    uFrame[0] = -(box.x + box.width / 2) * pixel;
    uFrame[1] = -(box.y + box.height / 2) * pixel;
    uFrame[2] = frame.width * pixel;
    uFrame[3] = frame.height * pixel;
    writeTurns(turns, frame, RATES, values.speed, values.seed, phaseOffset(values));
    writeVoice(uVoice, turns);
    pass(frame, 1, 1);
  }

  return withGetters({ draw, periodic: true, maxPixelRatio: MOST_PIXEL_RATIO }, { animated: () => moves.current });
}

export const plan = (node: OrbNode, scope: Scope): Picture =>
  node.values.disabled ? { draw() {} } : usePattern(node, scope);

/** Draws the edge's glow over the picture of a box. */
export const redraw =
  (node: OrbNode, scope: Scope): Redraw =>
  (picture, { corners }) => {
    const { width, height, pixelRatio } = scope.size;
    // A tag that wraps nothing has no corners to follow.
    const usual = Math.min(24, Math.min(width, height) / pixelRatio / 4);
    const glow = usePattern(node, scope, { uCorners: corners ?? [usual, usual, usual, usual], uReach: EDGE_REACH });
    const under = withinBleed(picture);
    return combine([picture, glow], {
      bleed: Math.max(EDGE_REACH, picture.bleed ?? 0),
      draw(frame) {
        under.draw(frame);
        glow.draw(frame);
      },
    });
  };
