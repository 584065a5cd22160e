import { describe, expect, it } from 'vitest';
import { DEFAULT_KEYS, hotkeyOf } from '../../src/ui/control/keyboard/hotkeys.ts';

describe('a hotkey', () => {
  it.each([
    ['US', { key: 'r', code: 'KeyR' }, 'draw'],
    ['US with Caps Lock', { key: 'R', code: 'KeyR' }, 'draw'],
    ['Russian', { key: 'к', code: 'KeyR' }, 'draw'],
    ['Arabic', { key: 'ة', code: 'KeyM' }, 'draw-two'],
    ['Japanese kana', { key: 'て', code: 'KeyW' }, 'won'],
    ['US', { key: 'Z', code: 'KeyZ', shiftKey: true }, 'redo'],
    ['Russian', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'undo'],
    ['German', { key: 'z', code: 'KeyY', ctrlKey: true }, 'undo'],
    ['Spanish', { key: '/', code: 'Digit7', shiftKey: true }, 'search'],
    ['Arabic', { key: '؟', code: 'Slash', shiftKey: true }, 'help'],
    ['US', { key: 'r', code: 'KeyR', ctrlKey: true }, undefined],
    ['US', { key: 'r', code: 'KeyR', altKey: true }, undefined],
  ])('on a %s layout: %j is %s', (_layout, press, hotkey) => {
    expect(hotkeyOf(press, DEFAULT_KEYS)).toBe(hotkey);
  });

  it('that is switched off answers to no key, not even one without a code', () => {
    const keys = { ...DEFAULT_KEYS, draw: '' };
    expect(['KeyR', ''].map((code) => hotkeyOf({ key: 'r', code }, keys))).toEqual([undefined, undefined]);
  });
});
