// The space that a spinning card sweeps. Filling it joins the fast steps into one spin, and evens out their flicker.
uniform float uBlur;

#ifdef VERTEX
void main() {
  vPoint = position.xy * 2.0 * (uHalf + 0.04);
  place(vec3(vPoint, 0.0));
}
#else
void main() {
  float inside = clamp(0.4 - cardDistance(vPoint) * 12.0, 0.0, 1.0);
  float streak = abs(fract(vPoint.y * 7.0 + abs(fract(vPoint.y * 2.3) - 0.5)) - 0.5);
  vec3 color = vec3(0.3, 0.34, 0.44) + streak * 0.1;
  gl_FragColor = vec4(color, 1.0) * inside * uBlur * 0.62 * uOpacity;
}
#endif
