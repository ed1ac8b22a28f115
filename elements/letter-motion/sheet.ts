// Draws all units of one text in one instanced draw. Only a few uniforms change from frame to frame.
import { usePass, type Frame, type Scope } from '../../src/index.js';
import { facesOf, grown, textureOf, unionOf, type Edges, type Piece } from '../../src/kit.js';
import { atlasOf } from './atlas.js';
import type { Cast } from './cast.js';
import { useCutAtlas } from './cut.js';
import vertex from './move.glsl';
import paint from './paint.glsl';
import { poseTable, type Look, type Pose } from './patterns.js';
import spriteGlsl from './sprite.glsl';
import { spritesOf } from './sprites.js';
import { emptyTable, fillTable, type Schedule } from './table.js';
import type { Settings } from './timing.js';

/** Where a text's units are at one time. */
export interface Moment {
  /** In the seconds of the schedule. */
  clock: number;
  /** The units go by their `turns`, and not their `starts`. */
  byTurn: boolean;
  leaving?: boolean;
  /** The share of their `glides` that is left. */
  glide?: number;
  /** The wave's height in ems, and its phase in turns. */
  wave?: [number, number];
  /** Its place, and its opacity. */
  caret?: [number, number, number];
  /** Where the lettering's top left lies in the box. */
  offset?: readonly [number, number];
}

export interface Sheet {
  /** All that it may paint, in the lettering's pixels. */
  readonly reach: Edges;
  /** It shows nothing but the picture of its one source. */
  readonly isOneSource: boolean;
  draw(frame: Frame, moment: Moment): void;
}

export interface Staging {
  readonly settings: Settings;
  readonly look: Look;
  /** Of one unit, in seconds. */
  readonly duration: number;
  readonly document: Document;
}

/** In ems, at `distance` 1. */
export const WAVE_HEIGHT = 0.14;
/** In standard deviations: how far the taps of a blur reach. */
const BLUR_ROOM = 3.2;
/** How often `scramble` shows other glyphs, in a second. */
const SHUFFLES = 16;

/** How far the poses take a unit from its place, in pixels. */
function travelOf({ units, vertical }: Cast, poses: Pose[], { settings, look }: Staging): number {
  const em = units.reduce((most, unit) => Math.max(most, unit.em), 0);
  const radius = units.reduce((most, { room }) => Math.max(most, room[+vertical + 2] - room[+vertical]), em) / 2;
  const travels = poses.map(({ shift, scatter, spin, scale, blur }) => {
    const shifted = look.pattern.clips ? 0 : Math.abs(shift);
    const swung = Math.min(1, Math.abs(spin)) * Math.min(radius, 2 * em) + Math.max(0, scale - 1) * radius;
    return (shifted + Math.abs(scatter) + 2.4 * blur) * em + swung;
  });
  const own = { wave: WAVE_HEIGHT * Math.abs(look.distance), type: 0.3, scramble: 0.4, flip: 0.1 }[
    settings.pattern as string
  ];
  return Math.max(...travels) + (own ?? 0) * em;
}

/** `schedule` is asked once, before the first draw. */
export function useSheet(scope: Scope, cast: Cast, staging: Staging, schedule: () => Schedule): Sheet {
  const { settings, look, duration, document } = staging;
  const { lettering, sources, vertical } = cast;
  if (!cast.pieces.length) return { reach: [0, 0, 0, 0], isOneSource: false, draw() {} };
  const sprites = spritesOf(cast, sources, settings.pattern === 'type');
  const key = [settings.pattern, settings.easing, look.distance, look.softness, look.dim];
  const poses = scope.use(['letter poses', key], () => poseTable(look));
  const blur = Math.max(...poses.poses.map((pose) => pose.blur));
  const em = cast.units.reduce((most, unit) => Math.max(most, unit.em), 0);
  const padding = Math.ceil(BLUR_ROOM * blur * em) + 1;
  const looks = sprites.map(({ kind, edges, span, piece }) => [kind, edges, span, piece.run]);
  const fills = cast.pieces.map(({ run }) => run.fill?.image);
  const atlasKey = [
    'letter atlas',
    document,
    facesOf(document),
    JSON.stringify(looks),
    [...new Set(fills)],
    padding,
  ] as const;
  const atlas = scope.use(atlasKey, () => atlasOf(sprites, padding, document));
  const table = emptyTable(sprites.length);
  let isFilled = false;

  const mipmaps = blur > 0;
  const uPlain = textureOf(scope, atlas, { space: 'picture', mipmaps: mipmaps && !sources.length });
  const shared = { uSprites: textureOf(scope, table, { nearest: true }), uAtlasSize: [atlas.width, atlas.height] };
  const extent = unionOf(sprites.filter(({ kind }) => kind !== 'caret').map(({ edges }) => edges));
  const margin = Math.ceil(
    Math.max(0, -extent[0], -extent[1], extent[2] - lettering.width, extent[3] - lettering.height),
  );
  const count = sprites.length;
  const cutting = { sources, lettering, count, margin, mipmaps, uniforms: { ...shared, uPlain } };
  const cut = sources.length ? useCutAtlas(scope, cutting) : undefined;

  const firstGlyphs = sprites.findIndex(({ kind }) => kind === 'glyphs');
  const live = {
    uPlace: new Float32Array(4),
    uClock: new Float32Array(1),
    uGlide: new Float32Array(1),
    uWave: new Float32Array(2),
    uShuffle: Float32Array.of(firstGlyphs, cast.pieces.length, -1),
    uCaret: Float32Array.of(0, 0, 0, settings.pattern === 'type' ? count - 1 : -1),
  };
  const uniforms = {
    ...shared,
    ...live,
    uAtlas: cut?.target ?? uPlain,
    uPoses: textureOf(scope, poses),
    uVertical: vertical,
    uClips: !!look.pattern.clips,
    uDuration: duration,
    uByTurn: true,
    uLeaving: false,
  };
  const fragment = `${mipmaps ? '#define BLURS\n' : ''}${paint}`;
  const pass = usePass(scope, { vertex: `${spriteGlsl}\n${vertex}`, fragment, uniforms, blend: 'over' });
  return {
    reach: grown(extent, travelOf(cast, poses.poses, staging)),
    isOneSource: sources.length === 1 && sprites.every(({ source }) => source === 0),
    draw(frame, { clock, byTurn, leaving = false, glide = 0, wave, caret, offset = [0, 0] }) {
      // Its texture is uploaded when it is first read, and only then.
      if (!isFilled) fillTable(table.source, cast, sprites, atlas, schedule(), settings.seed);
      isFilled = true;
      cut?.update(frame);
      const { box } = frame;
      const scale = frame.pixelRatio / lettering.scale;
      live.uPlace.set([box.x + offset[0] * scale, box.y + offset[1] * scale, scale, scale]);
      live.uClock[0] = clock;
      live.uGlide[0] = glide;
      live.uWave.set(wave ?? [0, 0]);
      live.uCaret.set(caret ?? [0, 0, 0]);
      if (settings.pattern === 'scramble') live.uShuffle[2] = Math.abs(Math.floor(clock * SHUFFLES)) % 997;
      uniforms.uByTurn = byTurn;
      uniforms.uLeaving = leaving;
      pass(frame, count);
    },
  };
}

/** The lines to a sheet of a text that changes. */
const LINES = 10;

/** As `useSheet()`, in blocks of lines, so that appending to a long text draws only the last block's atlas again. */
export function useSheets(scope: Scope, cast: Cast, staging: Staging, schedule: () => Schedule): Sheet {
  const blocks: Piece[][] = [[]];
  for (const piece of cast.pieces) {
    if (piece.line >= LINES * blocks.length) blocks.push([]);
    blocks.at(-1)!.push(piece);
  }
  const sheets = blocks.map((pieces) => useSheet(scope, { ...cast, pieces }, staging, schedule));
  return {
    reach: unionOf(sheets.map(({ reach }) => reach)),
    isOneSource: false,
    draw(frame, moment) {
      for (const sheet of sheets) sheet.draw(frame, moment);
    },
  };
}
