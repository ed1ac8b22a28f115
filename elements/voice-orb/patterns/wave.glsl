// Four waves along the box, which taper to nothing at its ends. Heights are in CSS pixels.

// The waves' heights at `x`, which runs from -1 to 1, as shares of the room that there is.
vec4 heightsAt(float x, float crests) {
  float taper = max(1. - x * x, 0.);
  taper *= mix(taper, sqrt(taper), SPEAKING);
  vec4 places = crests * x * vec4(.55, .8, .68, 1) + vec4(0, .2, .45, .7);
  vec4 heights = IDLE * .1 * sin(TURN * (.7 * places + uSlow.wzwz));
  // Listening, fine ripples run in from both ends.
  float inwards = 1.5 * crests * sqrt(x * x + .01) + uQuick.z;
  heights += LISTENING * (.17 + .4 * LEVEL) * vec4(1, .45, -.45, -1) * sine(inwards);
  // Thinking, one knot travels to and fro.
  float knot = fades(abs(x - .42 * sine(uQuick.x)) * abs(x - .42 * sine(uQuick.x)) * 6.);
  heights += THINKING * .6 * knot * sin(TURN * (1.3 * crests * x - uQuick.z + vec4(0, .25, .5, .75)));
  heights += SPEAKING * (.4 + .6 * uVoice.yxxz) * vec4(.9, 1, .95, .75) * sin(TURN * (places + uQuick.xyzy));
  return heights * taper;
}

vec4 paint() {
  float pixel = uBox.z, halfWidth = .48 * uBox.x;
  // Any taller, and the step from silence to a shout could count as a flash.
  float room = min(.41 * uBox.y, .25 * uBox.x), x = vAt.x / halfWidth;
  float crests = clamp(.3 * halfWidth / room, 1., 2.4);
  vec4 heights = room * heightsAt(x, crests);
  vec4 slopes = (room * heightsAt(x + .002, crests) - heights) / (.002 * halfWidth);

  vec4 gaps = abs(vAt.y - heights) * inversesqrt(1. + slopes * slopes);
  float width = max(.017 * room, .6) * (1. - .5 * SPEAKING);
  vec4 lines = clamp(.5 - (gaps - width) / pixel, 0., 1.) * (1. - SPEAKING);
  // Speaking, each wave is mirrored and filled.
  vec4 outside = (abs(vAt.y) - abs(heights)) * inversesqrt(1. + slopes * slopes) - width;
  vec4 fills = SPEAKING * .62 * clamp(.5 - outside / pixel, 0., 1.);
  vec4 away = max(1. - mix(gaps, max(outside, 0.), SPEAKING) / (.24 * room), 0.);
  vec4 shares = min(lines + fills + .12 * uGlow * away * away * away, 1.);

  // Each wave's hue is near the others' at the same place, so their overlaps stay clean.
  float hue = .5 + .55 * x, apart = .1 + .14 * SPEAKING;
  vec4 back = over(colorAt(hue + apart) * shares.z, colorAt(hue - apart) * shares.y);
  vec4 middle = colorAt(hue), color = over(middle * shares.w, over(colorAt(hue - .5 * apart) * shares.x, back));
  // Where they overlap, their light adds up.
  float overlap = dot(fills, vec4(.4));
  return lit(color, .6 * overlap * overlap * overlap * paler(middle, .5).rgb) * (1. - smoothstep(.78, 1., abs(x)));
}
