import { Fragment, type ReactElement } from 'react';
import { wordsIn } from '../../scene/faces/wordsIn.ts';

const WORD = { whiteSpace: 'nowrap' };
/** A browser breaks such a text at its spaces alone, and lays it out quicker with no element for each word. */
const PLAIN = /^[\w.'"]{1,22}( ([\w.'"]{1,22}|[/&]))*$/;

/** A name that breaks only between its words, in Japanese too. It runs in its own direction, whatever the page's is. */
export function Words({ text }: { text: string }): ReactElement {
  if (PLAIN.test(text)) return <bdi>{text}</bdi>;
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
