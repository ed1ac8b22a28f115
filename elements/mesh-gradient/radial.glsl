vec4 paint(vec2 at) {
  vec2 offset = mix(at, bent(at), .45) - focus;
  float breath = 1. + .07 * sin(TURN * turns[1].x);
  return lit(labAt(colors, exp(-dot(offset, offset) * 3.6 * breath)), creaseLight);
}
