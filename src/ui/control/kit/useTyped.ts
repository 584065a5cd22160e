import { useState, type InputHTMLAttributes } from 'react';

type Typing = Required<Pick<InputHTMLAttributes<HTMLInputElement>, 'onBlur' | 'onKeyDown'>> & {
  value: string;
  onChange(text: string): void;
};

/** For a field whose text counts on Enter, or when it is left. Where `take` gives false, the text stays to be mended. */
export function useTyped(value: string, take: (text: string) => unknown): Typing {
  const [typed, setTyped] = useState<string | null>(null);
  function finish(): void {
    if (typed === null || typed === value || take(typed) !== false) setTyped(null);
  }
  return {
    value: typed ?? value,
    onChange: setTyped,
    onBlur: finish,
    onKeyDown: ({ key }) => key === 'Enter' && finish(),
  };
}
