import {
  stepped,
  type LayerContext,
  type LayerSetup,
  type Preset,
  type Subject,
  type SurfaceParams,
  type Values,
} from '../../src/index.js';
import { pageTone } from '../../src/kit.js';
import type { params } from './params.js';

/** A flat subject is all face, so glass that is clear face-on would leave nothing of it. Small letters are all edge. */
export function defaults(_: unknown, subject: Subject): Preset<typeof params> | undefined {
  if (subject.solid) return;
  if (subject.lettering) return { clarity: 0.3, reach: subject.unit < 36 ? 0 : 0.04, power: 1.4 };
  if (subject.label) return { clarity: 0.1, reach: 0.2 };
  return { clarity: 0.45, reach: subject.silhouette ? undefined : 0.2 };
}

export function setup(
  { translucent, reach, preset, baseColor }: Values<typeof params & SurfaceParams> & { preset?: unknown },
  { subject, isSet }: LayerContext,
): LayerSetup {
  const unit = subject.lettering || subject.label ? subject.unit : 0;
  const rim = unit && reach && !translucent ? stepped(reach * unit) : undefined;
  const rectangular = subject.fillsBox && !subject.silhouette;
  const onLight = pageTone(subject) > 0;
  // White would merge with a light page.
  const paleness = onLight ? 0.05 : 0.55;
  return {
    features: {
      rectangular,
      crisp: onLight && !isSet('color'),
      logo: subject.silhouette && !subject.lettering,
      borrows: !preset && !isSet('color'),
      recolors: !!preset && !!baseColor && !translucent,
      lined: (subject.label || !translucent) && !isSet('reach'),
    },
    relief: true,
    translucent,
    rim,
    uniforms: { unit, paleness, body: baseColor?.slice(0, 3) ?? [0, 0, 0] },
  };
}
