import { Fragment, type ReactElement } from 'react';
import { wordsIn } from '../../scene/faces/wordsIn.ts';

const BETWEEN_WORDS = { wordBreak: 'keep-all', overflowWrap: 'anywhere' } as const;

/**
 * A name that breaks between its words, in Japanese too, and inside one only if no line can hold it. It runs in its own
 * direction, whatever the page's is.
 */
export function Words({ text }: { text: string }): ReactElement {
  return (
    <bdi style={BETWEEN_WORDS}>
      {wordsIn(text).map((word, place) => (
        <Fragment key={place}>
          {place > 0 && <wbr />}
          {word}
        </Fragment>
      ))}
    </bdi>
  );
}
