import { useRef, type ReactElement, type ReactNode } from 'react';

interface FileButtonProps {
  accept?: string;
  picks?: 'one' | 'many' | 'folder';
  className?: string | undefined;
  onFiles(files: [File, ...File[]]): void;
  children: ReactNode;
}

export function FileButton({
  accept,
  picks = 'one',
  className = 'button',
  onFiles,
  children,
}: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={picks === 'many'}
        {...(picks === 'folder' && { webkitdirectory: '' })}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          // Otherwise choosing the same file again would do nothing.
          target.value = '';
          if (first) onFiles([first, ...rest]);
        }}
      />
    </>
  );
}
