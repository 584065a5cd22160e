// The picture, which lies behind the frame and so shifts as the card turns. Foil lies on it, and never on the name.
uniform sampler2D uMap;
// 0 for stars, 1 for a BF's gold and 2 for an EX's foil.
uniform float uTier;
// The color that a silhouette stands against, and how far the card is still one. What is darker than `uInkBelow` is black then.
uniform vec4 uSilhouette;
uniform float uInkBelow;
// The most that foil hides of the picture.
uniform float uFoil;
varying vec2 vPoint;
varying float vSlant;

#ifdef VERTEX
uniform vec4 uArea;
// How far the picture has shifted, and the most that it can.
uniform vec3 uShift;

void main() {
  vec2 point = uArea.xy + position.xy * (uArea.zw - 2.0 * uShift.z + 0.012);
  vPoint = (point - uArea.xy + uShift.xy) / uArea.zw + 0.5;
  vSlant = slantAt(point);
  place(vec3(point, 0.0));
}
#else
void main() {
  vec3 color = texture2D(uMap, vPoint).rgb;
  float light = dot(color, vec3(0.3, 0.5, 0.2));
  float near = max(0.0, 1.0 - abs(vSlant + light * 0.5 - 0.2) * 2.2);
  if (uTier > 1.5) color = mix(color, (foil(vSlant * 1.3 + light * 0.9) + vec3(0.16, 0.0, 0.24)) * (0.55 + light), clamp(near * 4.0 - 1.7, 0.0, 1.0) * uFoil);
  else color += vec3(0.14 + uTier * 0.16, 0.14 + uTier * 0.07, 0.14 - uTier * 0.1) * near * near;
  if (uSilhouette.a > 0.0) color = mix(color, (uSilhouette.rgb + light * 0.3) * clamp((light - uInkBelow) * 12.0, 0.0, 1.0), uSilhouette.a);
  gl_FragColor = vec4(color, 1.0) * uOpacity;
}
#endif
