// A stroke that passes between the middles of two cells shows in the nearer, as under TrueType's dropout control.
// `middle` is the picture at `at`, and `cell` a cell's size in it.
vec4 withHairlines(vec4 middle, sampler2D picture, vec2 at, vec2 cell) {
  vec4 kept = middle;
  for (int side = 0; side < 4; side++) {
    vec2 next = cell * vec2(side < 2, side > 1) * (side % 2 == 0 ? 1. : -1.);
    vec4 near = textureLod(picture, at + .22 * next, 0.), far = textureLod(picture, at + .44 * next, 0.);
    vec4 stroke = near.a > far.a ? near : far;
    if (stroke.a > max(kept.a, 2. * max(middle.a, textureLod(picture, at + next, 0.).a))) kept = stroke;
  }
  return kept;
}
