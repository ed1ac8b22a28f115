// Folded cloth, lit by its slope. Each fold leans over, so that one flank is long and the other falls into shadow.
vec4 paint(vec2 at) {
  at = folded((at - focus) * 2., distortion * .62, 1.1, TURN * turns[0] + vec4(2.1, 4.2, 0, 2.1), TURN * turns[1] + vec4(4.7, 3.1, 1.5, 0));
  float along = at.x - at.y, fold = (at.x + at.y) * 6.4 * density, lean = .5 + .2 * sin(along * 1.3 + fold * .37);
  fold += .9 * sin(fold * .47 + along * .8);
  float facing = .5 + .5 * sin(fold) * (1. - lean * lean) / (1. + lean * lean - 2. * lean * cos(fold));
  float sheen = facing * facing;
  return labAt(colors, .1 + .4 * facing + .22 * sheen * sheen + (.1 + .14 * facing) * sin(along * .9 + 1.));
}
