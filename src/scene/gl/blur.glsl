// The space that a spinning card sweeps. Filling it joins the fast steps into one spin, and evens out their flicker.
uniform float uBlur;

#ifdef VERTEX
void main() {
  vPoint = position.xy * 2.0 * uHalf;
  place(vec3(vPoint, 0.0));
}
#else
void main() {
  vec2 inside = min((uHalf - abs(vPoint)) * 16.0, 1.0);
  gl_FragColor = vec4(0.3, 0.35, 0.48, 1.0) * inside.x * inside.y * uBlur * 0.62 * uOpacity;
}
#endif
