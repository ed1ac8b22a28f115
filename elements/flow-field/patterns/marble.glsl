// Bands of ink, combed twice.
vec4 paint(vec2 at) {
  at = folded((at - focus) * 3.4, distortion * 1.5, 1.05, TURN * turns[0] + vec4(1, 3, 5, 2), TURN * turns[1] + vec4(4, 0, 2, 5));
  float across = (at.x + .6 * at.y) * .3 * density;
  vec4 bands = wave(across * vec4(1, 2.7, 6.1, .37) + vec4(0, .3, .1, .6));
  return banded(.5 + dot(bands, vec4(.26, .15, .08, .12)));
}
