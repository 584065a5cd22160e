// The mark on a pinned card. It drops onto the top left corner.
uniform sampler2D uMark;
uniform float uPin;

#ifdef VERTEX
void main() {
  vPoint = uv;
  float above = 1.0 - uPin;
  place(vec3(vec2(0.005 - uHalf.x, uHalf.y - 0.005 + above * 0.1) + position.xy * 0.19 * (1.0 + above * 0.7), 0.0));
}
#else
void main() {
  gl_FragColor = texture2D(uMark, vPoint) * uPin * uOpacity;
}
#endif
