import { colorsGlsl, combine, srgbGlsl, usePass, useScratch, withGetters } from '../../src/index.js';
import type { EffectNode, Picture, Redraw, Scope, Uniforms, Viewport } from '../../src/index.js';
import { showOnPage, useOffscreen, type PageHost } from '../../src/kit.js';
import { useMotion, type Motion } from './motion.js';
import type { FluidValues, params } from './params.js';
import { patterns, type Pattern } from './patterns.js';
import rampGlsl from './ramp.glsl';
import showGlsl from './show.glsl';
import { DYE } from './solver.js';

type FluidNode = EffectNode<typeof params>;

const RAMP_SIZE = 64;

/** The tags that `redraw` has left to be backgrounds in a subject's shape. */
const layered = new WeakSet<FluidNode>();

/** The pattern, and the values over its defaults. A background stirs by itself, so that it is alive on a phone. */
function lookOf(node: FluidNode, onPicture: boolean): { pattern: Pattern; values: FluidValues } {
  const alone = !onPicture && !node.element.hidden && node.values.area === 'box';
  const defaults = { pattern: onPicture ? 'ripples' : 'ink', stir: alone ? 0.5 : 0 } as const;
  const pattern = patterns[node.valuesWith(defaults).pattern];
  return { pattern, values: node.valuesWith(defaults, pattern.defaults) };
}

function useShow(scope: Scope, pattern: Pattern, values: FluidValues, { state }: Motion, uniforms: Uniforms) {
  const defines = `#define RAMP_SIZE ${RAMP_SIZE}.\n${uniforms.uPicture ? '#define BENDS' : ''}\n`;
  return usePass(scope, {
    fragment: defines + showGlsl + pattern.glsl,
    uniforms: { ...uniforms, uDye: state.sampler(DYE), intensity: scope.follow(() => values.intensity) },
  });
}

/** Gives a function that paints the dye in `colors`. */
function usePaint(scope: Scope, node: FluidNode, pattern: Pattern, values: FluidValues, motion: Motion) {
  const uRamp = useScratch(scope, 'fluid colors');
  // A `var()` that is undefined, or a motion that is still loading, leaves no colours.
  const usual = node.read('usualColors', node.definition.params.colors, pattern.defaults.colors)!;
  const colors = scope.follow(() => values.colors ?? usual);
  const drawRamp = usePass(scope, { fragment: srgbGlsl + colorsGlsl + rampGlsl, uniforms: { colors } });
  const show = useShow(scope, pattern, values, motion, { uRamp });
  return (to: Viewport): void => {
    uRamp.begin(RAMP_SIZE, 1);
    drawRamp(uRamp);
    show(to);
  };
}

/** The dye alone, on a transparent ground. */
function useDye(node: FluidNode, scope: Scope): Picture {
  const { pattern, values } = lookOf(node, layered.has(node));
  if (values.disabled) return { draw() {} };
  const motion = useMotion(scope, node.element, pattern, values);
  const paint = usePaint(scope, node, pattern, values, motion);
  const texels = motion.state.buffers[DYE].size![0] / (scope.size.width / scope.size.pixelRatio);
  return withGetters(
    {
      // Dye is as smooth as its texels, so the browser can enlarge it.
      maxPixelRatio: pattern.crisp ? undefined : pattern.flow ? texels : 2 * texels,
      draw(frame) {
        if (motion.advance(frame)) paint(frame);
      },
    },
    { animated: motion.moves },
  );
}

export function plan(node: FluidNode, scope: Scope): Picture {
  if (node.values.area === 'box' || scope.owner.exported) return useDye(node, scope);
  const host = node.element as PageHost;
  return showOnPage(host, { plan: (page) => useDye(node, page), wanted: () => host.isConnected && !host.hidden });
}

/** On a picture, `ripples` and `smear` bend it. The other patterns fill its shape, as any background does. */
export function redraw(node: FluidNode, scope: Scope): Redraw | undefined {
  const { pattern, values } = lookOf(node, true);
  layered.add(node);
  if (!pattern.bends) return;
  return (picture) => {
    const motion = useMotion(scope, node.element, pattern, values);
    const source = useOffscreen(scope, picture, { matched: true });
    const uPixel = new Float32Array(1);
    const show = useShow(scope, pattern, values, motion, { uPicture: source.target, uPictureBox: source.box, uPixel });
    return combine([picture, withGetters({}, { animated: motion.moves })], {
      draw(frame) {
        if (!motion.advance(frame)) {
          source.target.dispose();
          return picture.draw(frame);
        }
        source.update(frame);
        uPixel[0] = frame.screenWidth / frame.pixelRatio / frame.box.width;
        show(frame);
      },
    });
  };
}
