// One cycle of a wave, from -1 to 1: cosine, triangle, square, sawtooth or the custom map.
float waveAt(int wave, float phase, Map custom) {
  if (wave == 0) return cos(6.2831853 * phase);
  if (wave == 1) return 4. * abs(phase - .5) - 1.;
  if (wave == 2) return phase >= .5 ? 1. : -1.;
  return 2. * (wave == 3 ? phase : readRow(custom, phase).r) - 1.;
}

float blinkOf(Params p) {
  int wave = p.hasBlinkWaveMap ? pickOf(p.blinkWaveMap, 5.) : p.blinkWave - 1;
  int voices = p.hasBlinkUnisonMap ? pickOf(p.blinkUnisonMap, 5.) + 1 : p.blinkUnison;
  vec3 unison = vec3(p.blinkUnisonMultiplier, p.blinkUnisonDecay, p.blinkUnisonOffset) * p.blinkUnisonMask.rgb;
  bool early = p.hasBlinkPowerInvertMap ? p.blinkPowerInvertMap.r > 0. : p.blinkPowerInvert;
  vec4 phases = p.blinkPhases;
  float sum = 0., speed = 1., gain = 1.;
  for (int i = 0; i < voices; i++) {
    float phase = p.hasBlinkMask || p.hasBlinkUnisonMask
      ? cycles(p.blinkCount, p.blinkLoop, p.blinkMask.g * speed) + p.blinkOffset * p.blinkMask.b * speed
      : phases.x;
    phase = fract(phase + float(i) * unison.z);
    // GLSL leaves 0 to the power of 0 undefined, and here it must be 1.
    float warped = pow(max(early ? 1. - phase : phase, 1e-30), p.blinkPower * p.blinkPowerMask.r);
    sum += gain * waveAt(wave, early ? 1. - warped : warped, p.blinkCustomMap);
    phases = vec4(phases.yzw, p.blinkLastPhase);
    speed *= unison.x;
    gain *= 1. - unison.y;
  }
  if (p.blinkFrequency * p.blinkMask.g == 0.) sum = 1.;
  bool divided = p.hasBlinkUnisonMixMap ? p.blinkUnisonMixMap.r > 0. : p.blinkUnisonMix == 0;
  float level = .5 + .5 * (divided ? sum / float(voices) : clamp(sum, -1., 1.));
  bool inverted = p.hasBlinkInvertMap ? p.blinkInvertMap.r > 0. : p.blinkInvert;
  return mix(1., inverted ? 1. - level : level, p.blinkAmount * p.blinkMask.r);
}
