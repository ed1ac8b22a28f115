// A row of rounded bars: five in a square box, and more in a wide one. Lengths are in CSS pixels.

vec4 paint() {
  float pixel = uBox.z;
  // There are `last` bars on each side of the middle one.
  float last = clamp(floor(2.6 * uBox.x / uBox.y), 2., 32.);
  float pitch = min(.9 * uBox.x / (2. * last + 1.), .2 * uBox.y), radius = .27 * pitch;
  float index = clamp(round(vAt.x / pitch), -last, last), place = index / last;
  float room = min(.42 * uBox.y, .34 * uBox.x) - radius;

  // The bass is in the middle, and the treble at the ends.
  float level = mix(mix(uVoice.y, LEVEL, .6), mix(uVoice.z, LEVEL, .4), abs(place));
  float arch = 1. - .6 * place * place;
  float flutter = .68 + .2 * sine(uQuick.z + .382 * index) + .12 * sine(uQuick.w - .23 * index);
  float listens = (.2 + .5 * level) * arch * (.8 + .2 * sine(uQuick.y - .7 * abs(place)));
  float reach = room * (LISTENING * listens + SPEAKING * (.15 + .85 * level) * arch * flutter);
  // Thinking, the dots hop in turn.
  float hop = sine(.45 * place * sqrt(last / 2.) + uQuick.y);
  float lift = THINKING * .3 * room * hop;
  radius *= 1. + IDLE * (.08 * sine(uSlow.w - .2 * place) - .12) + THINKING * (.12 * hop - .08);

  vec2 at = vAt - vec2(index * pitch, -lift);
  float outside = length(vec2(at.x, max(abs(at.y) - reach, 0.))) - radius;
  float bar = covers(outside, pixel);
  // Listening, the bars are hollow.
  bar *= 1. - .82 * LISTENING * covers(outside + max(.3 * radius, 1.), pixel);

  vec4 tint = colorAt(.5 + .46 * place + .1 * at.y / room);
  // The halo ends before the next bar's begins.
  float halo = .3 * uGlow * fades(max(outside, 0.) / (.5 * pitch - radius)) * (1. - covers(outside, pixel));
  return paler(tint, .25 * clamp(-at.y / (reach + radius), 0., 1.)) * bar + tint * halo;
}
