import { combine, cyclesAt, declareUniforms, frac, paramDeclarations, stepped } from '../../src/index.js';
import { useUniforms, withGetters, type EffectNode, type Redraw, type Scope, type Subject } from '../../src/index.js';
import { cssSizeOf, MAX_GRAINS, useGrains } from '../../src/kit.js';
import { FLIGHT, useHomes } from './homes.js';
import { params } from './params.js';
import particleGlsl from './particle.glsl';
import { useSprings } from './springs.js';

/** The turns of the drift in a second, across and down. */
const DRIFT_RATES = [0.21, 0.29];
const MOST_UNLESS_SET = 30_000;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

const isPhoto = ({ fillsBox, silhouette }: Subject): boolean => fillsBox && !silhouette;

/** About one particle to every 2 or 3 CSS pixels each way, and more in small letters. A figure covers only part of its box. */
function usualCount(subject: Subject, [width, height]: readonly number[]): number {
  const { lettering, unit } = subject;
  const spacing = lettering ? clamp(unit / 50, 0.8, 2.6) : clamp(unit / 130, 1.6, 2.6);
  const covered = width * height * (isPhoto(subject) ? 1 : lettering ? 0.22 : 0.35);
  return clamp(Math.round(covered / spacing ** 2), 400, MOST_UNLESS_SET);
}

/** In CSS pixels. It is wider than a fingertip, unless that would clear all of a small subject. */
const usualRadius = ({ unit, lettering }: Subject): number =>
  clamp(unit * (lettering ? 0.6 : 0.24), Math.min(28, 0.6 * unit), 110);

export const redraw =
  (node: EffectNode<typeof params>, scope: Scope): Redraw =>
  (picture, subject) => {
    const tag = node.element;
    const values = node.valuesWith(
      // The page would shine through the gaps, and wash a photo out.
      isPhoto(subject) ? { size: 1.6 } : undefined,
      node.source === 'stand-in' ? { drift: 2 } : undefined,
    );
    const size = cssSizeOf(scope.size);
    const count = values.count ?? clamp(Math.round(usualCount(subject, size) * values.density), 1, MAX_GRAINS);
    const radius = scope.follow(() => values.radius ?? usualRadius(subject));
    const bounce = scope.follow(() => values.bounce);
    const drifts = scope.follow(() => values.drift > 0);
    const scatter = clamp(Math.sqrt(size[0] * size[1]) * 0.6, 60, 160);
    const homes = useHomes(scope, picture, {
      tag,
      subject: subject.name!(),
      ground: subject.ground,
      count,
      size,
      values,
    });
    const springs = useSprings(scope, { tag, count, size, radius, bounce, uHomes: homes.uniforms.uHomes });
    const uTurns = new Float32Array(2);
    const { size: width, variation, seed, progress, drift } = params;
    const rows = { size: width, variation, seed, progress, drift };
    const drawParticles = useGrains(scope, declareUniforms(paramDeclarations(rows)) + FLIGHT + particleGlsl, {
      ...useUniforms(scope, rows, values),
      ...homes.uniforms,
      ...springs.uniforms,
      uScatter: scatter,
      uTurns,
    });
    const reach = scope.derive(() => {
      const scatters = node.moves('progress') || node.isSet('progress') || values.progress < 1;
      return stepped(Math.max(scatters ? scatter : 0, Math.min(1.2 * radius.current, 240), values.drift, 16), 16);
    });
    const own = withGetters(
      { periodic: true },
      { animated: () => drifts.current || homes.flying() || springs.moves() },
    );
    return combine([picture, own], {
      bleed: reach,
      sharp: true,
      draw(frame) {
        homes.update(frame);
        springs.update(frame);
        uTurns.set(DRIFT_RATES.map((rate) => frac(cyclesAt(frame, rate))));
        drawParticles(frame, count);
      },
    });
  };
