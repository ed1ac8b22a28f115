// Carries the dye along the flow, and lets the pattern fade it and add the strokes.
uniform sampler2D uFlow;
uniform sampler2D uDye;
// The steps that this pass stands for, and the share of `lifetime` that they take.
uniform vec2 uPassed;
// What is kept as the fluid comes to rest: 1 until then.
uniform float uKept;

// `moved` is how far the flow has brought the dye, as fractions of the box.
vec4 fade(vec4 dye, float passed, vec2 moved);
vec4 stain(vec4 dye, Touch touch);

void main() {
  vec2 uv = viewportPixel() / uViewport.zw;
  vec2 moved = texture(uFlow, uv).xy * uPassed.x / vec2(textureSize(uFlow, 0));
  vec4 dye = fade(texture(uDye, uv - moved), uPassed.y, moved) * uKept;
  for (int i = 0; i < int(uStrokeCount); i++) dye = stain(dye, touchAt(uv, i));
  fragment = dye;
}
