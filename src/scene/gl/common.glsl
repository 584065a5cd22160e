// Shared by every shader. Lengths are in stage units, and every color that is output is premultiplied by its alpha.
uniform vec2 uStage;
uniform vec2 uHalf;
uniform float uRadius;
uniform float uOpacity;
uniform vec3 uLight;
uniform vec3 uMain;
uniform float uTurn;
uniform float uLanded;
varying vec2 vPoint;
varying vec2 vStage;

const float TAU = 6.2831853;

float cardDistance(vec2 point) {
  vec2 beyond = abs(point) - uHalf + uRadius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - uRadius;
}

// The point of the card's outline, grown by `grow`, that faces in the given direction.
vec2 outline(vec2 direction, float grow) {
  return sign(direction) * (uHalf - uRadius) + direction * (uRadius + grow);
}

// Reaches 0 before the canvas ends, so that no glow is ever cut off.
float edgeFade() {
  vec2 room = clamp((uStage - abs(vStage) - 0.015) / 0.16, 0.0, 1.0);
  return room.x * room.y;
}

#ifdef VERTEX
// Each card has its own vanishing point, so one at the side is as square and as sharp as one in the middle.
void place(vec3 point) {
  vec4 world = modelMatrix * vec4(point, 1.0);
  vec2 centre = modelMatrix[3].xy;
  float depth = 1.0 - world.z / 5.0;
  vStage = centre + (world.xy - centre) / depth;
  gl_Position = vec4(vStage / uStage * depth, 0.0, depth);
}
#endif
