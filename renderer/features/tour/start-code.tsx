import { Copy } from 'lucide-react';
import { codeOf, type Start } from '#shared/player/starts';
import { t } from '#shared/text/translate';
import { copyText } from '../../link/clipboard';
import { showToast } from '../../link/feed';
import { Button } from '../../ui/controls';

function copy(code: string): void {
  showToast(
    copyText(code) ? { text: t('code.copied'), tone: 'plain' } : { text: t('code.notCopied', { code }), tone: 'bad' },
  );
}

/** It shows a start's code, and copies it when it is pressed. */
export function CodeButton({ start }: { start: Start }) {
  const code = codeOf(start);
  return (
    <Button className="code" icon={Copy} title={t('code.copyTip')} onClick={() => copy(code)}>
      {t('code.shown', { code })}
    </Button>
  );
}
