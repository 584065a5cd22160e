import { BufferGeometry, CylinderGeometry, Float32BufferAttribute, PlaneGeometry } from 'three';

/** Puts the texture coordinates where the shaders read them. */
function withUvAsSeed(geometry: BufferGeometry): BufferGeometry {
  const uv = geometry.getAttribute('uv');
  const values = Array.from({ length: uv.count }, (_, vertex) => [uv.getX(vertex), uv.getY(vertex), 0, 0]);
  return geometry.deleteAttribute('uv').setAttribute('seed', new Float32BufferAttribute(values.flat(), 4));
}

/** The shaders stretch it over an outline. The half-step turn keeps every vertex in one corner's quadrant. */
const ringOf = (segments: number): BufferGeometry =>
  withUvAsSeed(new CylinderGeometry(1, 1, 1, segments, 1, true, Math.PI / segments));

export const quad = withUvAsSeed(new PlaneGeometry(1, 1));
export const ring = ringOf(24);
/** A rectangle with a rectangular hole. */
export const surround = ringOf(4);
