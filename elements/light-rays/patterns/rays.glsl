// Shafts from the focal point. Each wave fits a whole number of times round it, so there is no seam.
vec4 paint(vec2 at) {
  at -= focus;
  float radius = length(at), angle = atan(at.x, at.y + 1e-9) / TURN;
  vec4 broad = wave(angle * ceil(vec4(5, 9, 14, 3) * density) + turns[0]);
  vec4 fine = wave(angle * ceil(vec4(23, 37, 59, 17) * density) + turns[1] + .22 * broad.yzxw);
  float shaft = max(0., .56 + dot(broad, vec4(.13, .15, .13, 0)) + dot(fine, vec4(.13, .09, .05, .1)));
  // Near the source the shafts are too thin to tell apart.
  shaft = mix(.45, shaft * shaft * (.35 + .75 * shaft) + .04, smoothstep(0., .22, radius));
  float far = radius / reach;
  return shine(shaft * 1.7 / (1. + far * far * (3. + 5. * far)) + 1.1 / (1. + far * far * 70.), .14 + .16 * broad.w + .08 * fine.w);
}
