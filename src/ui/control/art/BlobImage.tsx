import { useCallback, type ReactElement } from 'react';

/** An image that is not stored yet. */
export function BlobImage({ blob, className }: { blob: Blob; className: string | undefined }): ReactElement {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(blob);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [blob],
  );
  return <img ref={show} className={className} alt="" />;
}
