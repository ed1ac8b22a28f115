// The last colour is sunlight, and the others are the water from deep to shallow, which is round the focal point.
vec4 paint(vec2 at) {
  float light = caustics(at * 13. * density, .5 + distortion, TURN * turns[0], TURN * turns[1].xyz);
  float shallow = 1. / (1. + 1.8 * dot(at - focus, at - focus));
  return labAt(colors, mix(shallow * .55, 1., light * sqrt(light) * (.35 + shallow)));
}
