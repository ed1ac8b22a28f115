// A cross-fade, in which each picture drifts a little towards the viewer.
uniform float zoom = .04;

vec4 transition(vec2 uv) {
  float eased = smoothstep(0., 1., progress);
  vec4 from = getFromColor(.5 + (uv - .5) / (1. + zoom * eased));
  return mix(from, getToColor(.5 + (uv - .5) / (1. + zoom * (1. - eased))), eased);
}
