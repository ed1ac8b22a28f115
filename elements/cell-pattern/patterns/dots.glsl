// Swells pass through the dots, which grow and brighten on each crest.
Mark mark(vec2 cell) {
  vec4 random = cellRandoms(cell + floor(seed) * 31.);
  vec2 at = cell + wander * .42 * sin(TURN * (turns[1].xy * sign(random.zw - .5) + random.xy));
  vec2 broad = cell / sqrt(extent.x * extent.y);
  float swell = .5 + .5 * sin(broad.x * 2.6 + broad.y * 1.9 + 1.3 * sin(broad.y * 2.4 - broad.x + TURN * turns[0].y) + TURN * turns[0].x);
  float light = mix(.35 + .75 * swell * swell, 1., wander) * lightAt(at);
  // Dots that stray each have one of the inks, unmixed.
  float inks = colorCount(colors) - 1., own = floor(random.z * inks) / max(inks - 1., 1.);
  vec4 color = ink(mix(.5 + .5 * sin(broad.x * 1.3 - broad.y + TURN * turns[0].z), own, min(1., wander * 3.)));
  return Mark(parted(at), size * (.04 + .07 * light) * (1. + wander * (random.w - .5)), color * min(1., .3 + light));
}
