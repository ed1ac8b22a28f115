// Upright panes of glass. Each shows a glow behind them at a height of its own, and catches light on one edge.
float pane(float number, float within, float down) {
  float across = (number + .5 + (.5 - within) * 1.6) / (9. * density);
  vec4 sway = wave(across * vec4(.7, 1.5, .45, 1.1) + turns[0]);
  float away = (down - .15 * sway.x - .06 * sway.y) / reach;
  float glow = 1. / (1. + away * away * 15. + across * across * 1.1 / (reach * reach));
  return glow * glow * (1.15 + .3 * sway.w) * (.4 + .9 * within * within);
}

vec4 paint(vec2 at) {
  at -= focus;
  float place = at.x * 9. * density, number = floor(place), within = place - number, wide = pixel * 9. * density;
  float light = pane(number, within, at.y);
  light *= 1. + .6 * line((1. - within) / wide - pixelRatio, pixelRatio);
  light = mix(pane(number - 1., 1., at.y), light, min(within / wide, 1.));
  return shine(light * 1.15, .14 + .3 * wave(number / (9. * density) * .55 + at.y * .3 + turns[1].x));
}
