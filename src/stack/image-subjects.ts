// A chunk: the subjects that are made of pixels.
export { elementSubject } from '../subjects/element/element-subject.js';
export { drawnSubject, emptySubject, imageSubject } from '../subjects/image/image-subject.js';
