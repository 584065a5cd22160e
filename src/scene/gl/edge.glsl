// The card's thickness: an open cylinder, stretched over its outline.
uniform float uDim;
const float THICKNESS = 0.04;

#ifdef VERTEX
void main() {
  vPoint = position.xz;
  place(vec3(outline(position.xz, -0.002), (position.y - 0.5) * THICKNESS));
}
#else
void main() {
  vec3 metal = mix(vec3(0.72, 0.55, 0.24), vec3(1.0, 0.93, 0.72), 0.5 + 0.5 * vPoint.y);
  gl_FragColor = vec4(mix(metal, vec3(0.5, 0.54, 0.62), uDim * 0.85), 1.0) * uOpacity * uOpacity;
}
#endif
