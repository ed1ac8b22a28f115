// Each colour has a spot, and counts less the farther off that is: Donald Shepard's interpolation (1968).
uniform vec2 uSpots[10];
uniform vec4 uTints[10];

#define SPOT(n) { vec2 offset = at - uSpots[n]; float near = 1. / (dot(offset, offset) + .19); near *= near * near; sum += near * uTints[n]; total += near; }

vec4 paint(vec2 at) {
  // Spots are spread over the box, whatever its shape, but a ribbon of a box does not squash them flat.
  at = bent(at) * .5 / clamp(extent * scale, .35, 1.5);
  vec4 sum = vec4(0);
  float total = 0.;
  SPOT(0) SPOT(1) SPOT(2) SPOT(3) SPOT(4) SPOT(5)
  if (colorCount(colors) > 6.) { SPOT(6) SPOT(7) SPOT(8) SPOT(9) }
  return lit(sum / total, creaseLight);
}
