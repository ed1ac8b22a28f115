// What every step shares. Lengths are in units, of which a square as large as the box has 1 by 1, from the bottom left.
uniform vec2 uExtent;
uniform float uRadius;
uniform float uStrokeCount;
// Where each stroke starts and ends.
uniform vec4 uStrokeEnds[MAX_STROKES];
// Its weight, its tint, 1 for a drop, and how many strokes its hand makes in the step.
uniform vec4 uStrokeKinds[MAX_STROKES];

// A stroke as one point feels it.
struct Touch {
  // From the stroke's nearest point to this one, in radii.
  highp vec2 offset;
  // How far the hand has moved, in units.
  highp vec2 moved;
  // The same for the whole step.
  highp vec2 velocity;
  highp float weight;
  highp float tint;
  bool drop;
};

Touch touchAt(vec2 uv, int stroke) {
  vec4 ends = uStrokeEnds[stroke];
  vec4 kind = uStrokeKinds[stroke];
  vec2 moved = ends.zw - ends.xy;
  vec2 offset = uv * uExtent - ends.xy;
  offset -= moved * clamp(dot(offset, moved) / (dot(moved, moved) + 1e-9), 0., 1.);
  return Touch(offset / uRadius, moved, moved * kind.w, kind.x, kind.y, kind.z > 0.);
}

// A smooth hill of height 1, which ends at a distance of 1.
float hill(vec2 offset) {
  float height = max(0., 1. - dot(offset, offset));
  return height * height;
}

// How much of its full effect a touch has in one step. A slow hand stays over a point for many steps, and so has little.
float doseOf(Touch touch) {
  return touch.weight * (touch.drop ? 1. : min(1., length(touch.moved) / uRadius));
}
