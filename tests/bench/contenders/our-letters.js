// The motion of split-text.js: at 72 px it rises by 24 px out of a blur of 8, there and back with no rest.
import { addHeadline } from '../page/headline.js';
import { addTag } from '../page/tags.js';

export default ([box], { variant }) => {
  const heading = addHeadline(box, +variant);
  const { textContent } = heading;
  heading.replaceChildren();
  const look = { by: 'letter', distance: 0.56, softness: 0.65, easing: 'ease-out' };
  const timing = { duration: 0.6, stagger: 0.8 / variant, progress: 'loop(0, 0.999 / 2.8s linear)' };
  addTag({ element: heading }, 'letter-motion', { ...look, ...timing }, { textContent });
};
