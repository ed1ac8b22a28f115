// Each pattern defines `ScreenFault faultAt(Params p, vec2 at, float down)`. `at` is in CSS pixels from the middle,
// and `down` runs from 0 at the first line to 1 at the last.

// What has gone wrong with the signal at one point.
struct ScreenFault {
  highp float shift;  // along the line, in CSS pixels
  highp float split;  // between the channels, in CSS pixels
  highp float light;  // added to the picture
};

// A whole number that changes `count` times a turn. The offset keeps the changes off round times.
float screenTick(float turn, float count) {
  return mod(floor(turn * count + .37), count);
}
