import { useLayoutEffect, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import type { Show } from '../../core/draw/show.ts';
import type { Clock } from '../../core/ports.ts';
import { stillAt } from '../../scene/motion/times.ts';
import { useSize } from '../common/useSize.ts';

interface FadingProps {
  show: Show;
  clock: Clock;
  /** Gives the opacity for each time of a show. It is told the opacity that the show before had reached. */
  course(show: Show, reached: number): (nowMs: number) => number;
  className: string | undefined;
  style?: CSSProperties;
  children?: ReactNode;
}

/** A layer of the page that follows a show's clock, as the canvas does. It asks for frames only while the show moves. */
export function Fading({ show, clock, course, children, ...given }: FadingProps): ReactElement {
  const layer = useRef<HTMLDivElement>(null);
  const isLaidOut = useSize(layer).width > 0;
  useLayoutEffect(() => {
    const style = layer.current?.style;
    if (!style) return undefined;
    const [opacityAt, restsAt] = [course(show, Number(style.opacity)), stillAt(show)];
    let [request, shown] = [0, NaN];
    function paint(): void {
      const nowMs = clock.now();
      const opacity = opacityAt(nowMs);
      if (opacity !== shown) style?.setProperty('opacity', String((shown = opacity)));
      if (isLaidOut && nowMs < restsAt) request = requestAnimationFrame(paint);
    }
    paint();
    return () => cancelAnimationFrame(request);
  }, [show, clock, course, isLaidOut]);
  return (
    <div ref={layer} {...given}>
      {children}
    </div>
  );
}
