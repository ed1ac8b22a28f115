// A line of light along a rounded box, with a glow outside it and a thinner one inside. Lengths are in CSS pixels.

// Clockwise from the top left.
uniform vec4 uCorners;
// How far the glow may go.
uniform float uReach;

float outsideBox(vec2 at) {
  vec2 pair = at.y < 0. ? uCorners.xy : uCorners.wz;
  float radius = at.x < 0. ? pair.x : pair.y;
  vec2 past = abs(at) - .5 * uBox.xy + radius;
  return length(max(past, 0.)) + min(max(past.x, past.y), 0.) - radius;
}

vec4 paint() {
  float outside = outsideBox(vAt);
  float reach = min(uReach, 10. + .4 * min(uBox.x, uBox.y));
  if (outside > reach || outside < -.5 * reach) return vec4(0);
  // A long box is squashed to nearly a square, so that light runs along all its sides at a like pace.
  float turns = turnsOf(vAt / (uBox.xy + .15 * uBox.yx));

  float comets = .5 + .5 * sine(2. * (turns - uQuick.x));
  comets *= comets * comets;
  float swell = .6 + .25 * sine(3. * turns + uQuick.x) + .15 * sine(5. * turns + uQuick.y);
  vec4 spreads = vec4(.3, .3 + .2 * LEVEL, .25 + .4 * comets, (.75 + .25 * LEVEL) * (.35 + .65 * swell));
  float spread = reach * dot(uStates, spreads);
  float width = dot(uStates, vec4(1, 1.6, .8 + 2. * comets, 1.4 + (1.2 + 2.5 * LEVEL) * swell * swell));
  float strength = dot(uStates, vec4(.7, 1, min(.12 + 1.2 * comets, 1.), 1));

  float line = covers(abs(outside - .5 * width + .7) - .5 * width, uBox.z);
  // Inside, it stays faint and narrow, since the box's own content lies there.
  float halo = outside > 0. ? fades(outside / spread) : .55 * fades(-outside / (.45 * spread));
  halo *= uGlow * dot(uStates, vec4(.3, .4, .7, .95));
  // Listening, outlines close in on the box, as sound does on an ear.
  vec2 age = fract(uQuick.x + vec2(0, .5));
  vec2 outlines = clamp(.5 - (abs(outside - .55 * reach * (1. - age)) - .5 - .4 * LEVEL) / uBox.z, 0., 1.);
  halo += LISTENING * (.55 + .3 * LEVEL) * dot(outlines, smoothstep(0., .7, age) * (1. - smoothstep(.85, 1., age)));
  vec4 tint = colorAt(.5 + .5 * sine(turns - uSlow.z));
  return strength * over(paler(tint, .15) * line, tint * min(halo, 1.));
}
