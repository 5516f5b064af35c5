import { ArrowLeft, BookOpen, Play, Settings } from 'lucide-react';
import { PIECES } from '#shared/supply/board';
import { KINDS } from '#shared/supply/level';
import { capitalised } from '#shared/text/words';
import { closeMenu, openMenu } from '../../../link/actions';
import { Button, Dialog } from '../../../ui/controls';
import { leaveEditor } from '../../editor/editing';
import { useSupply } from '../store';
import { goBack, wayBack } from '../visits';
import { KIND_ICONS } from './parts';

export function BoardMenuScreen() {
  const isPlaying = useSupply(({ play }) => play !== null);
  const back = useSupply(wayBack);
  return (
    <Dialog title="Supply runs" onClose={closeMenu}>
      <nav className="menu">
        <Button look="primary" icon={Play} onClick={closeMenu}>
          Resume
        </Button>
        <Button icon={BookOpen} onClick={() => openMenu('help')}>
          The rules
        </Button>
        <Button icon={Settings} onClick={() => openMenu('settings')}>
          Settings
        </Button>
        <Button icon={ArrowLeft} onClick={isPlaying ? goBack : () => void leaveEditor()}>
          Back to the {back.toLowerCase()}
        </Button>
      </nav>
    </Dialog>
  );
}

const RULES = [
  [
    'Shuttle',
    'Each piece runs between two cells, one move a turn. It picks up beside a sawmill or quarry, and delivers beside a camp.',
  ],
  [
    'Pass it on',
    'A crate goes to a piece further from its source: at a relay point, where one piece ends and another starts, or faster, between two that stand side by side.',
  ],
  [
    'Filters',
    'A piece beside a source takes only that cargo, and hands that filter on through relay points. A pink piece has none, and can jam with the wrong cargo.',
  ],
  ['Collisions', 'If pieces end on the same cell, only one with a higher status than all the others survives.'],
];

export function RulesScreen() {
  return (
    <Dialog title="The rules of a supply run" className="help" onClose={closeMenu}>
      <div className="columns">
        <ul className="lessons">
          {RULES.map(([title, text]) => (
            <li key={title}>
              <p>
                <strong>{title}</strong>
                {text}
              </p>
            </li>
          ))}
        </ul>
        <ul className="lessons guide">
          {KINDS.map((kind) => {
            const Icon = KIND_ICONS[kind];
            return (
              <li key={kind}>
                <Icon aria-hidden />
                <p>
                  <strong>
                    {capitalised(kind)}, status {PIECES[kind].status}
                  </strong>
                  Moves {PIECES[kind].move}
                </p>
              </li>
            );
          })}
        </ul>
      </div>
      <Button look="primary" onClick={closeMenu}>
        Got it
      </Button>
    </Dialog>
  );
}
