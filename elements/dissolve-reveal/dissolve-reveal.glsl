// Cloudy noise, spread about evenly over 0..1. On a model it keeps to the mesh.
float cloudsAt(Params p, Surface s) {
  vec2 at = patternAt(s.box, s.cssSize, p.scale, p.rotation) * 1.9, other = at;
  if (p.solid) {
    // Each size of cloud sees the mesh from another side, so none is drawn out into streaks.
    at = patternAt(s.anchor.xy + .4 * s.anchor.z, vec2(1), p.scale, p.rotation);
    other = patternAt(s.anchor.zy - .4 * s.anchor.x, vec2(1), p.scale, p.rotation);
  }
  // A soft front has no fine detail, which would show as holes in it.
  float fine = 1. - .8 * p.softness * p.softness;
  float sum = loopNoise(at + p.seed * 7.3 + .4, p.turns.x) + .45 * fine * loopNoise(mat2(1.9, 1.4, -1.4, 1.9) * other + 9., p.turns.y);
  sum += .17 * fine * fine * loopNoise((at + other.yx * vec2(1, -1)) * 5.1, p.turns.z);
  return .5 + .5 * sum * inversesqrt(.35 + sum * sum) * 1.1;
}

// A place in the box as a place in the subject, which may fill only a part of it.
vec2 inSubject(Params p, Surface s, vec2 box) {
  return p.solid ? box : s.uv + (box - s.box) * s.cssSize / subjectSize;
}

// How far a point of the subject lies along the direction of `rotation`, from 0 at one corner to 1 at the opposite one.
float sweepAt(Params p, Surface s, vec2 box) {
  vec2 heading = vec2(cos(radians(p.rotation)), sin(radians(p.rotation))) * subjectSize;
  return .5 + dot(inSubject(p, s, box) - .5, heading) / (abs(heading.x) + abs(heading.y));
}

// The progress at which a point appears.
float orderAt(Params p, Surface s) {
  if (p.noise) return cloudsAt(p, s);
  if (p.blocks) {
    vec2 cells = s.cssSize / (p.scale * 1.2 * sqrt(min(s.cssSize.x, s.cssSize.y))), cell = floor((s.box - .5) * cells);
    return mix(sweepAt(p, s, .5 + (cell + .5) / cells), cellRandoms(cell + floor(p.seed * 31.)).x, p.distortion);
  }
  vec2 from = (inSubject(p, s, s.box) - p.focalPoint) * subjectSize;
  if (p.draw) {
    if (p.hasTraceMap) return p.traceMap.r;
    // A flat subject with no route is brushed on in reading order, and a model is swept by a clock's hand.
    if (!p.solid) return mix(sweepAt(p, s, s.box), clamp(s.uv.y, 0., 1.), .12);
    return fract(atan(from.x, 1e-6 - from.y) / 6.2831853 - p.rotation / 360.);
  }
  float order = sweepAt(p, s, s.box);
  if (p.iris) order = length(from) / length((abs(p.focalPoint - .5) + .5) * subjectSize);
  return mix(order, cloudsAt(p, s), .35 * p.distortion);
}

// How much of the point shows, and how far its glow has cooled: 0 at the front, and 1 once it is the subject again.
vec2 stateAt(Params p, Surface s) {
  float order = clamp(orderAt(p, s), 0., 1.);
  // A pixel's worth of fade smooths the front. Blocks and routes jump from one pixel to the next, so theirs is fixed.
  float slope = min(fwidth(order), .05), fade = (p.draw ? p.tip : p.blocks ? .004 : slope + 1e-4) + .6 * p.softness + pow(p.softness, 4.);
  float glow = max(p.edgeWidth, 1e-5), behind = p.progress * (1. + max(glow, fade)) - order;
  return clamp(behind / vec2(fade, glow), 0., 1.);
}

void material(Params p, inout Surface s) {
  s.alpha *= smoothstep(0., 1., stateAt(p, s).x);
}

void emit(Params p, inout Surface s) {
  vec2 state = stateAt(p, s);
  vec4 edge = rampAt(p.colors, state.y * 1.2);
  // A pen's tip is its own ink, still wet.
  if (p.inked) edge = vec4(s.color * (1. + .35 * (1. - state.y)), 1);
  float heat = edge.a * (1. - smoothstep(.55, 1., state.y));
  s.color *= 1. - heat;
  s.emission = mix(s.emission, edge.rgb, heat);
  s.spill *= state.x;
}
