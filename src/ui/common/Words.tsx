import { Fragment, type ReactElement } from 'react';
import { wordsIn } from '../../scene/faces/wordsIn.ts';

const WORD = { whiteSpace: 'nowrap' };

/** A name that breaks only between its words, in Japanese too. It runs in its own direction, whatever the page's is. */
export function Words({ text }: { text: string }): ReactElement {
  return (
    <bdi>
      {wordsIn(text).map((word, place) => (
        <Fragment key={place}>
          <span style={WORD}>{word.trimEnd()}</span>
          {word.slice(word.trimEnd().length) || <wbr />}
        </Fragment>
      ))}
    </bdi>
  );
}
