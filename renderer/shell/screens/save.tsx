import { Save } from 'lucide-react';
import { useState } from 'react';
import { dayAt } from '#shared/clock';
import { closeMenu } from '../../link/actions';
import { saveAs } from '../../link/saving';
import { useShown } from '../../link/store';
import { Button, Dialog, useEscape } from '../../ui/controls';
import { SaveCard, useSaveList } from './save-card';
import { TitleField } from './title-field';

export function SaveScreen() {
  const day = useShown(({ hud }) => dayAt(hud.time));
  const named = useSaveList().saves.filter(({ kind }) => kind === 'named');
  const [doomedId, setDoomedId] = useState<string>();
  const [isSaving, setSaving] = useState(false);
  useEscape(doomedId !== undefined, () => setDoomedId(undefined));

  async function write(title: string, replacing: string | null): Promise<void> {
    if (isSaving) return;
    setSaving(true);
    if (await saveAs(title, replacing)) closeMenu();
    else setSaving(false);
  }
  return (
    <Dialog title="Save the game" className="saves" onClose={closeMenu}>
      <TitleField
        initial={`My festival, day ${day}`}
        action="Save as new"
        onSubmit={(title) => void write(title, null)}
      />
      <ul className="save-list">
        {named.map((save) => (
          <SaveCard key={save.id} save={save}>
            {save.id === doomedId ? (
              <>
                <Button look="danger" onClick={() => void write(save.title, save.id)}>
                  Yes, replace it
                </Button>
                <Button onClick={() => setDoomedId(undefined)}>Keep it</Button>
              </>
            ) : (
              <Button icon={Save} onClick={() => setDoomedId(save.id)}>
                Save over
              </Button>
            )}
          </SaveCard>
        ))}
      </ul>
      <Button onClick={closeMenu}>Back</Button>
    </Dialog>
  );
}
