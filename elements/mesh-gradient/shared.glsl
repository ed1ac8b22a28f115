// The light that the creases add, or take away.
float creaseLight = 0.;

// A sheet whose edge lies where `across` is 0. It shifts the colours most at that edge, and melts in behind it.
void crease(inout vec2 at, float across, float strength, vec2 shift) {
  float width = .012 + .09 * (1. - strength) * (1. - strength), behind = max(across, 0.) * 4.;
  float sheet = smoothstep(-width, width, across) / (1. + behind * behind), shadow = 1. / (1. + across * across * 90.);
  at += shift * sheet * strength * folds;
  creaseLight += (sheet - .4) * shadow * strength * folds * .16;
}

// The place whose colour shows at a point.
vec2 bent(vec2 at) {
  if (swirl != 0.) {
    vec2 offset = at - focus;
    float angle = swirl * TURN / (1. + 7. * dot(offset, offset)), c = cos(angle), s = sin(angle);
    at = focus + mat2(c, -s, s, c) * offset;
  }
  at += distortion * .2 * sin(at.yx * vec2(3.7, 3.1) + TURN * turns[0].xy);
  at += distortion * .09 * sin(at.yx * vec2(5.3, 6.7) + at * 2. + TURN * turns[0].zw);
  vec4 sway = sin(at.xxyx * vec4(2.6, 2.1, 2.3, -2.9) + TURN * turns[1]);
  vec2 across = vec2(at.y + .55 * at.x - .16, -at.y - .3 * at.x - .13) + .15 * sway.xy;
  crease(at, across.x, .6 + .4 * sway.z, vec2(-.5, .35));
  crease(at, across.y, .6 + .4 * sway.w, vec2(.55, -.3));
  return at;
}
