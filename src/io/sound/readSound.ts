import { AudioBufferSource, BufferTarget, Output, WavOutputFormat } from 'mediabunny';
import { inMegabytes, LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/refusal.ts';
import { decodeSound } from './play.ts';
import { SAMPLE_RATE } from './schedule.ts';

/** A sound file as it is kept: one channel of plain WAV, which every OBS can play whatever the file was. */
export async function readSound(file: File): Promise<Blob> {
  if (file.size > LIMITS.soundBytes)
    refuse('sound-too-large', { megabytes: inMegabytes(file.size), most: inMegabytes(LIMITS.soundBytes) });
  const buffer = await decodeSound(await file.arrayBuffer()).catch(() =>
    refuse('sound-unreadable', { file: file.name }),
  );
  if (buffer.duration > LIMITS.soundSeconds)
    refuse('sound-too-long', { seconds: Math.ceil(buffer.duration * 10) / 10, most: LIMITS.soundSeconds });

  const mixer = new OfflineAudioContext(1, buffer.length, SAMPLE_RATE);
  const player = new AudioBufferSourceNode(mixer, { buffer });
  player.connect(mixer.destination);
  player.start();
  const [target, track] = [new BufferTarget(), new AudioBufferSource({ codec: 'pcm-s16' })];
  const output = new Output({ format: new WavOutputFormat(), target });
  output.addAudioTrack(track);
  await output.start();
  await track.add(await mixer.startRendering());
  await output.finalize();
  return new Blob([target.buffer ?? ''], { type: 'audio/wav' });
}
