import type { Team } from '../../core/draw/seats.ts';
import { t as spoken, type Translate } from './t.ts';

/** A side with no name of its own goes by the team that it stands as. */
export const sideName = (name: string | undefined, team: Team, t: Translate = spoken): string =>
  name || t(`team.${team}`);
