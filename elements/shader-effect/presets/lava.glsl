// Seven drops, which run from one colour at the bottom to the other at the top.
uniform vec3 color = vec3(1, .16, .45);
uniform vec3 accent = vec3(1, .68, .15);

void mainImage(out vec4 result, in vec2 pixel) {
  float side = min(iResolution.x, iResolution.y);
  vec2 at = (2. * pixel - iResolution.xy) / side;
  vec3 field = vec3(0);
  for (float i = 0.; i < 7.; i++) {
    vec2 offset = at - sin(iTime * (vec2(.31, .43) + i * vec2(.05, -.03)) + i * vec2(2.4, 4.1)) * (iResolution.xy / side - .52);
    addBlob(field, offset, .15 - i * .017);
  }
  vec4 surface = blobSurface(field);
  vec3 normal = surface.xyz;
  float depth = surface.w;
  vec3 body = mix(color, accent, smoothstep(-1., 1.2, at.y * .7 + normal.y * .6)) * (.86 + .14 * normal.z);
  float gleam = pow(max(0., dot(normal, vec3(-.36, .56, .745))), 40.);
  result = vec4(body + .45 * gleam + .25 * (1. - normal.z) * (1. - normal.z), depth / (fwidth(depth) + 1e-6) + .5);
}
