// The formulas of this tag are those of Emissive Waves in Arktoon+T 1.2, by Tokage IT Lab.

// Which of `count` choices a map's R channel picks, from 0.
int pickOf(vec4 map, float count) {
  return int(clamp(map.r * count, 0., count - 1.));
}

// The trace map, filtered except across jumps: where a loop closes, where routes touch, and at the route's edge.
// Blending there would invent positions from all along the route, and light up as a seam.
vec3 routeAt(Map map) {
  vec2 size = sizeOf(map), at = map.uv * size - .5, far = fract(at), near = 1. - far;
  ivec2 corner = ivec2(floor(at));
  vec3 a = texel(map, corner).rgb, b = texel(map, corner + ivec2(1, 0)).rgb;
  vec3 c = texel(map, corner + ivec2(0, 1)).rgb, d = texel(map, corner + 1).rgb;
  vec4 weights = vec4(near.x, far.x, near.x, far.x) * vec4(near.yy, far.yy), marks = vec4(a.b, b.b, c.b, d.b);
  vec4 claims = weights + vec4(greaterThan(marks * weights, vec4(0)));
  vec2 top = claims.x > claims.y ? a.rg : b.rg, bottom = claims.z > claims.w ? c.rg : d.rg;
  vec2 own = max(claims.x, claims.y) > max(claims.z, claims.w) ? top : bottom;
  // On a small map, large steps between texels are the gradient itself.
  vec4 jump = vec4(max(.06, 8. / max(size.x, size.y)));
  vec4 first = vec4(a.r, b.r, c.r, d.r) - own.x, second = vec4(a.g, b.g, c.g, d.g) - own.y;
  return vec3(own + vec2(dot(first * step(abs(first), jump), weights), dot(second * step(abs(second), jump), weights)), dot(marks, weights));
}

// A position from 0 to 1 across a flat subject's rectangle, or across a 3D subject as the world's x and y see it.
float sweepAt(Params p, Surface s) {
  vec2 extent = p.solid ? vec2(1) : vec2(uvDy.y, uvDx.x);
  vec2 at = p.solid ? s.position.xy : (s.uv - .5) * vec2(2, -2) * extent;
  vec2 heading = vec2(sin(radians(p.traceAngle)), cos(radians(p.traceAngle)));
  if (p.traceSweep == 1) return .5 + .5 * dot(at, heading) / dot(abs(heading), extent);
  if (p.traceSweep == 2) return length(at) / length(extent);
  return atan(at.x, at.y == 0. ? 1e-20 : at.y) / 6.2831853 - p.traceAngle / 360.;
}

// A pulse's brightness at `lag` cycles behind it. Head and tail each hold width, softness, bias, and 1 if smooth.
float pulseAt(float lag, vec2 shares, vec4 head, vec4 tail) {
  float along = lag * shares.x + (lag - 1.) * shares.y;
  vec4 side = along < 0. ? head : tail;
  float width = side.x * (along < 0. ? shares.y : shares.x), reach = 1. - abs(along) / width;
  if (width <= 0. || reach <= 0.) return 0.;
  float fade = reach >= side.y ? 1. : reach / side.y, exponent = -log2(clamp(side.z, .001, .999));
  bool eased = side.w > 0.;
  float bent = pow(eased ? 1. - abs(2. * fade - 1.) : fade, exponent);
  return !eased ? bent : fade < .5 ? bent / 2. : 1. - bent / 2.;
}

float traceOf(Params p, vec3 route) {
  if (route.b <= 0. || p.traceFrequency * p.traceMask.g == 0.) return 1.;
  float ratio = p.hasTraceRatioMap ? p.traceRatioMap.r : p.traceRatio;
  vec2 shares = min(2. * vec2(ratio, 1. - ratio), 1.);
  vec4 head = vec4(vec3(p.traceInWidth, p.traceInSoftness, p.traceInBias) * p.traceInMask.rgb,
    p.hasTraceInEasingMap ? p.traceInEasingMap.r : float(p.traceInEasing == 0));
  vec4 tail = vec4(vec3(p.traceOutWidth, p.traceOutSoftness, p.traceOutBias) * p.traceOutMask.rgb,
    p.hasTraceOutEasingMap ? p.traceOutEasingMap.r : float(p.traceOutEasing == 0));
  vec3 unison = vec3(p.traceUnisonMultiplier, p.traceUnisonDecay, p.traceUnisonOffset) * p.traceUnisonMask.rgb;
  int voices = p.hasTraceUnisonMap ? pickOf(p.traceUnisonMap, 5.) + 1 : p.chorus ? p.traceUnison : 1;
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
