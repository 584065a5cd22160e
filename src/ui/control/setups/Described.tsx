import { Fragment, type ReactElement } from 'react';
import rows from '../kit/rows.module.css';
import styles from './setups.module.css';

/** A row's text. A narrow screen breaks its line between two facts. */
export function Described({ title, facts }: { title: string; facts: readonly string[] }): ReactElement {
  return (
    <div className={`${rows.text} ${styles.text}`}>
      <b>
        <bdi>{title}</bdi>
      </b>
      <span className="hint">
        {facts.map((fact, place) => (
          <Fragment key={fact}>
            {place > 0 && ' · '}
            <bdi className={styles.fact}>{fact}</bdi>
          </Fragment>
        ))}
      </span>
    </div>
  );
}
