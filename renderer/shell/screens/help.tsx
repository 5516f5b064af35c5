import { useState } from 'react';
import { t } from '#shared/text/translate';
import { allWorkspaces, currentWorkspace } from '../../features/registry';
import { closeMenu } from '../../link/actions';
import { Button, Dialog } from '../../ui/controls';
import { ControlsGuide } from './controls-guide';

/** It has a page for each workspace that brings a guide, and opens at the one that the player is in. */
export function HelpScreen() {
  const guided = allWorkspaces().filter(({ guide }) => guide);
  const [open, setOpen] = useState(guided.find((each) => each === currentWorkspace()) ?? guided[0]);
  return (
    <Dialog title={t('help.title')} className="help" onClose={closeMenu}>
      <div className="columns">
        <ul className="lessons">
          <li className="row tabs">
            {guided.map((each) => (
              <Button key={each.id} look="quiet" aria-pressed={each === open} onClick={() => setOpen(each)}>
                {each.name()}
              </Button>
            ))}
          </li>
          {open.guide?.().map(({ Icon, title, text }) => (
            <li key={title}>
              <Icon aria-hidden />
              <p>
                <strong>{title}</strong>
                {text}
              </p>
            </li>
          ))}
        </ul>
        <ControlsGuide />
      </div>
      <Button look="primary" data-focus onClick={closeMenu}>
        {t('help.done')}
      </Button>
    </Dialog>
  );
}
