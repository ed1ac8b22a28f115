// The formulas of this tag are those of Emissive Waves in Arktoon+T 1.2, by Tokage IT Lab.

float traceOf(Params p, vec3 route) {
  if (route.b <= 0. || p.traceFrequency * p.traceMask.g == 0.) return 1.;
  float ratio = p.hasTraceRatioMap ? p.traceRatioMap.r : p.traceRatio;
  vec2 shares = min(2. * vec2(ratio, 1. - ratio), 1.);
  vec4 head = vec4(vec3(p.traceInWidth, p.traceInSoftness, p.traceInBias) * p.traceInMask.rgb,
    p.hasTraceInEasingMap ? p.traceInEasingMap.r : float(p.traceInEasing == 0));
  vec4 tail = vec4(vec3(p.traceOutWidth, p.traceOutSoftness, p.traceOutBias) * p.traceOutMask.rgb,
    p.hasTraceOutEasingMap ? p.traceOutEasingMap.r : float(p.traceOutEasing == 0));
  vec3 unison = vec3(p.traceUnisonMultiplier, p.traceUnisonDecay, p.traceUnisonOffset) * p.traceUnisonMask.rgb;
  int voices = p.hasTraceUnisonMap ? pickOf(p.traceUnisonMap, 5.) + 1 : p.manyVoices ? p.traceUnison : 1;
  vec4 phases = p.tracePhases;
  float most = 0., speed = 1., gain = 1.;
  for (int i = 0; i < voices; i++) {
    float phase = p.hasTraceMask || p.hasTraceUnisonMask
      ? cycles(p.traceCount, p.traceLoop, p.traceMask.g * speed) + p.traceOffset * p.traceMask.b * speed
      : phases.x;
    phase -= float(i) * unison.z;
    float pulse = pulseAt(fract(phase - route.r), shares, head, tail);
    if (p.crossing) pulse = max(pulse, pulseAt(fract(phase - route.g), shares, head, tail));
    most = max(most, pulse * gain);
    phases = vec4(phases.yzw, p.traceLastPhase);
    speed *= unison.x;
    gain *= 1. - unison.y;
  }
  return mix(1., most, p.traceAmount * p.traceMask.r);
}

// The position along the route (R, and G at a crossing), and how far this point is on it (B).
vec3 routeOf(Params p, Surface s) {
#ifdef SHINE
  if (p.swept || p.along) return vec3(vec2(positionOf(p, s)), 1);
#endif
  // An automatic map belongs to the picture, and moves with it.
  Map map = p.traceMap;
  if (p.automatic) map.uv = s.baseUv;
  return routeAt(map);
}
