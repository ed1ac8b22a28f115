// Covers the dye with tiles. Each finds the strokes that reach it, so that most texels look at none.
out vec2 vUv;
// A bit for each of those strokes.
out float vNear;

// No pattern stains further from a stroke, or from a drop, than this many radii.
const float STROKE_REACH = 1.6;
const float DROP_REACH = 2.6;
const ivec2 CORNERS[6] = ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));

// Tiles meet between texels.
vec2 cornerOf(ivec2 tile) {
  return floor(vec2(tile) * uViewport.zw / float(TILES)) / uViewport.zw;
}

void main() {
  int index = gl_VertexID / 6;
  ivec2 tile = ivec2(index % TILES, index / TILES);
  vUv = cornerOf(tile + CORNERS[gl_VertexID % 6]);
  gl_Position = vec4(2. * vUv - 1., 0, 1);
  vec2 low = cornerOf(tile);
  vec2 high = cornerOf(tile + 1);
  float toCorner = length((high - low) * uExtent) / 2. / uRadius;
  int near = 0;
  for (int i = 0; i < int(uStrokeCount); i++) {
    Touch touch = touchAt((low + high) / 2., i);
    if (length(touch.offset) < toCorner + (touch.drop ? DROP_REACH : STROKE_REACH)) near |= 1 << i;
  }
  vNear = float(near);
}
