// An eclipse: a bright rim round the focal point, with smoke streaming off it.
vec4 paint(vec2 at) {
  at -= focus;
  float radius = length(at) + 1e-6;
  vec2 outward = at / radius, place = outward * (1.1 + radius * 2.2) * density + at * 3. + seed * 7.3;
  float billow = loopNoise(place, turns[0].x);
  float wisp = loopNoise(place * 2.1 + billow, turns[0].y);
  float smoke = billow + .5 * wisp + .25 * loopNoise(place * 4.3 + wisp, turns[0].z);
  float away = radius - .22 - .004 * billow, side = min(1., radius * 5.) * dot(outward, sin(TURN * (turns[0].w + vec2(0, .25))));
  float spread = away > 0. ? reach * .075 * exp(.75 * smoke) : .016 * exp(.6 * smoke);
  float rim = 1. / (1. + away * away * 3e4), corona = exp(-sqrt(away * away + 2e-5) / spread);
  return shine((corona * 1.1 + rim * 1.1) * (1. + .45 * side) + .06 / (1. + radius * radius * 14.), .18 + .3 * side + .12 * billow);
}
