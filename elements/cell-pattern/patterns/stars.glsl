// Most stars are faint and far. The few bright ones are near, and so sway the most.
Mark mark(vec2 cell) {
  vec4 random = cellRandoms(cell + floor(seed) * 31.);
  float near = pow(random.z, 14.), own = fract(random.w * 64.);
  vec2 at = cell + (random.xy - .5) * 1.4 + wander * (.15 + .6 * random.z * random.z) * sin(TURN * turns[0].xy);
  float twinkle = .72 + .28 * sin(TURN * (own + (own < .33 ? turns[1].x : own < .66 ? turns[1].y : turns[1].z)));
  float light = (.35 + .75 * random.z * random.z) * twinkle * lightAt(at) * 1.5;
  return Mark(parted(at), size * (.13 + .12 * random.z + .5 * near * twinkle), lit(ink(random.w), .4 * near) * min(light, 1.));
}
