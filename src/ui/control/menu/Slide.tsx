import { useSpring } from '@react-spring/web';
import { useLayoutEffect, type RefObject } from 'react';
import { usePrefersCalm } from '../kit/usePrefersCalm.ts';

/** Springs the menu's `--shut` between 0 and 1. It loads after the page is usable; until then the menu jumps. */
export default function Slide({ menu, isOpen }: { menu: RefObject<HTMLElement | null>; isOpen: boolean }): null {
  const place = (): void => menu.current?.style.setProperty('--shut', String(shut.get()));
  const { shut } = useSpring({
    shut: isOpen ? 0 : 1,
    immediate: usePrefersCalm(),
    config: { tension: 420, friction: 36, clamp: true },
    onChange: place,
  });
  useLayoutEffect(place);
  return null;
}
