import { useAtomValue } from 'jotai';
import type { ReactElement } from 'react';
import { POSITIONS, styleSlice, THEMES, type Style, type Theme } from '../../../core/record/style.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Input, Select } from '../kit/fields.tsx';
import { useSend } from '../page.ts';
import { StylePreview } from './StylePreview.tsx';
import styles from './StyleDialog.module.css';

const THEME_TEXTS: Record<Theme, string> = {
  wanted: 'Wanted poster',
  esports: 'Clean esports',
  'lower-third': 'Compact lower-third',
};
const HIDE_SECONDS = [0, 3, 5, 10, 15, 20, 30, 60, 120, 300];

const inWords = (position: string): string => position.charAt(0).toUpperCase() + position.slice(1).replace('-', ' ');

export default function StyleDialog(): ReactElement {
  const send = useSend();
  const style = useAtomValue(styleSlice.atom);
  const change = (settings: Partial<Style>): void => send(styleSlice.atom, { ...style, ...settings });

  /** A lower-third belongs at the bottom, and takes the position with it unless the streamer has chosen another. */
  function chooseTheme(theme: Theme): void {
    const homeOf = (of: Theme): Style['position'] => (of === 'lower-third' ? 'bottom' : 'center');
    change({ theme, position: style.position === homeOf(style.theme) ? homeOf(theme) : style.position });
  }

  return (
    <Dialog title="Overlay style" isWide>
      <div className={styles.columns}>
        <StylePreview style={style} />
        <div className={styles.settings}>
          <Select
            label="Theme"
            value={style.theme}
            options={THEMES.map((theme) => [theme, THEME_TEXTS[theme]])}
            onChange={chooseTheme}
          />
          <Select
            label="Position"
            value={style.position}
            options={POSITIONS.map((position) => [position, inWords(position)])}
            onChange={(position) => change({ position })}
          />
          <Input
            label={`Scale: ${Math.round(style.scale * 100)}%`}
            type="range"
            min={0.25}
            max={1}
            step={0.05}
            value={style.scale}
            onChange={(scale) => change({ scale: Number(scale) })}
          />
          <Select
            label="Names"
            value={style.names}
            options={[
              ['en', 'English'],
              ['ja', 'Japanese'],
            ]}
            onChange={(names) => change({ names })}
          />
          <Select
            label="Hide the cards"
            value={style.hideAfterSeconds}
            options={HIDE_SECONDS.map((seconds) => [seconds, seconds ? `After ${seconds} seconds` : 'Never'])}
            onChange={(hideAfterSeconds) => change({ hideAfterSeconds })}
          />
          <Select
            label="Sound"
            value={style.sound}
            options={[
              ['off', 'Off'],
              ['page', 'On this page'],
              ['overlay', 'On the overlay'],
            ]}
            onChange={(sound) => change({ sound })}
          />
          <Input
            label={`Volume: ${Math.round(style.volume * 100)}%`}
            type="range"
            min={0}
            max={1}
            step={0.05}
            value={style.volume}
            disabled={style.sound === 'off'}
            onChange={(volume) => change({ volume: Number(volume) })}
          />
          <Checkbox checked={style.reducedMotion} onChange={(reducedMotion) => change({ reducedMotion })}>
            Reduced motion
          </Checkbox>
        </div>
      </div>
    </Dialog>
  );
}
