// A lazy chunk: what a tag with no subject draws, for each preset.

/** A closed curve, from a function of the angle. */
const curve = (point: (angle: number) => number[]): string =>
  `M${Array.from({ length: 360 }, (_, i) => point((i * Math.PI) / 180).map((value) => value.toFixed(3))).join('L')}Z`;

const ring = (x: number, y: number, r: number): string =>
  `M${x + r} ${y}a${r} ${r} 0 0 1 ${-2 * r} 0a${r} ${r} 0 0 1 ${2 * r} 0`;

/** Tracks from one side of a chip to their pads, turned to all four sides. */
function circuit(): string {
  const tracks = [
    [-9, -18, -9, -27, -20, -38, -34, -38],
    [-3, -18, -3, -31, -12, -40, -12, -47],
    [3, -18, 3, -44],
    [9, -18, 9, -25, 18, -34, 18, -43, 23, -48, 40, -48],
  ];
  let data = 'M-15-18H15L18-15V15L15 18H-15L-18 15V-15ZM-8-8H8V8H-8Z';
  for (let side = 0; side < 4; side++) {
    for (const track of tracks) {
      for (let i = 0; i < track.length; i += 2) [track[i], track[i + 1]] = [-track[i + 1], track[i]];
      const [fromX, fromY, x, y] = track.slice(-4);
      data += `M${track}${ring(x + 2.4 * Math.sign(x - fromX), y + 2.4 * Math.sign(y - fromY), 2.4)}`;
    }
  }
  return data;
}

/** Broken ridges around a core, inside the corners of a viewfinder. */
function fingerprint(): string {
  let data =
    'M-50-32V-44Q-50-50-44-50H-32M32-50H44Q50-50 50-44V-32M50 32V44Q50 50 44 50H32M-32 50H-44Q-50 50-50 44V32M0-4V8Q0 24-7 36';
  for (const [r, left, right] of [
    [8, 30, 38],
    [16, 24, 35],
    [24, 16, 27],
    [32, 4, 12],
  ]) {
    data += `M${-r - left / 5} ${left}Q${-r} ${left / 2} ${-r}-4A${r} ${r} 0 0 1 ${r}-4Q${r + 1} ${right * 0.6} ${r - right / 7} ${right}`;
  }
  return data;
}

const { sin, cos } = Math;

const drawings = {
  bare: {
    path: curve((a) => [sin(a) + 2 * sin(2 * a), cos(a) - 2 * cos(2 * a)]),
    strokeWidth: 0.26,
    color: '#1fa2ff',
    intensity: 1.5,
    dim: 0.82,
    traceFrequency: 0.3,
    traceUnison: 2,
    traceUnisonMultiplier: 1,
    traceUnisonOffset: 0.5,
    traceUnisonDecay: 0,
    traceInWidth: 0.05,
    traceInSoftness: 0.5,
    traceOutWidth: 0.7,
    bloom: 1.1,
  },
  neon: {
    path: 'M12-47A48.5 48.5 0 0 1-5 48M-14 46A48.5 48.5 0 0 1 2-48.5M6-31L-20 6H-2L-8 34L20-6H2L4-18',
    strokeWidth: 4,
  },
  circuit: { path: circuit(), strokeWidth: 1.5, dim: 0.75, inset: 0.06 },
  heartbeat: {
    path: 'M0-24C8-46 48-44 48-12C48 10 18 32 0 46C-18 32-48 10-48-12C-48-44-8-46 0-24ZM-44 2H-20L-13-10L-3 22L7-10L13 2H44',
    dim: 0.8,
    strokeWidth: 4,
  },
  scanner: { path: fingerprint(), strokeWidth: 3, dim: 0.55, inset: 0.08 },
  comet: {
    path: curve((a) => [2 * cos(3 * a) + 1.1 * cos(2 * a), 2 * sin(3 * a) - 1.1 * sin(2 * a)]),
    strokeWidth: 0.16,
    traceInWidth: 0.06,
    dim: 0.85,
  },
  beam: {
    path: 'M-34-36H34A16 16 0 0 1 50-20V20A16 16 0 0 1 34 36H-34A16 16 0 0 1-50 20V-20A16 16 0 0 1-34-36Z',
    strokeWidth: 2,
    dim: 0.85,
  },
  electric: { path: 'M12-48L-30 8H-3L-12 48L30-10H3Z', strokeWidth: 0 },
};

/** The drawings have the page's text colour, which is no brand's. They keep their light inside the box. */
export const standIn = (preset: keyof typeof drawings | null) => ({
  inset: 0.12,
  artHue: 0,
  ...drawings[preset ?? 'bare'],
});
