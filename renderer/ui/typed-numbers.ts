/** A whole number up to `most`, which may have been typed with spaces or commas, or with dots between its thousands. */
export function numberFrom(text: string, most: number): number | null {
  const digits = text.normalize('NFKC').replace(/[\s,]|\.(?=\d{3}\b)/g, '');
  return /^\d+$/.test(digits) && Number(digits) <= most ? Number(digits) : null;
}
