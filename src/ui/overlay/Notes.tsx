import type { ReactElement } from 'react';
import type { Clock } from '../../core/ports.ts';
import type { Picture } from '../../core/session/picture.ts';
import { Answer } from './Answer.tsx';
import { RoomCode } from './RoomCode.tsx';
import { WaitingRewards } from './WaitingRewards.tsx';
import styles from './Notes.module.css';

interface NotesProps extends Pick<Picture, 'style' | 'room' | 'rewards' | 'answers'> {
  clock: Clock;
}

/** The small things in the corner across from the parked cards. */
export function Notes({ style, room, rewards, answers, clock }: NotesProps): ReactElement {
  return (
    <div className={styles.notes} data-side={style.parkCorner.includes('left') ? 'right' : 'left'}>
      {room && <RoomCode code={room} />}
      {rewards && <WaitingRewards rewards={rewards} />}
      {answers?.map((answer, place) => (
        <Answer key={place} answer={answer} clock={clock} />
      ))}
    </div>
  );
}
