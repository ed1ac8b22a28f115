// Whether two stretches of text can be drawn apart. Fonts do not tell, so both ways are drawn and compared.
import { createContext } from '../../media/vector.js';
import { setType, type Type } from './lettering.js';

/** Text is compared at this font size, on a canvas of this many pixels. */
const EM = 36;
const WIDTH = 8 * EM;
const HEIGHT = 2 * EM;
/** A pixel counts as different past this many levels, which the edge of a stroke that has moved a little stays under. */
const CLEARLY = 150;
const MOST_KNOWN = 20_000;
/** These scripts have no ligatures, and too many pairs to try. */
const STANDS_ALONE = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u;

const known = new Map<string, boolean>();
const contexts = new WeakMap<Document, CanvasRenderingContext2D>();

function differsApart(context: CanvasRenderingContext2D, first: string, second: string, rtl: boolean): boolean {
  const [left, right] = rtl ? [second, first] : [first, second];
  const { width } = context.measureText(first + second);
  const joint = width - context.measureText(right).width;
  const scale = EM / parseFloat(/[\d.]+px/.exec(context.font)![0]);
  context.resetTransform();
  context.clearRect(0, 0, WIDTH, 2 * HEIGHT);
  // The joint lies in the middle, with the pair as one above and in two parts below.
  context.setTransform(scale, 0, 0, scale, WIDTH / 2 - joint * scale, 0.7 * HEIGHT);
  context.fillText(first + second, 0, 0);
  context.fillText(left, 0, HEIGHT / scale);
  context.fillText(right, joint, HEIGHT / scale);
  const { data } = context.getImageData(WIDTH / 2 - HEIGHT, 0, 2 * HEIGHT, 2 * HEIGHT);
  const half = data.length / 2;
  let different = 0;
  for (let alpha = 3; alpha < half; alpha += 4) if (Math.abs(data[alpha] - data[half + alpha]) > CLEARLY) different++;
  return different > 1;
}

/** `fonts` stands for the faces that have loaded. Ligatures, joined letters and conjuncts are all found alike. */
export function joinTest(type: Type, rtl: boolean, owner: Document, fonts: string) {
  const prefix = `${fonts} ${type.font} ${type.letterSpacing} ${type.lang} ${rtl} `;
  return (first: string, second: string): boolean => {
    if (STANDS_ALONE.test(first) || STANDS_ALONE.test(second)) return false;
    const key = `${prefix}${first} ${second}`;
    if (known.size > MOST_KNOWN) known.clear();
    if (!known.has(key)) {
      if (!contexts.has(owner)) contexts.set(owner, createContext(WIDTH, 2 * HEIGHT, owner));
      known.set(key, differsApart(setType(contexts.get(owner)!, type, rtl), first, second, rtl));
    }
    return known.get(key)!;
  };
}
