import { useAtomValue } from 'jotai';
import { useState, type ReactElement, type ReactNode } from 'react';
import { BAN_SPANS, bansAtom } from '../../../core/play/bans.ts';
import type { Character } from '../../../core/roster/character.ts';
import { lookUp } from '../../../core/roster/finder/guess.ts';
import { catalogAtom, resolve } from '../../../core/roster/library.ts';
import { t } from '../../../io/messages/t.ts';
import { unitName } from '../../../io/messages/unitName.ts';
import { Portrait } from '../../common/Portrait.tsx';
import { factsOf } from '../../common/traitsOf.ts';
import { settledCardsAtom } from '../actions/settledCards.ts';
import { Section } from '../kit/Dialog.tsx';
import { Input } from '../kit/fields.tsx';
import { usePage } from '../page.ts';
import rowStyles from '../kit/rows.module.css';
import styles from './Rules.module.css';

const MOST_OFFERED = 20;

function Row({ character, note, children }: { character: Character; note: string; children: ReactNode }): ReactElement {
  return (
    <li>
      <Portrait card={character} className={rowStyles.thumbnail} />
      <div className={rowStyles.text}>
        <b>{unitName(character)}</b>
        <span className="hint">{note}</span>
      </div>
      <div className="row">{children}</div>
    </li>
  );
}

export function BansPanel(): ReactElement {
  const { send } = usePage();
  const catalog = useAtomValue(catalogAtom);
  const bans = useAtomValue(bansAtom);
  const onStage = new Set(useAtomValue(settledCardsAtom).map(({ id }) => id));
  const [typed, setTyped] = useState('');
  const offered = typed.trim() ? lookUp(typed, catalog) : resolve(catalog, [...onStage]);
  const lift = (ids: string[]): boolean => send({ type: 'lift-bans', ids });

  return (
    <div className={styles.columns}>
      <Section title={t('bans.add')}>
        <Input label={t('bans.find')} value={typed} onChange={setTyped} />
        {offered.length === 0 && <p className="hint">{t(typed.trim() ? 'bans.nobody' : 'bans.hint')}</p>}
        <ul className={`${rowStyles.rows} ${styles.offers}`}>
          {offered.slice(0, MOST_OFFERED).map((character) => (
            <Row key={character.id} character={character} note={factsOf(character)}>
              {BAN_SPANS.map((span) => (
                <button
                  key={span}
                  type="button"
                  className="button"
                  aria-label={t(`bans.ban.${span}`, { name: unitName(character) })}
                  onClick={() => send({ type: 'ban', characterId: character.id, span })}
                >
                  {t(`bans.span.${span}`)}
                </button>
              ))}
            </Row>
          ))}
        </ul>
      </Section>
      <Section title={t('bans.banned', { count: bans.length })}>
        <ul className={rowStyles.rows}>
          {bans.flatMap(([id, { span, isSpent }]) =>
            resolve(catalog, [id]).map((character) => (
              <Row key={id} character={character} note={t(isSpent ? 'bans.spent' : `bans.until.${span}`)}>
                <button
                  type="button"
                  className="button"
                  aria-label={t('bans.liftFor', { name: unitName(character) })}
                  onClick={() => lift([id])}
                >
                  {t('bans.lift')}
                </button>
              </Row>
            )),
          )}
        </ul>
        {bans.length > 0 && (
          <button type="button" className="button" onClick={() => lift(bans.map(([id]) => id))}>
            {t('action.lift-bans')}
          </button>
        )}
      </Section>
    </div>
  );
}
