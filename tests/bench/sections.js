// What the benchmark prints. A row reads one `metric` of the run `of`, divided by that of the run `over` if it has one.
// A run is `contender@workload`. `target` is an upper bound, and `atLeast` a lower one.
import { tagNames } from '../../docs/catalog/catalog.js';
import { difference } from './harness/probes.js';
import { visibleBoxesOf } from './page/workloads.js';

const PEERS = { paper: 'Paper', doodle: 'shader-doodle', vfx: 'VFX-JS' };

/** Ours over each peer's on one workload. `targets` is by peer, with null for a ratio that has none. */
const against = (workload, targets, metric = 'cpuMs') =>
  Object.entries(targets).map(([peer, target]) => ({
    label: `${workload}: ours ÷ ${PEERS[peer]}`,
    metric,
    of: `ours@${workload}`,
    over: `${peer}@${workload}`,
    target,
  }));

const allAlive = (workload, contender = 'ours') => ({
  label: `${workload}: tags alive`,
  metric: 'alive',
  of: `${contender}@${workload}`,
  atLeast: visibleBoxesOf(workload).length,
});

const ratio = (label, metric, of, over, target) => ({ label, metric, of, over, target });

export const sections = {
  peers: {
    title: 'Whole-browser CPU per presented frame, with the same shader',
    rows: [
      ...against('hero', { paper: 1, doodle: 0.5, vfx: 0.9 }),
      ...against('12x256', { paper: 0.9, doodle: 0.4, vfx: 0.9 }),
      ...against('100x96', { doodle: 0.25, vfx: 1 }),
      ...against('500x32', { doodle: 0.125, vfx: 1.3 }),
      allAlive('100x96'),
      allAlive('500x32'),
      { label: '100x96: alive with Paper', metric: 'alive', of: 'paper@100x96' },
    ],
  },
  'first-frame': {
    title: 'Time from the import until every tag is on screen',
    rows: [
      ...against('12x256', { paper: 0.5 }, 'firstFrameMs'),
      ...against('100x96', { doodle: 0.25, vfx: 0.35 }, 'firstFrameMs'),
    ],
  },
  scale: {
    title: 'CPU per frame as tags are added',
    rows: [
      ratio('1,000 tags with 20 visible ÷ those 20 alone', 'cpuMs', 'ours@1000/20', 'ours@20x128', 1.1),
      { ...ratio('per tag: 500 ÷ 50', 'cpuMs', 'ours@500x32', 'ours@50x32', 1), combine: (a, b) => a / 500 / (b / 50) },
    ],
  },
  effects: {
    title: "Whole-browser CPU per presented frame: our effect ÷ Paper's nearest",
    // prettier-ignore
    rows: [
      ['mesh-gradient', 'MeshGradient',  'hero',  0.3],
      ['marble',        'Warp',          'hero',  0.33],
      ['light-rays',    'GodRays',       'hero',  0.33],
      ['cell-pattern',  'DotOrbit',      'hero',  0.5],
      ['water',         'Water',         'hero',  0.5],
      ['heat',          'Heatmap',       '640',   0.5],
      // Paper shrinks the logo so that the glow stays in its box, where ours reaches past the box unless told to.
      ['heat-inset',    'Heatmap',       '640',   null],
      ['beam',          'PulsingBorder', '6x380', 0.33],
    ].map(([ours, theirs, workload, target]) =>
      ratio(`${workload}: ${ours} ÷ ${theirs}`, 'cpuMs', `effect:${ours}@${workload}`, `paper-effect:${theirs}@${workload}`, target),
    ),
  },
  power: {
    title: 'Whole-browser CPU a second with fps="auto": our background ÷ Paper\'s nearest',
    rows: [
      ['auto-mesh', 'MeshGradient'],
      ['auto-marble', 'Warp'],
      ['auto-rays', 'GodRays'],
    ].map(([ours, theirs]) =>
      ratio(
        `640x360: ${ours} ÷ ${theirs}`,
        'cpuMsPerSecond',
        `effect:${ours}@640x360`,
        `paper-effect:${theirs}@640x360`,
        0.2,
      ),
    ),
  },
  borders: {
    title: 'CPU per frame of eight cards with a light that runs round them',
    rows: [
      ratio('beam ÷ a CSS conic gradient', 'cpuMs', 'effect:beam@8x280', 'css-border@8x280', 0.5),
      ratio('beam ÷ PulsingBorder', 'cpuMs', 'effect:beam@8x280', 'paper-effect:PulsingBorder@8x280', 0.33),
    ],
  },
  change: {
    title: 'What bloom, motions and many tags add',
    rows: [
      ratio('CPU of six tags with bloom ÷ without', 'cpuMs', 'effect:bloom@6x380', 'effect:glow@6x380', 1.4),
      ratio(
        'script time of 100 tags with a motion ÷ without',
        'scriptMs',
        'effect:motion@100x96',
        'effect:playing@100x96',
        1.3,
      ),
      {
        label: 'major collections in five seconds, with 100 tags',
        metric: 'majorCollections',
        of: 'ours@100x96',
        target: 0,
      },
    ],
  },
  tags: {
    title: 'CPU per frame of each tag at 640 px with its own subject ÷ the plain shader',
    rows: tagNames()
      .filter((tag) => tag !== 'effect-clock')
      .map((tag) => ratio(`<${tag}>`, 'cpuMs', `effect:${tag}@640`, 'ours@640')),
  },
  sizes: {
    title: 'CPU per frame of some tags when small and when large ÷ the plain shader',
    rows: ['pointer-fluid', 'particle-swarm', 'voice-orb', 'letter-motion'].flatMap((tag) =>
      ['96', 'hero'].map((size) => ratio(`${size}: <${tag}>`, 'cpuMs', `effect:${tag}@${size}`, `ours@${size}`)),
    ),
  },
  models: {
    title: 'Twelve tags that show one GLB, ours ÷ model-viewer',
    rows: [
      ratio('CPU per frame', 'cpuMs', 'our-model@12x256', 'model-viewer@12x256', 0.5),
      ratio('time to first frame', 'firstFrameMs', 'our-model@12x256', 'model-viewer@12x256', 0.5),
    ],
  },
  particles: {
    title: 'Particles in a 1280×720 box. Flat means within 1.5',
    rows: [
      ratio(
        'CPU per frame at 10,000: ours ÷ tsParticles',
        'cpuMs',
        'our-particles:10000@hero',
        'tsparticles:10000@hero',
        0.2,
      ),
      ratio('script time: 10,000 ÷ 100', 'scriptMs', 'our-particles:10000@hero', 'our-particles:100@hero', 1.5),
      ratio('script time: 100,000 ÷ 100', 'scriptMs', 'our-particles:100000@hero', 'our-particles:100@hero', 1.5),
    ],
  },
  hand: {
    title: 'CPU per frame while the pointer moves',
    rows: [
      ratio('1200x640: ink ÷ webgl-fluid-enhanced', 'cpuMs', 'our-hand:ink@1200x640', 'fluid@1200x640', 0.5),
      ratio('20,000 particles: a swarm ÷ tsParticles', 'cpuMs', 'our-hand:20000@hero', 'tsparticles:20000@hero', 0.2),
      ratio('a swarm: 200,000 ÷ 20,000', 'cpuMs', 'our-hand:200000@hero', 'our-hand:20000@hero'),
    ],
  },
  voice: {
    title: 'CPU per frame of a voice that speaks',
    rows: [ratio('400 px: <voice-orb> ÷ SiriWave ios9', 'cpuMs', 'effect:speaking@400', 'siriwave@400', 0.5)],
  },
  letters: {
    title: 'A headline whose letters rise out of a blur. Flat means within 1.5',
    rows: [
      ratio(
        'CPU per frame at 100 letters: ours ÷ GSAP SplitText',
        'cpuMs',
        'our-letters:100@1200x640',
        'split-text:100@1200x640',
        0.5,
      ),
      ratio(
        'script time: 1,000 letters ÷ 100',
        'scriptMs',
        'our-letters:1000@1200x640',
        'our-letters:100@1200x640',
        1.5,
      ),
    ],
  },
  trace: {
    title: '<emissive-waves> with a trace alone, beside a hand-written shader',
    rows: [
      ratio('CPU per frame: the tag ÷ by hand', 'cpuMs', 'trace:tag@hero', 'trace:by-hand@hero', 1.2),
      {
        ...ratio('the pictures differ by, of 255', 'still', 'trace:tag@hero', 'trace:by-hand@hero', 3),
        combine: difference,
      },
    ],
  },
  mixed: {
    title: 'A page of real tags: a banner, six cards and twelve spinners',
    rows: [
      ratio('CPU per frame ÷ the plain shader in the same boxes', 'cpuMs', 'real-tags@mixed', 'ours@mixed'),
      allAlive('mixed', 'real-tags'),
    ],
  },
  'pixel-ratio': {
    title: 'CPU per frame at pixel ratio 2',
    setup: 'chromium at pixel ratio 2',
    rows: ['hero', '12x256'].flatMap((workload) => against(workload, { paper: null, vfx: null })),
  },
  firefox: {
    title: 'CPU per frame in Firefox. No collapse means that 100 tags keep half the frame rate of 12',
    setup: 'firefox',
    rows: [
      ...against('hero', { doodle: 0.65, vfx: 0.75 }),
      ...against('12x256', { doodle: 0.65, vfx: 0.9 }),
      { ...ratio('frame rate: 100x96 ÷ 12x256', 'fps', 'ours@100x96', 'ours@12x256'), atLeast: 0.5 },
      allAlive('100x96'),
    ],
  },
  loading: {
    title: 'Loading, large inputs and bad neighbours',
    measure: async (options) => (await import('./loading.js')).default(options),
  },
  limits: {
    title: 'Ten times the usual input, and input past a limit',
    measure: async (options) => (await import('./limits.js')).default(options),
  },
  content: {
    title: "The main thread's CPU for following the page",
    measure: async (options) => (await import('./content.js')).default(options),
  },
  elements: {
    title: 'Dissolving a card with a photo, a web font, a list and controls',
    measure: async (options) => (await import('./elements.js')).default(options),
  },
  bake: {
    title: 'Baking maps',
    measure: async (options) => (await import('./bake.js')).default(options),
  },
};
