// The card's thickness: an open cylinder, stretched over its outline.
const float THICKNESS = 0.07;
varying vec3 vColor;

#ifdef VERTEX
uniform vec3 uMetalLight;
uniform vec3 uMetalDeep;

void main() {
  vColor = mix(uMetalDeep * 0.6, uMetalLight, (0.3 + 0.3 * wave(vec3(position.z * 0.4 + uGleam)).x) * (0.3 + uv.y));
  place(vec3(outline(position.xz, -0.003), (uv.y - 1.0) * THICKNESS));
}
#else
void main() {
  gl_FragColor = vec4(vColor, 1.0) * uOpacity * uOpacity;
}
#endif
