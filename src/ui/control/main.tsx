import '../common/fonts.ts';
import '../common/tokens.css';
import './kit/controls.css';
import { Provider } from 'jotai';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from 'react-error-boundary';
import { createRandomizer } from '../../core/randomizer.ts';
import { bundledUnits } from '../../core/roster/bundledUnits.ts';
import { joinAsDockAtom } from '../../core/stream/link.ts';
import { loadAnalytics } from '../../io/analytics.ts';
import { createClock } from '../../io/clock.ts';
import { cryptoRandom } from '../../io/random.ts';
import { keepOffline } from '../../io/serviceWorker.ts';
import { siteUrl } from '../../io/site.ts';
import { browserStorage } from '../../io/storage.ts';
import { startBroadcast } from '../../io/sync/broadcast.ts';
import { App } from './App.tsx';
import { dialogAtom } from './dialogs.tsx';
import { noticeAtom } from './kit/notice.ts';
import { readDockAccess, takeSharedRoster } from './link/fragment.ts';
import { PageContext } from './page.ts';
import { Recovery } from './Recovery.tsx';

const dock = readDockAccess();
const isDock = dock !== null;
const clock = createClock();
// A dock keeps its copy apart, so that opening its link in the streamer's own browser overwrites nothing.
const storage = browserStorage(dock ? `dock:${dock.session}:` : '');
const randomizer = createRandomizer({
  units: bundledUnits,
  siteUrl,
  clock,
  random: cryptoRandom,
  storage,
  log: console.error,
});
const { store } = randomizer;

function followFragment(): void {
  if (readDockAccess()?.key !== dock?.key) return location.reload();
  if (!dock && location.hash.startsWith('#dock='))
    store.set(noticeAtom, {
      text: 'This dock link is incomplete. Copy it again from the menu’s OBS dock.',
      isError: true,
    });
  const shared = takeSharedRoster();
  if (shared !== null) store.set(dialogAtom, { name: 'import', source: { shared } });
}

const reportSurprise = (): void =>
  store.set(noticeAtom, {
    text: 'Something went wrong. Your rosters and progress are saved.',
    isError: true,
    offersReload: true,
  });

if (dock) randomizer.send(joinAsDockAtom, dock);
followFragment();
addEventListener('hashchange', followFragment);
addEventListener('storage', () => randomizer.follow());
addEventListener('error', ({ error }) => error && reportSurprise());
addEventListener('unhandledrejection', reportSurprise);
addEventListener('load', () =>
  keepOffline(() => store.set(noticeAtom, { text: 'A new version is ready.', offersReload: true })),
);
startBroadcast(randomizer, clock, isDock);
if (!location.hash.startsWith('#dock=')) loadAnalytics();

createRoot(document.getElementById('root') ?? document.body).render(
  <Provider store={store}>
    <PageContext value={{ randomizer, clock, isDock }}>
      <ErrorBoundary FallbackComponent={Recovery}>
        <App />
      </ErrorBoundary>
    </PageContext>
  </Provider>,
);
