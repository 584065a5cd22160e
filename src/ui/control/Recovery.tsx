import type { ReactElement } from 'react';
import styles from './App.module.css';

export function Recovery(): ReactElement {
  return (
    <main className={styles.alone} role="alert">
      <h1 className={styles.title}>Something went wrong</h1>
      <p>The overlay keeps its picture, and your rosters and progress are saved.</p>
      <button type="button" className="button gold" onClick={() => location.reload()}>
        Reload the page
      </button>
    </main>
  );
}
