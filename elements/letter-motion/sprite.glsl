// The table of sprites. Lengths are pixels from the lettering's top left.
uniform sampler2D uSprites;

struct Sprite {
  highp vec4 area;       // left, top, width and height
  highp vec2 cell;       // where that starts in the atlas
  highp float source;    // the effects that give its colours, or -1
  highp float em;
  highp vec4 territory;  // left, top, right and bottom
  highp vec2 middle;     // of its unit
  highp vec2 band;       // where its line's ink starts and ends, across the line
  highp float turn;      // when its unit starts, if all of the text plays in
  highp float start;     // when it starts otherwise
  highp float random;    // 0..1, the same within a unit
  highp float glide;     // how far along the line it was before the text changed
};

Sprite spriteAt(int n) {
  ivec2 at = ivec2(n % 256 * 5, n / 256);
  vec4 cell = texelFetch(uSprites, at + ivec2(1, 0), 0);
  vec4 unit = texelFetch(uSprites, at + ivec2(3, 0), 0);
  vec4 times = texelFetch(uSprites, at + ivec2(4, 0), 0);
  vec4 territory = texelFetch(uSprites, at + ivec2(2, 0), 0);
  return Sprite(texelFetch(uSprites, at, 0), cell.xy, cell.z, cell.w, territory, unit.xy, unit.zw, times.x, times.y, times.z, times.w);
}

// The corner of a quad, from 0 to 1.
vec2 corner() {
  int vertex = int[](0, 1, 2, 2, 1, 3)[gl_VertexID];
  return vec2(vertex & 1, vertex >> 1);
}

// Outside the viewport, so that nothing is shaded.
const vec4 NOWHERE = vec4(2, 2, 2, 1);
