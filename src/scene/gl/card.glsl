// A card's face with its light and foil, and the glow around it.
uniform sampler2D uFace;
uniform vec4 uArt;
uniform float uFrame;
uniform float uFoil; // 0 plain, 1 BF, 2 EX
uniform float uDim;
uniform float uGlow;
uniform float uPixel;
const float GLOW_REACH = 0.15;

#ifdef VERTEX
void main() {
  vPoint = position.xy * 2.0 * (uHalf + GLOW_REACH);
  place(vec3(vPoint, 0.0));
}
#else
float band(float position, float width) {
  float near = max(0.0, 1.0 - abs(position) / width);
  return near * near * (3.0 - 2.0 * near);
}

vec3 rainbow(float phase) {
  vec3 wave = abs(fract(phase + vec3(0.0, 0.333, 0.667)) * 2.0 - 1.0);
  return 0.3 + 0.7 * wave * wave * (3.0 - 2.0 * wave);
}

vec3 foiled(vec3 color, vec2 uv, float onFrame, float slant, float glint) {
  vec2 within = step(uArt.xy, uv) * step(uv, uArt.zw);
  float onArt = within.x * within.y * (1.0 - onFrame);
  if (uFoil < 1.5) {
    vec3 gold = vec3(1.0, 0.88, 0.55);
    float shine = band(fract(slant * 1.2) - 0.5, 0.3);
    return mix(color, gold, onFrame * shine * 0.85) + gold * onArt * glint * 0.2;
  }
  vec3 prism = rainbow(slant * 1.5);
  vec2 cell = vPoint * 13.0;
  vec2 seed = fract(floor(cell) * vec2(0.3713, 0.7331) + floor(cell.yx) * floor(cell) * 0.1379);
  vec2 offset = abs(fract(cell) - 0.25 - seed * 0.5);
  float star = max(0.0, 1.0 - (offset.x + offset.y) * 4.0 - offset.x * offset.y * 160.0) * band(fract(seed.x * 7.0 + seed.y * 3.0 + slant) - 0.5, 0.16);
  vec3 holo = prism * (0.07 + 0.36 * glint) + star;
  return mix(color + (1.0 - color) * min(holo, 1.0) * onArt, prism, onFrame * 0.88);
}

vec3 face(float distance) {
  vec2 uv = vPoint / (2.0 * uHalf) + 0.5;
  vec3 color = texture2D(uFace, uv).rgb;
  if (uDim < 0.6) {
    // The highlight crosses the card as it turns, and once more after it lands.
    float settling = uLanded < 0.0 ? 0.0 : 1.0 - min(uLanded / 1.8, 1.0);
    float slant = dot(vPoint, vec2(0.62, -0.42)) + uTurn * 1.5 + 0.42 - settling * settling * 1.7;
    float glint = band(slant, 0.26) + 0.5 * band(slant - 0.36, 0.07);
    vec3 lit = uFoil > 0.5 ? foiled(color, vec2(uv.x, 1.0 - uv.y), smoothstep(-uFrame - uPixel, -uFrame, distance), slant, glint) : color;
    color = mix(lit + glint * min(abs(uTurn), 0.5) * 0.22, color, uDim / 0.6);
  }
  // Fast steps lose their color and most of their contrast, so that nothing strobes.
  float grey = dot(color, vec3(0.3, 0.59, 0.11));
  color = mix(color, vec3(0.17, 0.2, 0.28) + grey * 0.3, uDim * 0.9);
  color *= 1.0 - uTurn * uTurn * 0.13 + uTurn * vPoint.x * 0.12 / uHalf.x;
  float flash = uLanded < 0.0 ? 0.0 : max(0.0, 1.0 - uLanded * 4.5);
  return min(mix(color, vec3(1.0), flash * flash * 0.6), 1.0);
}

void main() {
  float distance = cardDistance(vPoint);
  float cover = clamp(0.5 - distance / max(fwidth(distance), 0.0001), 0.0, 1.0);
  vec4 color = vec4(0.0);
  if (cover < 1.0) {
    float near = clamp(1.0 - distance / (GLOW_REACH * (0.45 + 0.55 * uGlow)), 0.0, 1.0);
    color = vec4(mix(uMain, uLight, near * near * uGlow), 1.0) * near * near * near * min(1.0, uGlow * 1.3) * edgeFade();
  }
  if (cover > 0.0) color = mix(color, vec4(face(distance), 1.0), cover);
  gl_FragColor = color * uOpacity;
}
#endif
