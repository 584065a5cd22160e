// A band along a card's outline that fades outward: the light around it, or the shadow under it.
uniform vec4 uTint;
varying float vNear;

#ifdef VERTEX
// How far it lies below the card, and how wide it is.
uniform vec2 uBand;

void main() {
  vNear = 1.0 - uv.y;
  place(vec3(outline(position.xz, mix(uBand.y, -0.01 - uBand.x, vNear)) - vec2(0.0, uBand.x), 0.0));
}
#else
void main() {
  gl_FragColor = uTint * vNear * vNear * edgeFade();
}
#endif
