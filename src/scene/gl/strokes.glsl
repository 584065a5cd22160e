// The effects' strokes. `position.z` is half the width, with the sign of the side. The seed has the core's and the rim's
// color, the opacity, and the rim's share in hundredths with the softness as its fraction.
uniform float uPixel;
varying vec2 vAcross;
flat varying vec4 vCore;
flat varying vec3 vRim;
flat varying vec2 vEdge;

#ifdef VERTEX
vec3 colorOf(float number) {
  return mod(floor(number / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0;
}

void main() {
  vAcross = vec2(position.z, abs(position.z));
  vCore = vec4(colorOf(seed.x), seed.z);
  vRim = colorOf(seed.y);
  vEdge = vec2(floor(seed.w) / 100.0, fract(seed.w));
  place(vec3(position.xy, 0.0));
}
#else
void main() {
  float inside = vAcross.y - abs(vAcross.x);
  float sharpness = 1.0 / (uPixel + vEdge.y * vAcross.y);
  vec3 color = mix(vRim, vCore.rgb, clamp((inside - vEdge.x * vAcross.y) * sharpness, 0.0, 1.0));
  gl_FragColor = vec4(color, 1.0) * (clamp(inside * sharpness, 0.0, 1.0) * vCore.a * edgeFade());
}
#endif
