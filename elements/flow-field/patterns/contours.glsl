// A map of slowly shifting hills. Every fifth line is stronger.
vec4 paint(vec2 at) {
  at = folded((at - focus) * 3.6 + vec2(3, 2), distortion * .9, .9, TURN * turns[0] + vec4(1.3, 2.6, 3.9, 5.2), TURN * turns[1] + vec4(3.1, 0, 3, 0));
  float land = sin(at.x) + sin(at.y * 1.2), height = land * 6. * density, level = round(height);
  float strong = step(mod(level + .5, 5.), 1.);
  float cover = line((height - level) / slopeOf(height), thickness * pixelRatio * (1. + .5 * strong));
  float along = .5 + .25 * land;
  return mix(ground(), ink(along), max(cover * (.5 + .45 * strong), .14 * along * along * ground().a));
}
