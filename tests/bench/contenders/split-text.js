// GSAP's SplitText, with a span for each letter. The variant is the number of letters.
import { gsap } from 'gsap';
import { SplitText } from 'gsap/SplitText';
import { addHeadline } from '../page/headline.js';

export default ([box], { variant }) => {
  const { chars } = new SplitText(addHeadline(box, +variant), { type: 'words,chars' });
  const from = { y: 24, opacity: 0, filter: 'blur(8px)' };
  gsap.from(chars, { ...from, duration: 0.6, stagger: { amount: 0.8 }, repeat: -1, yoyo: true });
};
