// Shows the dye, alone or by bending a picture. `uv` runs 0..1 across the box from its bottom left.
uniform sampler2D uDye;
uniform sampler2D uRamp;
uniform float intensity;
out vec4 fragment;

// Premultiplied sRGB, from the first of `colors` at 0 to the last at 1.
vec4 tinted(float tint) {
  return texture(uRamp, vec2((.5 + clamp(tint, 0., 1.) * (RAMP_SIZE - 1.)) / RAMP_SIZE, .5));
}

// Lightens a premultiplied colour towards white, or below 0 darkens it.
vec4 lit(vec4 color, float light) {
  return vec4(mix(color.rgb, vec3(light > 0. ? color.a : 0.), min(abs(light), 1.)), color.a);
}

#ifdef BENDS
uniform sampler2D uPicture;
// The box's left, top, width and height in the picture's pixels.
uniform vec4 uPictureBox;
// A pixel of the picture in CSS pixels.
uniform float uPixel;

// Where the picture is read from, as an offset in CSS pixels in a box of that size, and the light on it.
vec3 bend(vec2 uv, vec2 size);

void main() {
  vec2 pixel = viewportPixel();
  vec2 inBox = pixel - vec2(uPictureBox.x, uViewport.w - uPictureBox.y - uPictureBox.w);
  vec3 bent = bend(inBox / uPictureBox.zw, uPictureBox.zw * uPixel);
  // The edges stay put, and nothing is read from beyond them.
  vec2 room = max(min(inBox, uPictureBox.zw - inBox) - .5, 0.);
  vec2 offset = bent.xy / uPixel;
  offset *= room / (room + .8 * abs(offset) + 1e-3);
  offset = clamp(offset, min(.5 - inBox, 0.), max(uPictureBox.zw - .5 - inBox, 0.));
  fragment = lit(texture(uPicture, (pixel + offset) / uViewport.zw), bent.z);
}
#else
vec4 paint(vec2 uv);

void main() {
  fragment = paint(viewportPixel() / uViewport.zw);
}
#endif
