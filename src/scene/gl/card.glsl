// A card's face. FOIL is 0 for plain, 1 for BF and 2 for EX: each is compiled by itself, so a card pays only for its own.
uniform sampler2D uFace;
uniform vec4 uArt;
uniform float uFrame;
uniform float uDim;
uniform float uPixel;
varying vec2 vUv;
// Where the highlight is, and how the light falls.
varying float vSlant;
varying float vShade;
varying float vFlash;

#ifdef VERTEX
void main() {
  vPoint = position.xy * 2.0 * (uHalf + uPixel * 2.0);
  vUv = vPoint / (2.0 * uHalf) + 0.5;
  // The highlight crosses the card as it turns, and once more after it lands.
  float settling = uLanded < 0.0 ? 0.0 : 1.0 - min(uLanded / 1.8, 1.0);
  vSlant = dot(vPoint, vec2(0.62, -0.42)) + uTurn * 1.5 + 0.42 - settling * settling * 1.7;
  vShade = 1.0 - uTurn * uTurn * 0.13 + uTurn * vPoint.x * 0.12 / uHalf.x;
  float flash = uLanded < 0.0 ? 0.0 : max(0.0, 1.0 - uLanded * 4.5);
  vFlash = flash * flash * 0.6;
  place(vec3(vPoint, 0.0));
}
#else
float band(float position, float sharpness) {
  float near = max(0.0, 1.0 - abs(position) * sharpness);
  return near * near * (3.0 - 2.0 * near);
}

void main() {
  float distance = cardDistance(vPoint);
  vec3 color = texture2D(uFace, vUv).rgb;
  float glint = band(vSlant, 3.8);

#if FOIL > 0
  // Foil lies on the picture and the frame, and never on the name.
  float onFrame = clamp((distance + uFrame) / uPixel + 1.0, 0.0, 1.0);
  vec2 within = step(uArt.xy, vUv) * step(vUv, uArt.zw);
  float onArt = within.x * within.y;
#endif
#if FOIL == 1
  vec3 gold = vec3(1.0, 0.88, 0.55);
  color = mix(color + gold * onArt * glint * 0.2, gold, onFrame * band(fract(vSlant * 1.2) - 0.5, 3.3) * 0.85);
#elif FOIL == 2
  vec3 prism = 0.3 + 0.7 * smoothstep(0.0, 0.5, abs(fract(vSlant * 1.5 + vec3(0.0, 0.333, 0.667)) - 0.5));
  vec2 cell = floor(vPoint * 9.0);
  vec2 seed = fract(cell * vec2(0.3713, 0.7331) + cell.x * cell.y * 0.1379);
  vec2 offset = abs(vPoint * 9.0 - cell - 0.25 - seed * 0.5);
  float star = max(0.0, 1.0 - (offset.x + offset.y) * 4.0 - offset.x * offset.y * 160.0);
  float twinkle = max(0.0, 1.0 - abs(fract(seed.x * 7.0 + seed.y * 3.0 + vSlant) - 0.5) * 6.0);
  color = mix(color + (1.0 - color) * (prism * (0.07 + 0.36 * glint) + star * twinkle) * onArt, prism, onFrame * 0.68);
#endif

  color += glint * min(abs(uTurn), 0.5) * 0.22;
  // Fast steps lose their color and most of their contrast, so that nothing strobes.
  color = mix(color, vec3(0.17, 0.21, 0.32) + dot(color, vec3(0.1, 0.2, 0.04)), uDim * 0.9) * vShade;
  float cover = clamp(0.5 - distance / max(fwidth(distance), 0.0001), 0.0, 1.0);
  gl_FragColor = vec4(min(mix(color, vec3(1.0), vFlash), 1.0), 1.0) * cover * uOpacity;
}
#endif
