import { expect, it } from 'vitest';
import { layerFaults } from '../../scripts/lint/layerFaults.ts';

it.each([
  ['src/core/play/run.ts', "import type { Format } from '../formats/format.ts';", 'play imports formats'],
  ['src/core/limits.ts', "import { a } from './roster/fold.ts';", 'limits.ts imports roster'],
  ['src/io/storage/copy.ts', "await import('../client/client.ts');", 'storage imports client'],
  ['src/ui/control/kit/Tabs.tsx', "import { a } from '../keyboard/hotkeys.ts';", 'kit imports keyboard'],
  ['src/ui/control/fresh/Panel.tsx', '', 'fresh has no place'],
  ['src/core/session/calls.ts', "import { modeAtom } from '../play/mode.ts';", 'asks which format is open'],
])('lint finds the fault in %s', (path, code, fault) => {
  expect(layerFaults(path, code)).toEqual([expect.stringContaining(fault)]);
});

it('and none in an import of an earlier layer, of another stack, or of the tab by a format', () => {
  const code = "import { modeAtom } from '../../play/mode.ts'; import 'jotai'; import './queue.ts';";
  expect(layerFaults('src/core/formats/lobby/lobby.ts', code)).toEqual([]);
  expect(layerFaults('src/io/clock.ts', "import '../core/sync/host.ts';")).toEqual([]);
});
