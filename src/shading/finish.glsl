// How light an sRGB colour looks, from 0 to 1.
float lumaOf(vec3 srgb) {
  return dot(srgb, vec3(.2126, .7152, .0722));
}

// How much lighter a point of a logo is than the paint round it. A material that hides the colours keeps the marks.
float markOf(Surface s, float luma) {
#if defined(PICTURE) && !defined(LETTERING) && !defined(KEYED)
  vec4 around = imageAt(s.baseUv, .14 / max(uvDx.x, uvDy.y));
  return (luma - lumaOf(straight(around).rgb)) * smoothstep(.1, .4, around.a);
#else
  return 0.;
#endif
}

// The normal as the camera sees it: x to the right, y down as in the box, and z towards the viewer.
vec3 facingOf(Surface s) {
  return s.normal * cameraAxes * vec3(1, -1, 1);
}

// A point stirred by two pairs of crossing waves. It is back where it was after a whole turn of each.
vec2 stirred(vec2 at, vec4 turns, float amount) {
  at += amount * wave(at.yx * vec2(.83, .71) + turns.xy);
  return at + .55 * amount * wave(mat2(.9, -1.3, 1.2, .8) * at + turns.zw);
}

// Red, green and blue from three premultiplied samples. Where only some of them hit the subject, the others take
// the page to be its opposite, so that black text gets coloured fringes as white text does.
vec4 fringed(vec4 red, vec4 green, vec4 blue) {
  vec3 alphas = vec3(red.a, green.a, blue.a);
  float alpha = max(red.a, max(green.a, blue.a));
  float page = 1. - lumaOf(straight(red + green + blue).rgb);
  return vec4(vec3(red.r, green.g, blue.b) + (alpha - alphas) * smoothstep(.6, .9, page), alpha);
}
