// How much light a sheet of paper catches at a point in CSS pixels, round about 0. Each fold is a straight line with a
// face that leans towards the light on one side and away on the other.
float paperAt(Params p, vec2 at, float side) {
  vec2 sheet = at / side + .012 * vec2(loopNoise(at / 31., 0.), loopNoise(at / 31. + 9., 0.));
  float light = 0.;
  for (int i = 0; i < 14; i++) {
    vec4 fold = cellRandoms(vec2(i, floor(p.seed * 16.)));
    vec2 across = vec2(cos(fold.x * 6.2832), sin(fold.x * 6.2832));
    float pitch = .55 + fold.y * 1.1, phase = dot(sheet, across) * pitch + fold.z;
    float away = (fract(phase) - .5) / pitch;
    // A fold dies out along its length, and its faces flatten with distance.
    float depth = smoothstep(-.3, .9, wave(dot(sheet, vec2(-across.y, across.x)) * .7 + fold.w + floor(phase) * .37));
    float face = clamp(away * side, -1., 1.) * pow(1. - abs(away) * pitch * 2., 3.);
    light += depth * (face * (across.x + across.y) * .045 + .07 * max(1. - abs(away) * side, 0.));
  }
  vec2 felt = at + 5. * vec2(loopNoise(at / 11., .3), loopNoise(at / 11., .6));
  float fibres = loopNoise(felt * vec2(.16, .9), 0.) * loopNoise(felt.yx * vec2(.2, .7), .5);
  return light + .1 * fibres + .045 * loopNoise(at * .55, 0.);
}

void finish(Params p, Surface s, inout vec4 color) {
  // Exposure and warmth scale the light. A power of 1 / 2.2 does the same to its encoding.
  vec3 graded = color.rgb * exp2((p.exposure + p.warmth * vec3(.4, .04, -.55)) / 2.2);
  graded = mix(vec3(lumaOf(graded)), graded, p.saturation);
  // This curve steepens the middle and never clips either end.
  graded = clamp(graded, 1e-4, 1. - 1e-4);
  graded = 1. / (1. + pow(1. / graded - 1., vec3(p.contrast)));
  if (p.mapped) {
    vec4 mapped = rampAt(p.colors, lumaOf(graded));
    graded = mix(graded, toSrgb(mapped.rgb), p.tint);
    color.a *= mix(1., mapped.a, p.tint);
  }

  vec2 from = (s.box - p.focalPoint) * 1.414;
  graded *= 1. - p.vignette * smoothstep(.1, 1.1, dot(from, from)) * (1. - .25 * graded);
  graded = mix(graded, vec3(.2, .19, .21) + graded * vec3(.74, .73, .67), p.fade);

  float area = sqrt(s.cssSize.x * s.cssSize.y);
  vec2 css = patternAt(s.box, s.cssSize, p.scale, p.rotation) * area;
  if (p.creased) {
    // Ink lies on the paper, so folds and fibres show in the darks too.
    vec3 printed = mix(vec3(.09, .085, .09), vec3(.965, .95, .915), graded);
    graded = mix(graded, printed + paperAt(p, css, max(area, 200.)) * (.8 + .5 * printed), p.paper);
  }
  if (p.grainy) graded = grained(graded, css + mod(floor(p.turns.x * 96. + .37), 96.) * 131., p.grain);
  color.rgb = p.mapped || p.vignette > 0. ? dithered(graded, s.pixel) : graded;
}
