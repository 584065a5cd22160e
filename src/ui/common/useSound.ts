import { useEffect, useEffectEvent } from 'react';
import type { Show } from '../../core/draw/show.ts';
import type { Verdict } from '../../core/play/verdict.ts';
import type { Clock } from '../../core/ports.ts';
import type { Style } from '../../core/session/style.ts';
import { play } from '../../io/sound/play.ts';
import { soundsOfShow, soundsOfVerdict } from '../../io/sound/score.ts';

/** Sounds a show and then its verdict or, with no style, nothing. */
export function useSound(show: Show, verdict: Verdict | null, clock: Clock, style: Style | null): void {
  const isOn = style !== null && style.volume > 0;
  const judgedAt = verdict?.at;
  const start = useEffectEvent(async (signal: AbortSignal) => {
    if (style) await play(verdict ? soundsOfVerdict(verdict) : soundsOfShow(show), style, clock, signal);
  });
  useEffect(() => {
    const wanted = new AbortController();
    if (isOn) start(wanted.signal).catch((error: unknown) => console.error('A sound could not be played:', error));
    return () => wanted.abort();
  }, [show, judgedAt, isOn]);
}
