// The frame: bevelled metal, in which a highlight moves. An EX's is black, and the light on it breaks into foil.
uniform float uTier;
uniform vec3 uMetalLight;
uniform vec3 uMetalDeep;
// In the card's own units.
uniform float uFrame;
uniform float uPixel;
// How far across the frame, how far from the highlight, and how much the outer bevel faces the light.
varying vec3 vPlace;

#ifdef VERTEX
void main() {
  float across = uv.y > 0.5 ? -uPixel : uFrame + uPixel;
  vec2 point = outline(position.xz, -across);
  vPlace = vec3(across / uFrame, slantAt(point), dot(position.xz, vec2(-0.6, 0.8)));
  place(vec3(point, 0.0));
}
#else
void main() {
  float middle = 0.5 - vPlace.x;
  float bevel = clamp((abs(middle) - 0.17) * 9.0, 0.0, 1.0) * sign(middle) * vPlace.z;
  float shine = wave(vec3(vPlace.y * 1.35)).x;
  float light = clamp(shine * shine * 0.75 + 0.16 + bevel * 0.42, 0.0, 1.2);
  vec3 metal;
  if (uTier > 1.5) metal = foil(vPlace.y * 1.1 + bevel * 0.1) * (0.45 + light) + max(0.0, light - 0.8) * 1.3;
  else metal = mix(uMetalDeep, uMetalLight, light);
  float inside = (0.5 - abs(middle)) * uFrame / uPixel;
  gl_FragColor = vec4(min(metal, 1.0) * clamp(inside * 0.55, 0.25, 1.0), 1.0) * clamp(inside + 0.5, 0.0, 1.0) * uOpacity;
}
#endif
