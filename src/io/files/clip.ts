import {
  AudioBufferSource,
  BufferTarget,
  canEncodeAudio,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';
import { refuse } from '../../core/refusal.ts';

/** The first that this browser can encode is taken. MP4 is what phones and social sites take most readily. */
const KINDS = [
  { video: 'avc', audio: 'aac', Format: Mp4OutputFormat },
  { video: 'vp8', audio: 'opus', Format: WebMOutputFormat },
] as const;

const TRIAL = { durationMs: 100, sampleRate: 48_000 };

export interface Footage {
  canvas: HTMLCanvasElement;
  durationMs: number;
  frameRate: number;
  /** Puts the picture of this time on the canvas. */
  paint(elapsedMs: number): void;
  audio: AudioBuffer;
}

export type ClipKind = (typeof KINDS)[number];

/** Encodes frame by frame, however long each takes. `onFrame` may throw to cancel. */
export async function encodeClip(
  { canvas, durationMs, frameRate, paint, audio }: Footage,
  kind: ClipKind,
  onFrame: (done: number, total: number) => Promise<void>,
): Promise<{ blob: Blob; extension: string }> {
  const [format, target] = [new kind.Format(), new BufferTarget()];
  const output = new Output({ format, target });
  const video = new CanvasSource(canvas, { codec: kind.video, bitrate: QUALITY_VERY_HIGH });
  const sound = new AudioBufferSource({ codec: kind.audio, bitrate: QUALITY_HIGH });
  output.addVideoTrack(video, { frameRate });
  output.addAudioTrack(sound);
  const total = Math.ceil((durationMs * frameRate) / 1000);
  try {
    await output.start();
    await sound.add(audio);
    sound.close();
    for (let frame = 0; frame < total; frame++) {
      paint((frame * 1000) / frameRate);
      await video.add(frame / frameRate, 1 / frameRate);
      await onFrame(frame + 1, total);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return { blob: new Blob([target.buffer ?? ''], { type: format.mimeType }), extension: format.fileExtension };
}

/** Firefox, and Chromium on Linux, encode no AAC. */
async function provideAac(): Promise<void> {
  if (!(await canEncodeAudio('aac'))) (await import('@mediabunny/aac-encoder')).registerAacEncoder();
}

/** A browser may claim a codec and then fail, so each kind is tried on a few blank frames. */
export async function clipKindFor(size: { width: number; height: number }, frameRate: number): Promise<ClipKind> {
  const canvas = Object.assign(document.createElement('canvas'), size);
  const brush = canvas.getContext('2d', { alpha: false });
  const audio = new AudioBuffer({ numberOfChannels: 2, length: TRIAL.sampleRate / 10, sampleRate: TRIAL.sampleRate });
  const trial = { canvas, frameRate, audio, durationMs: TRIAL.durationMs, paint: () => brush?.fillRect(0, 0, 1, 1) };
  for (const kind of KINDS) {
    try {
      if (kind.audio === 'aac') await provideAac();
      await encodeClip(trial, kind, () => Promise.resolve());
      return kind;
    } catch {
      continue;
    }
  }
  refuse('clip-unsupported');
}
