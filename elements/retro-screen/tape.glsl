// Every line starts a little late, a crease in the tape climbs the picture, and the heads switch at its foot.
ScreenFault faultAt(Params p, vec2 at, float down) {
  float line = floor(at.y / (2. * p.scale)), tick = screenTick(p.turns.z, 60.);
  vec4 random = cellRandoms(vec2(line, tick));
  float crease = 1. - smoothstep(0., .045, abs(fract(down * .6 + p.turns.x + .45) - .5)), foot = p.framed ? smoothstep(.955, 1., down) : 0.;
  float waver = wave(at.y / 170. + p.turns.w) * wave(at.y / 61. - p.turns.y);
  float shift = (random.x - .5) * 1.8 + waver * 2.2 + (crease * crease * (.4 + random.y) + foot * (1. + random.y)) * p.unit * .07;
  // Where oxide has flaked off, a white streak trails to the right.
  float along = at.x / (60. * p.scale) + random.z * 9.;
  float dropout = step(1. - (crease * .3 + .002) * p.distortion, cellRandoms(vec2(along, line + tick * 999.)).x) * pow(1. - fract(along), 3.);
  return ScreenFault(shift * p.distortion, (7. + 8. * crease) * p.fringe * min(p.unit / 200., 1.), dropout * .8 + crease * .07);
}
