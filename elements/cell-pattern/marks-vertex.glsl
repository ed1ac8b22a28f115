// One triangle for each cell, round the mark that the pattern puts there. Nothing is shaded in between. They are not
// instances, because software GL makes a draw call of each of those.
uniform vec2 uCells;  // the columns and rows on each side of the middle
out vec4 vColor;      // premultiplied sRGB
out vec3 vOffset;     // from the mark's middle, and its radius, in pixels

struct Mark {
  highp vec2 at;
  highp float radius;
  highp vec4 lab;
};

Mark mark(vec2 cell);

void main() {
  int columns = 2 * int(uCells.x) + 1, number = gl_VertexID / 3, corner = gl_VertexID - 3 * number;
  Mark it = mark(vec2(number % columns, number / columns) - uCells);
  vec4 color = fromLab(it.lab);
  // A mark smaller than a pixel fades instead, so that it does not flicker as it moves.
  float radius = max(it.radius / pixel, .75), share = it.radius / pixel / radius;
  vColor = vec4(toSrgb(color.rgb), 1) * min(color.a, 1.) * share * share;
  vOffset = vec3(vec2(1.7321 * float(corner - 1), corner == 1 ? 2. : -1.) * (radius + .5), radius);
  vec2 middle = vec2(dot(it.at, uAxis), dot(it.at, vec2(uAxis.y, -uAxis.x))) / (pixel * pixel);
  gl_Position = vec4((middle + vOffset.xy) * 2. / uViewport.zw, 0, 1);
}
