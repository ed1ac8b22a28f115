// What the glass does at one point.
struct GlassPoint {
  highp vec2 shift;   // to the point that shows here, in CSS pixels
  highp float light;  // a highlight above 0, a shadow below
  highp float cover;  // 1 on the glass, and 0 beside it
};
