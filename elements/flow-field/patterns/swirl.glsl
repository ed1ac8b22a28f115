// Arms that wind out from the focal point.
vec4 paint(vec2 at) {
  at -= focus;
  at += distortion * .09 * min(length(at) * 3., 1.) * sin(at.yx * 6. + TURN * turns[0].yz);
  float radius = length(at), arms = max(1., round(3. * density));
  float angle = atan(at.y, at.x + 1e-9) / TURN * arms + twist * 2.4 * sqrt(radius + .01) - turns[0].x;
  // Where the arms get too close to tell apart, they melt into one colour.
  float apart = smoothstep(0., arms * mix(pixel * 1.5, .07, softness), radius);
  return banded(.5 + .5 * apart * sin(TURN * angle + .55 * softness * sin(TURN * angle)));
}
