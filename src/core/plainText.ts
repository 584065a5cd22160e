/** Without full-width letters, and without the invisible characters or blank of Braille that chat clients append to a repeated message. */
export const plainText = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .trim();
