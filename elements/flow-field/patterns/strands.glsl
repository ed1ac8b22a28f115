// A ribbon of threads between two waves. Where those cross it twists, and the threads crowd into a glow.
vec4 ribbon(vec4 under, vec2 at, vec4 phases, float hue) {
  vec4 waves = sin(at.x * vec4(2.9, 5.3, 3.4, 1.7) + phases);
  float middle = distortion * (.2 * waves.x + .08 * waves.y), spread = .13 * waves.z + .06 * waves.w;
  float away = at.y - middle, breadth = sqrt(spread * spread + .0004), across = away / breadth;
  float thread = across * 9. * density, slope = slopeOf(thread), width = thickness * pixelRatio;
  float cover = mix(line((thread - round(thread)) / slope, width), min(1., width * slope), smoothstep(.25, .55, slope));
  float glow = .0045 / (breadth + .01) / (1. + away * away * 160.);
  cover = cover * (1. - smoothstep(.55, 1.05, abs(across))) * .85 + glow;
  return mix(under, ink(hue + .45 * at.x + .18 * clamp(across, -1., 1.)), min(cover, 1.));
}

vec4 paint(vec2 at) {
  at -= focus;
  return ribbon(ribbon(ground(), at, TURN * turns[0] + vec4(0, 1, 2, 4), .35), at * vec2(.8, 1), TURN * turns[1] + vec4(2.5, 4, .3, 1), .65);
}
