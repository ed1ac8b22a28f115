in vec4 vColor;
in vec2 vPixel;
out vec4 fragment;

void main() {
  fragment = vec4(min(dithered(vColor.rgb, floor(vPixel)), vColor.a), vColor.a);
}
