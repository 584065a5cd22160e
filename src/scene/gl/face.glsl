// A card's face, around the opening for its picture. Where the highlight is, the paper's pale fibres catch it and ink does not.
uniform sampler2D uMap;
// The light that falls on it, and a color that is added to that.
uniform vec3 uTint;
uniform vec3 uFlood;
varying vec2 vPoint;
varying float vSlant;

#ifdef VERTEX
// The left, bottom, right and top of the part that is see-through for certain, and so is not drawn.
uniform vec4 uOpening;

void main() {
  vec2 corner = step(0.0, position.xz);
  vec2 point = uv.y > 0.5 ? (corner * 2.0 - 1.0) * (uHalf - 0.028) : mix(uOpening.xy, uOpening.zw, corner);
  vPoint = point / uHalf * 0.5 + 0.5;
  vSlant = slantAt(point) * 1.25;
  place(vec3(point, 0.0));
}
#else
void main() {
  vec4 color = texture2D(uMap, vPoint);
  float near = max(0.0, 1.0 - vSlant * vSlant);
  float lit = near * near;
  gl_FragColor = vec4(color.rgb * uTint * (0.94 + lit * (color.b * color.b * 0.24 - 0.04)) + (uFlood + lit * 0.035) * color.a, color.a) * uOpacity;
}
#endif
