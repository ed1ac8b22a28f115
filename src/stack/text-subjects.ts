// A chunk: the subjects that are made from the page's text and boxes.
export { withTextContrast } from '../shading/text-contrast.js';
export { boxSubject } from '../subjects/box/box-subject.js';
export { textSubject } from '../subjects/text/text-subject.js';
export { plainText } from '../subjects/text/text-vector.js';
export { planMovingText } from './move-text.js';
