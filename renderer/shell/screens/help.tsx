import { BookOpen } from 'lucide-react';
import { useState } from 'react';
import { t } from '#shared/text/translate';
import { allWorkspaces, currentWorkspace } from '../../features/registry';
import { useDevice, useKey } from '../../input/prompts';
import { closeMenu } from '../../link/actions';
import { Button, Dialog, WithKeys } from '../../ui/controls';
import { lookUp } from '../../ui/look-up';
import { Tabs } from '../../ui/tabs';
import { ControlsGuide } from './controls-guide';

/** It has a page for each workspace that brings a guide, and opens at the one that the player is in. */
export function HelpScreen() {
  const guided = allWorkspaces().filter(({ guide }) => guide);
  const [open, setOpen] = useState(guided.find((each) => each === currentWorkspace()) ?? guided[0]);
  return (
    <Dialog title={t('help.title')} className="help" onClose={closeMenu}>
      <div className="columns">
        <ul className="lessons scrolling">
          <li>
            <Tabs pages={guided} open={open} turnTo={setOpen} nameOf={({ name }) => name()} />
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
      <nav className="row">
        <Button icon={BookOpen} onClick={() => lookUp()}>
          {t('handbook.title')}
        </Button>
        <small>
          <WithKeys text={t('handbook.howToLookUp', { device: useDevice(), key: useKey('handbook') })} />
        </small>
        <Button look="primary" className="last" data-focus onClick={closeMenu}>
          {t('help.done')}
        </Button>
      </nav>
    </Dialog>
  );
}
