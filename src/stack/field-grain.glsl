// Enlarges a field that has been shaded apart, and lays grain on it.
uniform sampler2D uField;
uniform float uAmount, uSpecks;  // specks to a pixel
out vec4 fragment;

void main() {
  vec2 place = viewportPixel();
  vec4 color = textureLod(uField, place / uViewport.zw, 0.);
  fragment = vec4(clamp(grained(color.rgb / max(color.a, 1e-3), place * uSpecks, uAmount), 0., 1.), 1) * color.a;
}
