// What the earlier passes drew, and the box's left, top, width and height in its pixels.
uniform sampler2D uSoFar;
uniform vec4 uSoFarBox;

// The picture so far at a point of the box, 0..1 from its top left as `s.box` is. It is premultiplied sRGB, so samples
// can be averaged, and transparent past its margin. `straight()` makes it a colour for the finish stage.
vec4 pictureAt(vec2 at) {
  return offscreenAt(uSoFar, uSoFarBox, at, 0.);
}

// The same, blurred over about `radius` CSS pixels. It takes the same time at any radius.
vec4 blurredAt(vec2 at, float radius) {
  float level = max(log2(max(radius * uSoFarBox.z / uCssSize.x, 1e-3) * .75), 0.);
  vec2 reach = .5 * radius / uCssSize;
  vec4 sum = vec4(0);
  // Six taps on a ring hide the squares of the mipmap.
  for (int i = 0; i < 6; i++) {
    float angle = 1.0472 * float(i) + .26;
    sum += offscreenAt(uSoFar, uSoFarBox, at + reach * vec2(cos(angle), sin(angle)), level);
  }
  return sum / 6.;
}
