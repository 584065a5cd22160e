import type { Clock } from '../../core/ports.ts';
import type { Cue, Style } from '../../core/session/style.ts';
import { artUrl } from '../art/artStore.ts';
import { pause } from '../clock.ts';
import type { Sound, Tone } from './score.ts';

export const SAMPLE_RATE = 48_000;
/** A sound that was due this recently is still played, as news of it takes a moment to arrive. */
const LATE_MS = 250;

export type Recordings = Partial<Record<Cue, AudioBuffer>>;

export const decodeSound = (bytes: ArrayBuffer): Promise<AudioBuffer> =>
  new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(bytes);

let decoded = new Map<string, Promise<AudioBuffer>>();

/** The streamer's own sounds, as far as they are here in time. The others keep their tones. */
export async function loadRecordings(sounds: Style['sounds'], clock: Clock, patienceMs: number): Promise<Recordings> {
  const load = async (artId: string): Promise<AudioBuffer> =>
    decodeSound(await (await fetch(await artUrl(artId))).arrayBuffer());
  decoded = new Map(Object.values(sounds).map((artId) => [artId, decoded.get(artId) ?? load(artId)]));
  const recordings: Recordings = {};
  const all = Object.entries(sounds).map(async ([cue, artId]) =>
    Object.assign(recordings, { [cue]: await decoded.get(artId) }),
  );
  await Promise.race([Promise.allSettled(all), pause(clock, patienceMs)]);
  return recordings;
}

function toneInto(
  output: AudioNode,
  start: number,
  { hz, toHz = hz, durationMs, gain, wave, swells }: Tone,
): OscillatorNode {
  const end = start + durationMs / 1000;
  const oscillator = new OscillatorNode(output.context, { type: wave });
  const envelope = new GainNode(output.context, { gain: 0 });
  oscillator.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, swells ? end - 0.02 : start + 0.004)
    .exponentialRampToValueAtTime(0.001, end);
  oscillator.connect(envelope).connect(output);
  oscillator.start(start);
  oscillator.stop(end);
  return oscillator;
}

/** Schedules what is still to come of some sounds, in a live context or one that renders to a file. */
export function schedule(
  context: BaseAudioContext,
  sounds: readonly Sound[],
  recordings: Recordings,
  { nowMs, volume }: { nowMs: number; volume: number },
): AudioScheduledSourceNode[] {
  // Many landings at once would clip.
  const limiter = new DynamicsCompressorNode(context, { threshold: -4, knee: 0, ratio: 20, attack: 0 });
  limiter.connect(context.destination);
  const timeOf = (atMs: number): number => context.currentTime + Math.max(0, atMs - nowMs) / 1000;
  return sounds.flatMap<AudioScheduledSourceNode>(({ cue, atMs, loudness, tones }) => {
    const output = new GainNode(context, { gain: volume * loudness });
    output.connect(limiter);
    const buffer = recordings[cue];
    if (!buffer)
      return tones.flatMap((tone) =>
        atMs + tone.afterMs < nowMs - LATE_MS ? [] : toneInto(output, timeOf(atMs + tone.afterMs), tone),
      );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(output);
    source.start(timeOf(atMs));
    return source;
  });
}

/** Plays what is still to come, until the signal ends it. */
export async function play(
  all: readonly Sound[],
  { sounds: own, volume }: Style,
  clock: Clock,
  signal: AbortSignal,
): Promise<void> {
  const recordings = await loadRecordings(own, clock, LATE_MS / 2);
  const sounds = all.filter(({ atMs }) => atMs >= clock.now() - LATE_MS);
  if (sounds.length === 0 || signal.aborted) return;
  // A context of its own, closed after the last tone: an open one keeps the audio thread busy at rest.
  const context = new AudioContext();
  const close = (): void => void (context.state === 'closed' || context.close());
  const sources = schedule(context, sounds, recordings, { nowMs: clock.now(), volume });
  let playing = sources.length;
  for (const source of sources) source.addEventListener('ended', () => --playing === 0 && close());
  signal.addEventListener('abort', close);
}
