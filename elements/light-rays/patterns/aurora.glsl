// Four curtains, whose hems hang near the focal point. Each runs through the inks from its hem upwards.
vec4 paint(vec2 at) {
  at = vec2((at.x - focus.x) * sqrt(density) + seed, focus.y - at.y) * 1.15 + vec2(1, .42);
  vec2 sum = vec2(0);
  for (float n = 0.; n < 4.; n++) {
    vec2 light = curtain(vec2(at.x, .42 + (at.y - .42) / reach), n, TURN * turns[0].x, .16);
    sum += light.x * vec2(1, smoothstep(0., .42, light.y));
  }
  float light = (sum.x + .03) * intensity * 1.7, cover = light * inversesqrt(1. + light * light);
  return lit(mix(ground(), ink(sum.y / (sum.x + .004)), cover), .3 * pow(cover, 8.));
}
