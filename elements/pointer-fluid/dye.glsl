// Carries the dye along the flow, and lets the pattern fade it and add the strokes.
uniform sampler2D uFlow;
uniform sampler2D uDye;
// The steps that this pass stands for, and the share of `lifetime` that they take.
uniform vec2 uPassed;
// What is kept as the fluid comes to rest: 1 until then.
uniform float uKept;
in vec2 vUv;
in float vNear;
out vec4 fragment;

// `moved` is how far the flow has brought the dye, as fractions of the box.
vec4 fade(vec4 dye, float passed, vec2 moved);
vec4 stain(vec4 dye, Touch touch);

void main() {
  vec2 moved = texture(uFlow, vUv).xy * uPassed.x / vec2(textureSize(uFlow, 0));
  vec4 dye = fade(texture(uDye, vUv - moved), uPassed.y, moved) * uKept;
  for (int left = int(vNear + .5); left != 0; left &= left - 1) {
    // The lowest bit that is left is the next stroke's.
    int stroke = int(log2(float(left & -left)) + .5);
    dye = stain(dye, touchAt(vUv, stroke));
  }
  fragment = dye;
}
