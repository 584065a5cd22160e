// A painted canvas in its place: a whole card, a part of one, or a headline. FADES is for one that may reach the canvas's edge.
uniform sampler2D uMap;
varying vec2 vPoint;
flat varying vec4 vTint;

#ifdef VERTEX
// Its middle and its size, and how far it stands before its card.
uniform vec4 uArea;
uniform float uRaise;
// The foot and the height of the part of the canvas that shows.
uniform vec2 uRows;
uniform vec4 uTint;

void main() {
  vPoint = vec2(uv.x, uRows.x + uv.y * uRows.y);
  vTint = uTint;
  place(vec3(uArea.xy + position.xy * uArea.zw, uRaise));
}
#else
void main() {
  gl_FragColor = texture2D(uMap, vPoint) * vTint;
#ifdef FADES
  gl_FragColor *= edgeFade();
#endif
}
#endif
