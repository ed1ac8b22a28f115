export { hyphenate } from '../../src/index.js';
