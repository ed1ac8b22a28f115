import { cyclesAt, frac, splitCycles, splitLoop, type Frame } from '../../src/index.js';

export interface Oscillator {
  readonly uniforms: Record<string, Float32Array>;
  advance(frame: Pick<Frame, 'time' | 'period'>): void;
}

/** Uniforms that count cycles for a shader that scales them for each pixel. They come split, so that they stay precise. */
export function counter(name: string, frequency: number): Oscillator {
  const count = new Float32Array(3);
  const loop = new Float32Array(2);
  return {
    uniforms: { [`${name}Count`]: count, [`${name}Loop`]: loop },
    advance(frame) {
      splitCycles(count, frequency * frame.time);
      splitLoop(loop, frame, frequency);
    },
  };
}

/** The phases of up to five voices, reduced here in doubles, and a counter for when masks scale them. */
export function oscillator(name: string, frequency: number, offset: number, multiplier: number): Oscillator {
  const phases = new Float32Array(4);
  const lastPhase = new Float32Array(1);
  const masked = counter(name, frequency);
  const advance: Oscillator['advance'] = (frame) => {
    masked.advance(frame);
    for (let voice = 0; voice < 5; voice++) {
      const speed = multiplier ** voice;
      (voice < 4 ? phases : lastPhase)[voice % 4] = frac(cyclesAt(frame, frequency * speed) + offset * speed);
    }
  };
  advance({ time: 0, period: 0 });
  return { uniforms: { ...masked.uniforms, [`${name}Phases`]: phases, [`${name}LastPhase`]: lastPhase }, advance };
}
