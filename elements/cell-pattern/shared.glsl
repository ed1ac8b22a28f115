// `reach` in the pattern's units.
float reachLength() {
  return reach * 2. * sqrt(extent.x * extent.y);
}

// 1 at the focal point, and close to 0 past its reach.
float nearness(vec2 at) {
  vec2 offset = (at - focus) / reachLength();
  float near = 1. / (1. + dot(offset, offset));
  return near * near;
}

// What `glow` multiplies a point's light by.
float lightAt(vec2 at) {
  return mix(1., .22 + 1.7 * nearness(at), glow);
}

// The square of the radius of the hole that `repel` opens. The pattern keeps its area, so it crowds round the rim.
float hole() {
  float radius = repel * .6 * reachLength();
  return radius * radius;
}

// Where a point of the pattern is pushed to.
vec2 parted(vec2 at) {
  vec2 offset = at - focus + 1e-4;
  return at + offset * (sqrt(1. + hole() / dot(offset, offset)) - 1.);
}

// The point of the pattern that shows here, and how much it does: there is none in the hole.
vec3 unparted(vec2 at) {
  if (repel == 0.) return vec3(at, 1);
  vec2 offset = at - focus;
  float left = max(0., 1. - hole() / (dot(offset, offset) + 1e-9));
  return vec3(focus + offset * sqrt(left), smoothstep(0., .35, left));
}
