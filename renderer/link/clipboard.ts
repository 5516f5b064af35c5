/**
 * Returns whether it worked, which it does only in answer to a click or a key. The page is refused every permission,
 * which rules out `navigator.clipboard`, so this takes the older way through a `copy` event.
 */
export function copyText(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
}
