// What the gl-transitions format gives a shader. Colours are premultiplied sRGB, and uv counts from the bottom left.
uniform float progress, ratio;
uniform sampler2D se_from, se_to;
// Each picture's left, top, width and height, in fractions of the box.
uniform vec4 se_fromPlace, se_toPlace;
// The mipmap level at which each matches the screen. Derivatives would draw seams wherever a shader breaks uv up.
uniform vec2 se_levels;

// Outside the box, its edge is repeated. Where a picture does not fill the box, the rest is transparent.
vec4 se_read(sampler2D picture, vec4 place, float level, vec2 uv) {
  vec2 halfPixel = .5 / uViewport.zw;
  vec2 at = (clamp(vec2(uv.x, 1. - uv.y), halfPixel, 1. - halfPixel) - place.xy) / place.zw;
  vec2 inside = clamp(min(at, 1. - at) * place.zw * uViewport.zw + .5, 0., 1.);
  return textureLod(picture, at, level) * inside.x * inside.y;
}

vec4 getFromColor(vec2 uv) {
  return se_read(se_from, se_fromPlace, se_levels.x, uv);
}

vec4 getToColor(vec2 uv) {
  return se_read(se_to, se_toPlace, se_levels.y, uv);
}

vec4 transition(vec2 uv);
void se_start();

void main() {
  vec2 uv = viewportPixel() / uViewport.zw;
  // At rest the picture is exact, whatever the shader makes of it.
  if (progress <= 0.) {
    se_show(getFromColor(uv));
    return;
  }
  se_start();
  se_show(transition(uv));
}
