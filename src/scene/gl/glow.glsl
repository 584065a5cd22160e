// The element's light around a card: a band along its outline.
uniform float uGlow;

#ifdef VERTEX
void main() {
  vPoint = vec2(0.5 - position.y, 0.0);
  place(vec3(outline(position.xz, mix(0.07 + 0.09 * uGlow, -0.008, vPoint.x)), 0.0));
}
#else
void main() {
  float near = vPoint.x * vPoint.x;
  gl_FragColor = vec4(mix(uMain, uLight, near * uGlow), 1.0) * near * vPoint.x * min(1.0, uGlow * 1.4) * edgeFade() * uOpacity;
}
#endif
