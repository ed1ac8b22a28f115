// The picture that tsparticles.js draws: 4 px discs in straight lines over the whole box, at full resolution.
import { addTag } from '../page/tags.js';

const LOOK = { sprite: 'disc', size: 0.0056, 'size-over-life': 1, colors: 'white', variation: 0, 'pixel-size': 0 };
const MOTION = { emitter: 'box', position: '0.5 0.5', 'emitter-size': '1 1', spread: 360, gravity: '0 0', drag: 0 };
/** Few leave the box in so short a way, so as many show as are counted. */
const REACH = { speed: 0.05, lifetime: 0.5, bleed: 0 };

export default ([box], { variant }) => addTag(box, 'pixel-particles', { ...LOOK, ...MOTION, ...REACH, count: variant });
