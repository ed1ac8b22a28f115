// A faint bar of mains hum rolls down the tube.
ScreenFault faultAt(Params p, vec2 at, float down) {
  float hum = fract(down * .7 - p.turns.z), bar = hum * hum * hum * min((1. - hum) * 14., 1.);
  return ScreenFault(p.distortion * bar * 1.6 * wave(at.y / 37. + p.turns.w), 2.2 * p.fringe, .16 * p.distortion * bar);
}
