// Shared by every shader. Lengths are in stage units, and every color that is output is premultiplied by its alpha.
// Without a GPU each pixel is paid for, so all that can be is worked out for the vertices.
uniform vec2 uHalf;
uniform float uRadius;
uniform float uOpacity;
// The middle and the half size of the part of the stage that the canvas shows.
uniform vec4 uShown;
varying vec2 vRoom;

// From 0 up to 1 and back, again and again.
vec3 wave(vec3 along) {
  return abs(fract(along) - 0.5) * 2.0;
}

// An EX's foil: crimson, violet, deep blue and teal, each near its full strength and none pale.
vec3 foil(float along) {
  vec3 color = wave(along + vec3(0.0, 0.42, 0.3));
  color *= color;
  return color * vec3(1.15, color.g * 0.5, 1.0) + vec3(0.05, 0.0, 0.12);
}

// Reaches 0 before the canvas ends, so that nothing is ever cut off.
float edgeFade() {
  vec2 room = clamp((uShown.zw - abs(vRoom) - 0.01) * 6.0, 0.0, 1.0);
  return room.x * room.y;
}

#ifdef VERTEX
// Every layer reads `position` and this, and no other attribute. Where layers differ in that, the browser compiles each
// again for every layer that it comes to follow, in the middle of a draw. A plane's or a ring's has its texture coordinates.
attribute vec4 seed;
#define uv seed.xy
// Where the highlight is. The light stands at the upper left, so it crosses the card as that turns.
uniform float uGleam;

// Each card has its own vanishing point, so one at the side is as square and as sharp as one in the middle.
void place(vec3 point) {
  vec4 world = modelMatrix * vec4(point, 1.0);
  vec2 centre = modelMatrix[3].xy;
  float depth = 1.0 - world.z / (3.6 * length(modelMatrix[0].xyz));
  vRoom = centre + (world.xy - centre) / depth - uShown.xy;
  gl_Position = vec4(vRoom / uShown.zw * depth, 0.0, depth);
}

// The point of the card's outline, grown by `grow`, that faces in the given direction.
vec2 outline(vec2 direction, float grow) {
  return sign(direction) * (uHalf - uRadius) + direction * max(0.004, uRadius + grow) + sign(direction) * min(0.0, uRadius + grow - 0.004);
}

// How far a point of the card is from the highlight.
float slantAt(vec2 point) {
  return dot(point, vec2(0.72, -0.5)) / (uHalf.x + uHalf.y) * 1.23 + 0.3 - uGleam;
}
#endif
