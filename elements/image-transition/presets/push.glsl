// The next picture pushes this one out. Each lags behind its frame, which gives depth.
uniform vec2 direction = vec2(-1, 0);
uniform float parallax = .5;

vec4 transition(vec2 uv) {
  vec2 along = abs(direction.x) < abs(direction.y) ? vec2(0, sign(direction.y)) : vec2(direction.x > 0. ? 1 : -1, 0);
  float near = min(progress, 1. - progress), ramp = 4. * near * near * near;
  float eased = progress < .5 ? ramp : 1. - ramp;
  // Positive on the side of the picture that leaves.
  float side = .5 + dot(uv - .5, along) - eased;
  vec4 from = getFromColor(uv - along * eased * (1. - parallax));
  from.rgb *= 1. - eased * (.3 + .3 * exp(-abs(side) * 14.));
  vec4 to = getToColor(uv + along * (1. - eased) * (1. - parallax));
  return mix(to, from, clamp(side / (fwidth(side) + 1e-6) + .5, 0., 1.));
}
