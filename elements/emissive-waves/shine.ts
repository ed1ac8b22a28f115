// A lazy chunk, which loads beside the subject's own: all GLSL but that of a plain pulse.
import art from './art.glsl';
import blink from './blink.glsl';
import line from './line.glsl';
import shine from './shine.glsl';
import sweep from './sweep.glsl';
import tint from './tint.glsl';

export const glsl = [sweep, art, blink, tint, line, shine].join('\n');
