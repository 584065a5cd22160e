import { isBuiltIn, type Roster } from '../../core/roster/library.ts';
import { t } from '../../io/messages/t.ts';

export const rosterName = ({ id, name }: Roster): string => (isBuiltIn(id) ? t(`rosters.builtIn.${id}`) : name);
