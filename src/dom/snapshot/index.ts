// A lazy chunk: what tags need to play a still of the page. `loadStills()` in the kit gives it.
export { Cover, isCover, whereIs, type Attributes, type Whereabouts } from './cover.js';
export { leftToBrowser, maskOf } from './mask.js';
export { imagesLoaded, takeStill, type Still } from './still.js';
export { survey } from './survey.js';
