// Where each particle is, from nothing but its number, the seed and the time. Lengths are in units, which are shorter sides
// of the box unless there is a subject, with y down. Each table row is a uniform of the same name.

// The number of particles; which cycle or volley this is; and in a stream the youngest one's slot, in a volley -1
// and in a trail -2; then the age of that particle or of the volley, in seconds.
uniform vec4 uBatch;
// A stream's slots, which are filled in turn; the seconds between births; and the rates of its two gusts for each round.
uniform vec4 uStream;
// The pixels to a unit of motion, and to one of size; then 1 if particles shrink away at the edge of the viewport.
uniform vec3 uUnits;
// The frames of `src` that take `colors`.
uniform float uTinted;
// The emitter as fractions of the box; the seconds that uPath[0] lies ahead; and those between its points, or 0.
uniform vec4 uOrigin;
uniform vec2 uPath[PATH_POINTS];
// In a trail, where each particle was born, its age and its number.
uniform vec4 uBirths[BIRTHS];
uniform float uSizes[MAX_STOPS];
uniform float uLastSize;

// -1 to 1 across the sprite, with y down.
out vec2 vAt;
// The rest are the same at all three corners. They are not `flat`, which Direct3D and Metal emulate slowly.
// How much of its life has passed; a random number; and the column and row of its frame in the sheet.
out vec4 vState;
// Its colour, where that is the same all over.
out vec4 vColor;
// Its size in the viewport's pixels.
out vec2 vExtent;

const float TURN = 6.2831853;

vec2 heading(float angle) { return vec2(cos(angle), -sin(angle)); }

vec2 originAt(float age) {
  if (uOrigin.w == 0.) return uOrigin.xy;
  float back = (age + uOrigin.z) / uOrigin.w;
  int i = min(int(back), PATH_POINTS - 2);
  return mix(uPath[i], uPath[i + 1], back - float(i));
}

vec2 birthplace(vec2 chance, float age, vec2 box) {
  if (emitter == 0 || emitter == 5) return vec2(0);
  if (emitter == 2 || emitter == 3) {
    return heading(chance.x * TURN + swirl * age) * (emitter == 2 ? sqrt(chance.y) : 1.) * emitterSize / 2.;
  }
  vec2 place = (chance - .5) * emitterSize * box * vec2(1, emitter == 4);
  vec2 turn = heading(swirl * age);
  return mat2(turn, -turn.y, turn.x) * place;
}

void main() {
  // One triangle covers each sprite, and an instance holds many, because software renderers pay for each instance.
  int index = gl_InstanceID * BATCH + gl_VertexID / 3;
  int corner = gl_VertexID % 3;
  int slot = index;
  int cycle = int(uBatch.y);
  float total = uBatch.x;
  float age = uBatch.w - duration * float(index) / total;
  if (uBatch.z >= 0.) {
    // The oldest is drawn first. Where a round is one lifetime, it must not round to dead.
    int older = int(total) - 1 - index;
    int slots = int(uStream.x);
    age = uBatch.w + uStream.y * float(older);
    slot = int(uBatch.z) - older % slots;
    // Under a period, which the cycle -1 stands for, every round is the same.
    if (cycle < 0) cycle = 0;
    else {
      age = min(age, lifetime * .999999);
      cycle -= int(slot < 0);
    }
    if (slot < 0) slot += slots;
  }
  vec2 origin = originAt(age);
  if (uBatch.z < -1.) {
    vec4 birth = uBirths[min(index, BIRTHS - 1)];
    origin = birth.xy;
    age = birth.z;
    slot = int(birth.w);
  }
  ivec3 id = ivec3(slot, cycle & 0x7fffff, seed * 4);
  vec3 first = hash(id);
  vec3 second = hash(id + ivec3(0, 0, 1));
  vec3 third = hash(id + ivec3(0, 0, 2));
  // Places and headings follow Martin Roberts's R3 sequence, shaken a little, so that they neither clump nor line up.
  uvec3 even = uint(slot + id.y * 7919 + seed * 104729) * uvec3(3518319155u, 2882110345u, 2360945575u);
  first = fract(vec3(even >> 8) / 16777216. + first / 3.);
  float life = age / (lifetime * (1. - lifetimeVariation * third.x));
  float unit = uUnits.x;

  // Motion under constant acceleration and linear drag. Near zero drag a series takes over from the exact form.
  float slowed = drag * age;
  float kept = exp(-slowed);
  float fallen = age * age * (slowed < .05 ? .5 - slowed / 6. : (slowed - 1. + kept) / (slowed * slowed));
  float coasted = age - drag * fallen;
  vec2 launch = heading(radians(direction + spread * (first.z - .5))) * speed * (1. - variation * second.x * second.x);
  vec2 place = birthplace(first.xy, age, uBox.zw / unit) * (1. - taper * life) + launch * coasted + gravity * fallen;
  if (turbulence > 0.) {
    // Half of it is a gust that particles born together share. It repeats after 64 cycles, as the count does here.
    float born = float(cycle & 63) + float(slot) / uStream.x;
    vec2 gust = sin(TURN * (born * uStream.zw - life * .4));
    place += turbulence * life * (sin(TURN * third.yz + age * (2. + 2. * first.yx)) + vec2(gust.x + gust.y, 0) / 2.) / 2.;
  }

  float stop = clamp(life, 0., 1.) * uLastSize;
  float side = second.z < .5 ? -1. : 1.;
  float height = size * uUnits.y * (1. - variation * second.y) * mix(uSizes[int(stop)], uSizes[int(ceil(stop))], fract(stop));
#ifdef SUBJECT
  vec3 home = pointOfSubject(id, first.xy, unit);
  vec2 centre = home.xy + place * unit;
  height *= home.z;
#else
  vec2 centre = uBox.xy + origin * uBox.zw + place * unit;
#endif
  if (uUnits.z > 0.) {
    vec2 room = min(centre, uViewport.zw - centre) / (uBox.xy * .4 + 1e-3);
    height *= clamp(min(room.x, room.y), 0., 1.);
  }
  float pace = side * (1. - variation * third.z) * age;
  float flip = tumble == 0. ? 1. : cos(tumble * pace + TURN * first.x);
  vec2 extent = height * vec2(aspect, abs(flip));
  vec2 along = heading(radians(angle) + (spin == 0. ? 0. : spin * pace + TURN * third.y));
  if (stretch > 0.) {
    vec2 trail = (launch * kept + gravity * coasted) * min(stretch, age) * unit + vec2(1e-5, 0);
    along = mat2(along, -along.y, along.x) * normalize(trail);
    extent.x += length(trail);
    centre -= trail / 2.;
  }
#ifdef GRID
  // Whole cells, so that a sprite keeps its shape as it moves. One with a centre, such as a star, needs an odd number.
  extent = ODD ? floor(extent / 2.) * 2. + 1. : max(round(extent), 1.);
  centre = floor(centre - extent / 2. + .5) + extent / 2.;
  // At this width a slanted line has exactly one cell in each row or column.
  if (extent.y == 1.) extent.y = max(abs(along.x), abs(along.y));
#endif
  // Room for a soft edge.
  if (SMOOTH && !OWN) extent += 1.;

  vAt = vec2(corner == 1, corner == 2) * 4.04 - 1.01;
  vExtent = extent;
  vColor = SHADED ? vec4(1) : colorAt(colorBy == 0 ? life : fract(third.x * 64.));
  // Paper is darker as it turns from the light.
  if (SMOOTH && !OWN) vColor.rgb *= .76 + .24 * (flip < 0. ? -.6 * flip : flip);
  vState = vec4(life, third.y, 0, 0);
#ifdef SRC
  float played = sheetFps > 0. ? age * sheetFps : (sheetFps < 0. ? life : fract(second.z * 64.)) * float(sheetFrames);
  int frame = int(played) % sheetFrames;
  vState.zw = vec2(frame % int(sheet.x), frame / int(sheet.x));
  if (float(frame) >= uTinted) vColor = vec4(1);
#endif
  vec2 pixel = centre + mat2(along, -along.y, along.x) * (vAt * extent / 2.);
#ifdef ARC
  // Every second swing comes from the other side.
  if (slot % 2 == 1) pixel.x = 2. * centre.x - pixel.x;
#endif
  bool alive = index < int(total) && age >= 0. && life < 1. && height > .1;
  gl_Position = alive ? vec4((pixel / uViewport.zw - .5) * vec2(2, -2), 0, 1) : vec4(2, 2, 2, 1);
}
