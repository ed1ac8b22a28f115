// A quad round the ink of each run. Where two overlap, both write the same colours.
uniform vec4 uBox, uRectangle;
// The left, top, right and bottom of each run's ink in UV, in rows of 1024.
uniform sampler2D uInk;
// How far the layers draw past the ink, in CSS pixels.
uniform float uInkReach;
uniform vec2 uCssSize;
out vec2 vInViewport;

void main() {
  int run = gl_VertexID / 6, vertex = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
  vec2 far = vec2(vertex & 1, vertex >> 1);
  vec4 ink = texelFetch(uInk, ivec2(run % 1024, run / 1024), 0);
  vec2 corner = uBox.xy + (uRectangle.xy + mix(ink.xy, ink.zw, far) * uRectangle.zw) * uBox.zw;
  vec2 at = round(corner + (2. * far - 1.) * (uInkReach * uBox.zw / uCssSize + 2.5));
  vInViewport = vec2(at.x, uViewport.w - at.y);
  gl_Position = vec4(vInViewport / uViewport.zw * 2. - 1., 0, 1);
}
