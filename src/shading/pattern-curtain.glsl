// Curtain number n of an aurora, with a sharp hem and rays that fade upwards: its light, and the height above its hem.
// The sky is one unit high, with y up. `phase` is in radians, and `streaks` is how much the rays show.
vec2 curtain(vec2 at, float n, float phase, float streaks) {
  float x = at.x * (1.6 + n * .5) + n * 4. + at.y * .15;
  x += .3 * sin(x * 2. + phase + n);
  float height = at.y - .52 + n * .08 - .13 * sin(x * 1.3 - phase) - .03 * sin(x * 4. + phase * 2.);
  float rays = .8 + streaks * sin(x * 31. + 3. * sin(x * 13. + phase * 3.)) * sin(x * 7. - phase);
  float light = smoothstep(-.04, .03, height) * exp(-max(height, -.04) * 5.5 / rays) * rays;
  return vec2(light * (.6 + .4 * sin(x * 1.7 + n + phase)) / (1. + n * .4), height);
}
