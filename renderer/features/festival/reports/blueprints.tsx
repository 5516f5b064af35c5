/** The named pieces of layout that are kept from game to game. */

import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { areasOf } from '#shared/grounds/building/paste';
import { footprintOf } from '#shared/grounds/buildings';
import { blockOf, type Blueprint, blueprintOf, MAX_BLUEPRINT_NAME } from '#shared/player/blueprints';
import { t } from '#shared/text/translate';
import { closeMenu } from '../../../link/actions';
import { ask } from '../../../link/requests';
import { Button, Dialog, IconButton } from '../../../ui/controls';
import { FACILITY_LOOKS } from '../models/looks';
import { TILE_COLOURS } from '../places/site-plan';
import { useFestival } from '../store';
import { holdBlock } from '../tools/clipboard';

function Row({ blueprint, onDelete }: { blueprint: Blueprint; onDelete: () => void }) {
  const [isArmed, setArmed] = useState(false);
  const block = blockOf(blueprint);
  const width = areasOf(block).reduce((most, area) => Math.max(most, area.x + area.width), 1);
  const depth = areasOf(block).reduce((most, area) => Math.max(most, area.z + area.depth), 1);
  const outlineOf = (wanted: string): string =>
    block.surfaces.map(({ x, z, surface }) => (surface === wanted ? `M${x} ${z}h1v1h-1z` : '')).join('');
  function use(): void {
    closeMenu();
    holdBlock(block);
  }
  return (
    <li className="save">
      <svg
        className="thumbnail"
        viewBox={`-1 -1 ${width + 2} ${depth + 2}`}
        style={{ background: TILE_COLOURS.grass }}
        aria-hidden
      >
        <path d={outlineOf('path')} fill={TILE_COLOURS.path} />
        <path d={outlineOf('fence')} fill={TILE_COLOURS.fence} />
        {block.sites.map((site, index) => (
          <rect
            key={index}
            x={site.x}
            y={site.z}
            width={footprintOf(site).width}
            height={footprintOf(site).depth}
            fill={FACILITY_LOOKS[site.kind].mapColour}
          />
        ))}
      </svg>
      <div className="save-text">
        <strong>{blueprint.name}</strong>
        <small>{t('blueprints.size', { width, depth, count: block.sites.length })}</small>
      </div>
      {isArmed ? (
        <Button look="danger" ref={(button) => button?.focus()} onClick={onDelete} onBlur={() => setArmed(false)}>
          {t('blueprints.confirm')}
        </Button>
      ) : (
        <IconButton
          icon={Trash2}
          label={t('blueprints.delete', { name: blueprint.name })}
          onClick={() => setArmed(true)}
        />
      )}
      <Button look="primary" onClick={use}>
        {t('blueprints.use')}
      </Button>
    </li>
  );
}

export function BlueprintsScreen() {
  const clipboard = useFestival((store) => store.clipboard);
  const [blueprints, setBlueprints] = useState<Blueprint[]>([]);
  const [typed, setTyped] = useState('');
  const list = (): void => void ask('listBlueprints').then((outcome) => outcome.ok && setBlueprints(outcome.value));
  useEffect(list, []);
  // A name is suggested, since a gamepad cannot type one.
  const suggestions = Array.from({ length: blueprints.length + 1 }, (_, index) =>
    t('blueprints.suggestion', { number: index + 1 }),
  );
  const suggestion = suggestions.find((name) => !blueprints.some((other) => other.name === name)) ?? '';

  async function keep(): Promise<void> {
    if (clipboard && (await ask('keepBlueprint', blueprintOf(typed.trim() || suggestion, clipboard))).ok) setTyped('');
    list();
  }
  return (
    <Dialog title={t('blueprints.title')} className="saves" onClose={closeMenu}>
      {clipboard && (
        <form className="row title-field" action={keep}>
          <input
            type="text"
            aria-label={t('blueprints.name')}
            placeholder={suggestion}
            maxLength={MAX_BLUEPRINT_NAME}
            value={typed}
            data-focus
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button look="primary" type="submit">
            {t('blueprints.keep')}
          </Button>
        </form>
      )}
      <ul className="save-list">
        {blueprints.map((blueprint, place) => (
          <Row
            key={`${place} ${blueprint.name}`}
            blueprint={blueprint}
            onDelete={() => void ask('deleteBlueprint', place).then(list)}
          />
        ))}
        {blueprints.length === 0 && <li className="empty">{t('blueprints.none')}</li>}
      </ul>
      <Button onClick={closeMenu}>{t('blueprints.close')}</Button>
    </Dialog>
  );
}
