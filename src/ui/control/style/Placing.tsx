import type { ReactElement } from 'react';
import {
  CORNERS,
  DIMMINGS,
  POSITIONS,
  SMALLEST_SCALE,
  THEMES,
  type Style,
  type Theme,
} from '../../../core/session/style.ts';
import { t } from '../../../io/messages/t.ts';
import { Checkbox } from '../kit/Checkbox.tsx';
import { Input, Select } from '../kit/fields.tsx';
import { OverlayLanguage } from '../language/OverlayLanguage.tsx';
import type { StylePanelProps } from './OwnLook.tsx';
import styles from './Style.module.css';

const delays = (): [number, string][] =>
  [0, 3, 5, 10, 12, 15, 20, 30, 60, 120, 300].map((seconds) => [
    seconds,
    seconds ? t('style.hideAfter', { seconds }) : t('style.hideNever'),
  ]);

export function Placing({ style, change }: StylePanelProps): ReactElement {
  const isStrip = style.theme === 'lower-third';

  /** A lower-third belongs at the bottom, and takes the position with it unless the streamer has chosen another. */
  function chooseTheme(theme: Theme): void {
    const homeOf = (of: Theme): Style['position'] => (of === 'lower-third' ? 'bottom' : 'center');
    change({ theme, position: style.position === homeOf(style.theme) ? homeOf(theme) : style.position });
  }

  return (
    <div className={styles.settings}>
      <Select
        label={t('style.theme')}
        value={style.theme}
        options={THEMES.map((theme) => [theme, t(`theme.${theme}`)])}
        onChange={chooseTheme}
      />
      <Select
        label={t('style.position')}
        value={style.position}
        options={POSITIONS.map((position) => [position, t(`position.${position}`)])}
        onChange={(position) => change({ position })}
      />
      <Input
        label={t('style.scale', { percent: Math.round(style.scale * 100) })}
        type="range"
        min={SMALLEST_SCALE}
        max={1}
        step={0.05}
        value={style.scale}
        onChange={(scale) => change({ scale: Number(scale) })}
      />
      <Select
        label={t('style.dimming')}
        value={isStrip ? 'off' : style.dimming}
        options={DIMMINGS.map((dimming) => [dimming, t(`style.dimming.${dimming}`)])}
        disabled={isStrip}
        title={isStrip ? t('style.dimming.never') : undefined}
        onChange={(dimming) => change({ dimming })}
      />
      <OverlayLanguage />
      <Select
        label={t('style.names')}
        value={style.names}
        options={[
          ['en', t('style.namesEnglish')],
          ['ja', t('style.namesJapanese')],
        ]}
        onChange={(names) => change({ names })}
      />
      <Select
        label={t('style.park')}
        value={style.parkAfterSeconds}
        options={delays()}
        onChange={(parkAfterSeconds) => change({ parkAfterSeconds })}
      />
      <Select
        label={t('style.parkCorner')}
        value={style.parkCorner}
        options={CORNERS.map((corner) => [corner, t(`position.${corner}`)])}
        onChange={(parkCorner) => change({ parkCorner })}
      />
      <Select
        label={t('style.hide')}
        value={style.hideAfterSeconds}
        options={delays()}
        onChange={(hideAfterSeconds) => change({ hideAfterSeconds })}
      />
      <Select
        label={t('style.sound')}
        value={style.sound}
        options={[
          ['off', t('style.soundOff')],
          ['page', t('style.soundOnPage')],
          ['overlay', t('style.soundOnOverlay')],
        ]}
        onChange={(sound) => change({ sound })}
      />
      <Input
        label={t('style.volume', { percent: Math.round(style.volume * 100) })}
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={style.volume}
        disabled={style.sound === 'off'}
        title={style.sound === 'off' ? t('style.soundIsOff') : undefined}
        onChange={(volume) => change({ volume: Number(volume) })}
      />
      <Checkbox checked={!style.hidesTerms} onChange={(isShown) => change({ hidesTerms: !isShown })}>
        {t('style.showsTerms')}
      </Checkbox>
      <Checkbox checked={style.reducedMotion} onChange={(reducedMotion) => change({ reducedMotion })}>
        {t('style.reducedMotion')}
      </Checkbox>
    </div>
  );
}
