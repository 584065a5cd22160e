import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { currentRosterAtom, rostersAtom } from '../../../core/roster/library.ts';
import { usePage } from '../page.ts';
import { rosterName } from '../rosterName.ts';

export function RosterSelect({
  label,
  className = '',
}: {
  label: string;
  className?: string | undefined;
}): ReactElement {
  const { send } = usePage();
  const rosters = useAtomValue(rostersAtom);
  const { id: currentId } = useAtomValue(currentRosterAtom);
  return (
    <select
      className={`field ${className}`}
      aria-label={label}
      value={currentId}
      onChange={({ target }) => send({ type: 'choose-roster', rosterId: target.value })}
    >
      {rosters.map((roster) => (
        <option key={roster.id} value={roster.id}>
          {rosterName(roster)}
        </option>
      ))}
    </select>
  );
}
