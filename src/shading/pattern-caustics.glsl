// One train of waves bends the rays, and squeezes them along its own direction.
void refractBy(float n, float phase, float height, inout vec2 at, inout mat2 squeeze) {
  vec2 along = sin(n * 2.4 + vec2(0, 1.57));
  phase += dot(at, along) * (1. + n * .17) + n * n;
  squeeze += .68 * height * sin(phase) * outerProduct(along, along);
  at += .13 * cos(phase) * along;
}

// Sunlight on the floor of a pool, from 0 to 0.8. It gathers where seven trains of waves, whose phases are in radians,
// squeeze the rays into no area at all.
float caustics(vec2 at, float height, vec4 first, vec3 rest) {
  mat2 squeeze = mat2(1);
  refractBy(0., first.x, height, at, squeeze);
  refractBy(1., first.y, height, at, squeeze);
  refractBy(2., first.z, height, at, squeeze);
  refractBy(3., first.w, height, at, squeeze);
  refractBy(4., rest.x, height, at, squeeze);
  refractBy(5., rest.y, height, at, squeeze);
  refractBy(6., rest.z, height, at, squeeze);
  return .16 / (abs(determinant(squeeze)) + .2);
}
