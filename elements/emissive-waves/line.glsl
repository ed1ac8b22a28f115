// Light as a line with a halo, in closed form: round a box, and as arcs round any other subject.

vec4 zigzag(vec4 at) {
  return abs(fract(at) - .5) * 4. - 1.;
}

// How far an arc strays, from -1 to 1, at a place in units of its longest bend. Four zigzags cross and bend one another.
float strayOf(vec2 at, vec4 phases) {
  vec4 warp = zigzag(at * mat4x2(.31, -.53, -.83, .47, 1.3, 1.1, -1.9, 2.3) + phases.wzyx);
  return dot(zigzag(at * mat4x2(.71, .59, -1.3, 1.5, 2.9, 2.3, -5.3, 6.1) + phases + .3 * warp), vec4(.45, .3, .17, .1));
}

// The line's cover of this pixel (x), its halo (y) and its hot middle (z), from `depth` CSS pixels inside the outline.
vec3 lineAt(Params p, Surface s, float depth, float pixel) {
  float radius = p.lineWidth / 2., apart = abs(depth - radius);
  if (p.crackling) {
    vec2 at = p.solid ? (s.anchor.xy + s.anchor.z * vec2(.6, -.4)) * 1.2 : s.box * s.cssSize / (9. * p.stray + 16.);
    vec2 strays = vec2(strayOf(at, p.arcPhases), strayOf(at.yx * .7 + 3.3, -p.arcPhases.yxwz));
    // A solid has no outline to follow, so its arcs are contours of the zigzags.
    vec2 slope = max(fwidth(strays), 1e-5);
    vec2 offsets = p.solid ? abs(strays) / slope * pixel : abs(depth - radius - strays * p.stray);
    apart = p.solid ? offsets.x : min(offsets.x, offsets.y + radius * .9);
  }
  // The halo is shorter over the subject than around it, which keeps content clear.
  float fade = max(1. - apart / (p.halo * (depth > radius ? p.innerHalo : 1.) + 1e-3), 0.);
  float cover = clamp((radius - apart) / pixel + .5, 0., 1.);
  return vec3(cover, fade * fade * (.25 + .4 * fade * fade), cover * (1. - smoothstep(0., radius + pixel, apart)));
}

// Lays light over the subject and the space around it. Its `opacity` looks as it would if the page blended it, in sRGB.
void layLight(inout Surface s, vec3 light, float opacity) {
  float share = mix(opacity * opacity, opacity * (2. - opacity), min(s.color.g, 1.));
  s.color *= 1. - share;
  s.emission += light * share;
  s.spill += light * opacity * opacity;
}

// A line round the subject, `level` bright.
void drawLine(Params p, inout Surface s, vec3 light, float level) {
  float pixel = cssPixel(s), depth = edgeAt(s.uv);
#ifndef LABEL
  // The line takes the place of a box's border, and lies just outside any other subject.
  depth += p.lineWidth;
#endif
  vec3 line = lineAt(p, s, depth, pixel) * min(level * (2. - level) * p.color.a * p.intensity, 1.);
  // Cyan or yellow light would be lost on a light page.
  if (p.onLine && p.onLight) light *= min(.36 / max(dot(light, vec3(.2126, .7152, .0722)), 1e-3), 1.);
  // A white core would be lost on a white box.
  float pale = p.onLine ? min(-brightest(-s.base), 1.) : 0.;
  // A sweep crosses a box's face too.
  float face = p.swept && p.onLine ? .4 * level * s.inside : 0.;
  // Over a box's own colour, the halo would mix with it to mud.
  if (p.onLine) line.y *= 1. - colorfulOf(s.base) * s.alpha;
  layLight(s, mix(light, overexposed(light), line.z * level * p.core * (1. - .75 * pale)), max(max(line.x, line.y), face));
}
