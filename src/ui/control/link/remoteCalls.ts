import { atom } from 'jotai';
import { presetsSlice, rulePresetsSlice } from '../../../core/draw/presets.ts';
import { SHIPPED_RULE_NAMES } from '../../../core/draw/shippedRules.ts';
import { ownChallengesSlice, SHIPPED_CHALLENGES } from '../../../core/formats/challenge/named.ts';
import { TOPICS, type Arguments } from '../../../core/play/action.ts';
import { DEAL_NAMES } from '../../../core/play/match.ts';
import { ACTIONS, REMOTE_ACTIONS, type RemoteAction } from '../../../core/session/actions.ts';
import { t } from '../../../io/messages/t.ts';

export interface RemoteCall extends Arguments {
  action: RemoteAction;
}

export const callName = ({ action, preset, name }: RemoteCall): string =>
  t(`action.${action}`, { name: preset ?? name ?? '' });

export function pathOf({ action, ...given }: RemoteCall): string {
  const query = Object.entries(given).map(([name, value]) => `${name}=${encodeURIComponent(value ?? '')}`);
  return query.length > 0 ? `${action}?${query.join('&')}` : action;
}

/** The calls to offer, by topic. An action that takes a preset is there once for each; other arguments are examples. */
export const callsAtom = atom((get) => {
  const ruleNames = [...get(rulePresetsSlice.atom).saved.map(({ name }) => name), ...SHIPPED_RULE_NAMES];
  const challenges = [
    ...get(ownChallengesSlice.atom).saved.map(({ name }) => name),
    ...Object.keys(SHIPPED_CHALLENGES),
  ];
  const presets: Partial<Record<RemoteAction, Arguments[]>> = {
    preset: get(presetsSlice.atom).saved.map(({ name }) => ({ preset: name })),
    deal: DEAL_NAMES.map((name) => ({ name })),
    'start-challenge': [...new Set(challenges)].map((name) => ({ name })),
    rules: [...new Set(ruleNames)].map((name) => ({ name })),
  };
  const callsOf = (action: RemoteAction): RemoteCall[] =>
    (presets[action] ?? [ACTIONS[action].example]).map((given) => ({ action, ...given }));
  return TOPICS.map((topic) => ({
    topic,
    calls: REMOTE_ACTIONS.filter((action) => ACTIONS[action].topic === topic).flatMap(callsOf),
  }));
});
