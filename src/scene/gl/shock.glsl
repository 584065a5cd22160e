// The ring that a landing sends out.
#ifdef VERTEX
void main() {
  float left = 1.0 - min(uLanded / 0.6, 1.0);
  float across = position.y + 0.5;
  vPoint = vec2(across, left);
  place(vec3(outline(position.xz, 0.36 * (1.0 - left * left * left) - (1.0 - across) * 0.13 * left), 0.0));
}
#else
void main() {
  float strength = vPoint.x * vPoint.x * min(1.0, (1.0 - vPoint.x) * 9.0) * vPoint.y * 1.4;
  gl_FragColor = vec4(mix(uMain, uLight, vPoint.x), 1.0) * min(strength, 1.0) * edgeFade() * uOpacity;
}
#endif
