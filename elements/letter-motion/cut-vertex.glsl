// Draws the sprites of one source: at rest in the lettering for COVERAGE, and otherwise into their cells of the atlas.
uniform float uSource;
uniform vec2 uAtlasSize;
// How far the coverage reaches past the lettering.
uniform float uMargin;
out vec2 vInAtlas, vInLettering;
// How far inside each edge of its territory the point is, in ems.
out vec4 vInside;

void main() {
  Sprite sprite = spriteAt(gl_InstanceID);
  vec2 inCell = corner() * sprite.area.zw;
  vInAtlas = sprite.cell + inCell;
  vInLettering = sprite.area.xy + inCell;
  vInside = vec4(vInLettering - sprite.territory.xy, sprite.territory.zw - vInLettering) / sprite.em;
#ifdef COVERAGE
  vec2 at = vInLettering + uMargin;
#else
  vec2 at = vInAtlas;
#endif
  gl_Position = sprite.source == uSource ? vec4(at / uViewport.zw * 2. - 1., 0, 1) : NOWHERE;
}
