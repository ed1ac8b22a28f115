// Takes a logo off its plain ground. Both are sRGB, and the picture is premultiplied. A JPEG's ringing counts as ground.
vec4 figureOf(vec4 picture, vec3 ground) {
  vec3 apart = abs(picture.rgb - ground * picture.a);
  return picture - vec4(ground, 1) * picture.a * clamp(1.15 - 2.2 * max(apart.r, max(apart.g, apart.b)), 0., 1.);
}
