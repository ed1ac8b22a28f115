#define UNITS
// Two texels for each unit, sorted by line and then along it. The first has where its line starts and ends, where the
// next unit takes over, and its index. The second has its box.
uniform sampler2D uUnits;
uniform int uUnitCount;

vec4 unitTexel(int n, int which) {
  return texelFetch(uUnits, ivec2(n % 512 * 2 + which, n / 512), 0);
}

struct TextUnit {
  highp float index, count;
  highp vec4 box;
};

TextUnit unitAt(vec2 uv) {
  if (uVertical) uv = uv.yx;
  int low = 0, high = uUnitCount - 1;
  while (low < high) {
    int middle = (low + high) / 2;
    vec4 borders = unitTexel(middle, 0);
    if (uv.y >= borders.y || (uv.y >= borders.x && uv.x >= borders.z)) low = middle + 1;
    else high = middle;
  }
  return TextUnit(unitTexel(low, 0).w, float(uUnitCount), unitTexel(low, 1));
}
