// The markup that the landing page shows and runs.

/** The page's own headline. */
export const headline = `<h1>Shader effects,
  <emissive-waves preset="comet">as HTML tags</emissive-waves>
</h1>`;

/** A heading, a card and a button, each with all its CSS. */
export const wrapped = [
  `<liquid-metal preset="gold">
  <b style="color: white;
    font: 800 40px system-ui">
    Going for gold
  </b>
</liquid-metal>`,
  `<emissive-waves preset="beam">
  <p style="background: #26234d;
    padding: 48px; border-radius: 18px;
    font: 600 20px system-ui">
    Pro, $12 a month</p>
</emissive-waves>`,
  `<snow-cover style="display: grid">
  <button style="background: crimson;
    border: 0; border-radius: 14px;
    font: 600 22px/60px system-ui;
    width: 200px">Winter sale</button>
</snow-cover>`,
];

const LOGO = 'src="media/logo.svg" inset="0.14"';
const photo = (name) => `src="media/${name}" fit="cover"`;

/** The attributes of each tag's tile. A tag that is not listed shows bare. */
// prettier-ignore
export const TILES = {
  'mesh-gradient':    'preset="sunset"',
  'flow-field':       'preset="silk"',
  'light-rays':       'preset="aurora"',
  'cell-pattern':     'preset="voronoi"',
  'pointer-fluid':    'preset="neon"',
  'particle-swarm':   `drift="1.5" ${LOGO}`,
  'letter-motion':    'preset="cards" text="Say hello" loop',
  'shader-effect':    'preset="lava"',
  'emissive-waves':   'preset="circuit"',
  'liquid-metal':     `preset="chrome" ${LOGO}`,
  'heat-glow':        `preset="thermal" ${LOGO}`,
  'holo-foil':        `preset="rainbow" ${LOGO}`,
  'dissolve-reveal':  `preset="burn" progress="loop(0.3, 0.9 / 6s)" ${photo('dunes.webp')}`,
  'snow-cover':       'preset="powder"',
  'toon-shade':       'preset="comic"',
  'rim-light':        'preset="ember"',
  'uv-transform':     'fit="cover"',
  'half-tone':        `preset="comic" ${photo('dunes.webp')}`,
  'glass-pane':       `preset="reeded" ${photo('picture.png')}`,
  'retro-screen':     `preset="vhs" ${photo('peaks.webp')}`,
  'color-grade':      `preset="duotone" ${photo('dunes.webp')}`,
  'pixel-art':        `columns="56" ${photo('picture.png')}`,
  'pixel-particles':  'preset="fire"',
  'orbit-ring':       'preset="planet"',
  'voice-orb':        'state="speaking"',
  'image-transition': 'interval="3"',
};

const LAYERS = [
  '<snow-cover amount="0.3"></snow-cover>',
  '<rim-light color="deeppink" power="1.2"></rim-light>',
  '<pixel-art columns="56"></pixel-art>',
];

/** One stack, a layer longer at each step. */
export const steps = ['toon-shade', 'snow-cover', 'rim-light', 'pixel-art'].map((tag, i) => ({
  tag,
  source: [
    '<toon-shade src="media/model.glb" auto-rotate>',
    ...LAYERS.slice(0, i).map((layer) => `  ${layer}`),
    '</toon-shade>',
  ].join('\n'),
}));

/** Each is the attribute that moves, and the tag and attributes that it stands in. */
// prettier-ignore
export const motions = [
  ['strength="hover(0, 1)"',    'liquid-metal',    `preset="gold" ${LOGO}`],
  ['focal-point="pointer()"',   'glass-pane',      `preset="magnifier" ${photo('peaks.webp')}`],
  ['progress="view(0, 1 / 3s)"', 'dissolve-reveal', `pattern="draw" ${LOGO}`],
  ['yaw="scroll(-120, 120)"',   'toon-shade',      'src="media/model.glb"'],
];
