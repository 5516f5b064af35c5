import { Save } from 'lucide-react';
import { useState } from 'react';
import { dayAt } from '#shared/clock';
import { MAX_TITLE_LENGTH } from '#shared/player/saves';
import { nameOfScenario } from '#shared/scenario/wording';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../link/actions';
import { saveAs } from '../../link/saving';
import { type Shown, useShown } from '../../link/store';
import { Button, Dialog, useEscape } from '../../ui/controls';
import { SaveCard } from './save-card';
import { useSaveList } from './save-list';
import { TitleField } from './title-field';

function suggestedTitle({ hud: { tour, time } }: Shown): string {
  const day = dayAt(time);
  if (!tour) return t('save.suggestedTitle', { day });
  return t('save.suggestedTitleOnTour', { name: nameOfScenario(tour.id, tour.name), day }).slice(0, MAX_TITLE_LENGTH);
}

export function SaveScreen() {
  const suggestion = useShown(suggestedTitle);
  const named = useSaveList().saves.filter(({ kind }) => kind === 'named');
  const [replacingId, setReplacingId] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  useEscape(replacingId !== undefined, () => setReplacingId(undefined));

  async function write(title: string, replacing: string | null): Promise<void> {
    if (isSaving) return;
    setSaving(true);
    if (await saveAs(title, replacing)) closeMenu();
    else setSaving(false);
  }
  return (
    <Dialog title={t('save.title')} className="saves" onClose={closeMenu}>
      <TitleField initial={suggestion} action={t('save.asNew')} onSubmit={(title) => void write(title, null)} />
      <ul className="save-list">
        {named.map((save) => (
          <SaveCard key={save.id} save={save}>
            {save.id === replacingId ? (
              <>
                <Button look="danger" onClick={() => void write(save.title, save.id)}>
                  {t('save.confirmReplace')}
                </Button>
                <Button onClick={() => setReplacingId(undefined)}>{t('saves.keep')}</Button>
              </>
            ) : (
              <Button icon={Save} onClick={() => setReplacingId(save.id)}>
                {t('save.replace')}
              </Button>
            )}
          </SaveCard>
        ))}
      </ul>
      <Button onClick={closeMenu}>{t('screen.back')}</Button>
    </Dialog>
  );
}
