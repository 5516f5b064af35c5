/** The tool bar of whichever workspace the player is in, and the tip for the tool in hand. */

import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#shared/text/translate';
import { Button, IconButton, WithKeys } from '../ui/controls';
import { LookUpButton } from '../ui/look-up';
import { PanelPrompts } from './panel-prompts';
import { useDevice, useKeyNamer, usePrompt } from './prompts';
import { system } from './system';
import type { Tool } from './tool';
import { chooseTool, entryOfTool, faceOf, familyOf, toolInHand, toolsInBar, useControls, useHand } from './workspace';

/** For a tool, or the first of a family. */
function ToolButton({ tool }: { tool: Tool }) {
  const face = faceOf(tool);
  const { id, icon: Icon, key, Badge } = face;
  const isChosen = useHand(() => faceOf(toolInHand()).id === id);
  const [nameKey, device] = [useKeyNamer(), useDevice()];
  return (
    <button
      type="button"
      className={face.startsGroup ? 'tool starts-group' : 'tool'}
      data-tool={id}
      data-entry={entryOfTool(tool)}
      title={face.tip?.()}
      aria-pressed={isChosen}
      onClick={() => chooseTool(tool.id)}
    >
      {key && device !== 'gamepad' && <kbd>{nameKey(key)}</kbd>}
      <Icon aria-hidden />
      <span className="tool-name">{face.name()}</span>
      {Badge && <Badge />}
    </button>
  );
}

/** Its children go after the tools. */
export function ToolBar({ label, children }: { label: string; children?: ReactNode }) {
  const workspace = useControls();
  return (
    <nav className={`panel tool-bar ${workspace.id}-tools`} aria-label={label}>
      {toolsInBar(workspace).map((tool) => (
        <ToolButton key={faceOf(tool).id} tool={tool} />
      ))}
      {children}
    </nav>
  );
}

/** A tool's badge: how many are left, or what one costs. It is lit while the tool can be used. */
export function Stock({ isSpare, title, children }: { isSpare: boolean; title?: string; children: ReactNode }) {
  return (
    <span className={isSpare ? 'stock spare' : 'stock'} title={title}>
      {children}
    </span>
  );
}

interface UndoButtonsProps {
  canUndo: boolean;
  canRedo: boolean;
  travel: (way: 'undo' | 'redo') => void;
}

export function UndoButtons({ canUndo, canRedo, travel }: UndoButtonsProps) {
  return (
    <div className="history">
      <IconButton
        icon={Undo2}
        label={t('toolBar.undo', { system: system() })}
        disabled={!canUndo}
        onClick={() => travel('undo')}
      />
      <IconButton
        icon={Redo2}
        label={t('toolBar.redo', { system: system() })}
        disabled={!canRedo}
        onClick={() => travel('redo')}
      />
    </div>
  );
}

function Variants({ inHand }: { inHand: Tool }) {
  const family = familyOf(inHand);
  return (
    (family.length > 1 || inHand.family) && (
      <fieldset className="options" aria-label={t('toolBar.variants')}>
        {family.map(({ id, icon, name, Badge }, place) => (
          <Button
            key={id}
            look="quiet"
            className="leads-to-scene"
            icon={icon}
            data-variant={id}
            data-entry={entryOfTool(family[place])}
            aria-pressed={id === inHand.id}
            onClick={() => chooseTool(id)}
          >
            {name()}
            {Badge && <Badge />}
          </Button>
        ))}
      </fieldset>
    )
  );
}

/** A key and what it does. With a mouse it can be clicked as well. */
function Prompt({ text, run }: { text: string; run?: () => void }) {
  return useDevice() === 'mouse' && run ? (
    <Button look="quiet" className="prompt" tabIndex={-1} onClick={run}>
      <WithKeys text={text} />
    </Button>
  ) : (
    <span className="prompt">
      <WithKeys text={text} />
    </span>
  );
}

/** What the tool in hand is for, and how to work it with the device that is in use. */
export function ToolTip({ canUndo = false }: { canUndo?: boolean }) {
  const [{ tools }, toolId] = [useControls(), useHand((store) => store.toolId)];
  const [device, confirm, rotate] = [useDevice(), usePrompt('confirm', 'A'), usePrompt('rotate', 'X')];
  const variant = usePrompt('variant', t('control.viewButton'));
  const tool = tools().find(({ id }) => id === toolId);
  if (!tool) return null;
  const { gesture, turn, Options } = tool;
  const withMouse = t(gesture === 'click' || gesture === 'drop' ? 'control.click' : 'control.drag');
  return (
    <div className="panel tool-use">
      <Variants inHand={tool} />
      {tool.tip?.()}
      {Options && <Options />}
      <PanelPrompts />
      <small className={device === 'mouse' ? undefined : 'on-the-scene'}>
        <Prompt text={t('prompt.use', { control: device === 'mouse' ? withMouse : confirm })} />
        {device !== 'mouse' && gesture === 'drag' && <Prompt text={t('prompt.holdToDrag', { control: confirm })} />}
        {turn && <Prompt text={t('prompt.other', { control: rotate, effect: turn.label() })} run={turn.run} />}
        {device !== 'mouse' && familyOf(tool).length > 1 && (
          <Prompt text={t('prompt.nextKind', { control: variant })} />
        )}
        {device === 'keyboard' && canUndo && (
          <Prompt text={t('prompt.undo', { control: t('control.undo', { system: system() }) })} />
        )}
        <Prompt
          text={t('prompt.putDown', { control: device === 'gamepad' ? 'B' : t('control.escape') })}
          run={() => chooseTool(tools()[0].id)}
        />
        <LookUpButton entry={entryOfTool(tool)} />
      </small>
    </div>
  );
}
