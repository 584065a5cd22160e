import { useAtomValue, useSetAtom } from 'jotai';
import { useState, type ReactElement } from 'react';
import { InputError } from '../../../core/limits.ts';
import { setOptionsAtom } from '../../../core/pool/choices.ts';
import { progressAtom } from '../../../core/record/published.ts';
import { styleSlice } from '../../../core/record/style.ts';
import { currentRosterAtom, rostersAtom } from '../../../core/roster/library.ts';
import { challengeSlice, LOSS_RULES, type Challenge, type LossRule } from '../../../core/stream/challenge.ts';
import { endChallengeAtom, startChallengeAtom } from '../../../core/stream/challengeCommands.ts';
import { ProgressStrip } from '../../stage/ProgressStrip.tsx';
import { dialogAtom } from '../dialogs.tsx';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Dialog, Section } from '../kit/Dialog.tsx';
import { Input, Select } from '../kit/fields.tsx';
import { useAttempt } from '../kit/useAttempt.ts';
import { linksAtom } from '../link/links.ts';
import { SourceLink } from '../link/SourceLink.tsx';
import { useSend } from '../page.ts';

const RULE_TEXTS: Record<LossRule, string> = {
  return: 'returns the character to the pool',
  eliminate: 'eliminates the character',
  restart: 'restarts the whole run',
};

function Running({ challenge }: { challenge: Challenge }): ReactElement {
  const send = useSend();
  const progress = useAtomValue(progressAtom);
  const roster = useAtomValue(rostersAtom).find(({ id }) => id === challenge.rosterId);
  return (
    <>
      <p>
        A challenge over <b>{roster?.name ?? 'a deleted roster'}</b> is{' '}
        {progress ? 'on' : 'paused while another roster is chosen'}. A loss {RULE_TEXTS[challenge.rule]}.
      </p>
      {progress && (
        <div style={{ fontSize: 20 }}>
          <ProgressStrip progress={progress} />
        </div>
      )}
      <div className="row">
        {!progress && roster && (
          <button type="button" className="button gold" onClick={() => send(setOptionsAtom, { rosterId: roster.id })}>
            Resume
          </button>
        )}
        <button
          type="button"
          className="button danger"
          title="Undo brings it back"
          onClick={() => send(endChallengeAtom)}
        >
          End the challenge
        </button>
      </div>
    </>
  );
}

export default function ChallengeDialog(): ReactElement {
  const send = useSend();
  const setDialog = useSetAtom(dialogAtom);
  const challenge = useAtomValue(challengeSlice.atom);
  const roster = useAtomValue(currentRosterAtom);
  const style = useAtomValue(styleSlice.atom);
  const links = useAtomValue(linksAtom);
  const [rule, setRule] = useState<LossRule>('return');
  const [seed, setSeed] = useState('');
  const [error, attempt] = useAttempt();

  function start(): void {
    const blocker = send(startChallengeAtom, rule, seed);
    if (blocker) throw new InputError(blocker.reason);
    setDialog(null);
  }
  const startButton = (
    <button type="button" className="button gold" onClick={() => attempt(start)}>
      Start the challenge
    </button>
  );

  return (
    <Dialog title="Challenge run" error={error} footer={!challenge && startButton}>
      {challenge ? (
        <Running challenge={challenge} />
      ) : (
        <>
          <p>
            Win once with each of the {roster.members.length} characters in <b>{roster.name}</b>. Starting reselects
            them all; after each match, mark the draw won or lost.
          </p>
          <Select
            label="A loss"
            value={rule}
            options={LOSS_RULES.map((value) => [value, RULE_TEXTS[value]])}
            onChange={setRule}
          />
          <Input label="Seed (optional)" value={seed} onChange={setSeed} />
          <p className="hint">To race a friend: the same seed and roster give the same order.</p>
        </>
      )}
      <Section title="On stream">
        <Checkbox
          checked={style.progressStrip}
          onChange={(progressStrip) => send(styleSlice.atom, { ...style, progressStrip })}
        >
          Show the progress strip on the overlay
        </Checkbox>
        <p className="hint">The board is a second source: the whole roster, with finished characters crossed out.</p>
        <SourceLink what="board" link={links.board} />
      </Section>
    </Dialog>
  );
}
