// An eclipse: a bright rim round the focal point, with smoke streaming off it.
vec4 paint(vec2 at) {
  // With no ground to hide the box, the light must die away before it reaches the edge.
  vec2 off = abs(2. * viewportPixel() / uViewport.zw - 1.);
  float room = min(extent.x, extent.y);
  at -= focus;
  float inOval = 1. - smoothstep(.5, 1., max(length(off), length(at) / room)), inBox = 1. - smoothstep(.8, 1., max(off.x, off.y));
  vec2 kept = mix(vec2(inOval * sqrt(inOval), inBox), vec2(1), ground().a);
  // It then goes by the shorter side too, and so stays round in a wide box.
  at *= mix(sqrt(extent.x * extent.y) / room, 1., ground().a);
  float radius = length(at) + 1e-6;
  vec2 outward = at / radius, place = outward * (1.1 + radius * 2.2) * density + at * 3. + seed * 7.3;
  float billow = loopNoise(place, turns[0].x);
  float wisp = loopNoise(place * 2.1 + billow, turns[0].y);
  float smoke = billow + .5 * wisp + .25 * loopNoise(place * 4.3 + wisp, turns[0].z);
  float away = radius - .22 - .004 * billow, side = min(1., radius * 5.) * dot(outward, sin(TURN * (turns[0].w + vec2(0, .25))));
  float spread = away > 0. ? reach * .075 * exp(.75 * smoke) : .016 * exp(.6 * smoke);
  float rim = 1. / (1. + away * away * 3e4), corona = exp(-sqrt(away * away + 2e-5) / spread);
  float haze = .06 / (1. + radius * radius * mix(90., 14., ground().a));
  return shine((corona * kept.x + rim * mix(kept.x, kept.y, rim)) * 1.1 * (1. + .45 * side) + haze * kept.x, .18 + .3 * side + .12 * billow);
}
