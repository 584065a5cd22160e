import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import { characterIdAt } from '../grid/Tile.tsx';

/** A quick finger is heard only now and then, so the way between is looked at in such steps. */
const STEP_PX = 12;

interface Point {
  x: number;
  y: number;
}

function idsBetween(from: Point, to: Point): string[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP_PX);
  return Array.from({ length: steps }, (_, step) => (step + 1) / steps).flatMap(
    (share) =>
      characterIdAt(document.elementFromPoint(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)) ??
      [],
  );
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

/**
 * The tiles that a drag has crossed, the first one first. `onDone` gets them when it ends on more than one. A finger that
 * starts upward or downward scrolls instead, and the browser then cancels the drag.
 */
export function useDragAcross(onDone: (ids: string[]) => void): {
  crossed: string[];
  handlers: DOMAttributes<HTMLElement>;
} {
  const [crossed, setCrossed] = useState<string[]>([]);
  const drag = useRef<{ at: Point; ids: Set<string> } | null>(null);

  function end(): void {
    drag.current = null;
    setCrossed([]);
  }

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      const id = characterIdAt(event.target);
      drag.current = id && event.isPrimary && event.button === 0 ? { at: pointOf(event), ids: new Set([id]) } : null;
    },
    onPointerMove(event) {
      const { current } = drag;
      if (!current || !event.isPrimary) return;
      if (event.buttons === 0) return end();
      const { size } = current.ids;
      for (const id of idsBetween(current.at, pointOf(event))) current.ids.add(id);
      current.at = pointOf(event);
      if (current.ids.size === size) return;
      // From here on it is a drag: it may end anywhere, and no tile hears a click.
      event.currentTarget.setPointerCapture(event.pointerId);
      setCrossed([...current.ids]);
    },
    onPointerUp() {
      const ids = [...(drag.current?.ids ?? [])];
      if (ids.length > 1) onDone(ids);
      end();
    },
    onPointerCancel: end,
  };
  return { crossed, handlers };
}
