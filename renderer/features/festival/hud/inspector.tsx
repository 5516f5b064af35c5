import { Footprints, Move, Shovel } from 'lucide-react';
import { isBarrier, isGate } from '#shared/content/facilities';
import { MOST_JOY } from '#shared/content/joy';
import { isTreat, NEED_KINDS } from '#shared/content/needs';
import type { Building } from '#shared/grounds/buildings';
import type { StageView } from '#shared/protocol/snapshot';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { play } from '../../../link/actions';
import { useHud, useShown } from '../../../link/store';
import { Card } from '../../../ui/card';
import { Button, Meter } from '../../../ui/controls';
import { select, useFestival } from '../store';
import { pickUp } from '../tools/move';

const deselect = (): void => select(null);

function PersonCard() {
  const person = useHud('person');
  const isFollowing = useFestival((store) => store.isFollowing);
  if (!person) return null;
  const { name, age, fan, doing, thought, artist, mood, night, cameFor, sawTheirAct, friends, eager, needs } = person;
  const [moodNow, nightSoFar] = [t('person.mood', { mood }), t('person.night', { night })];
  return (
    <Card title={t('person.title', { name, age })} entry={`fan.${fan}`} onClose={deselect}>
      <p className="thought">{t(`joy.${thought}.thought`, { artist })}</p>
      <p>{t(doing)}</p>
      {cameFor && (
        <small>{t(eager ? 'person.eagerFor' : 'person.cameFor', { artist: cameFor, hasSeen: sawTheirAct })}</small>
      )}
      <small>{t('person.company', { fan: message(`fan.${fan}.one`), friends })}</small>
      <div className="needs moods" data-entry="number.joy">
        <small>
          {moodNow}
          <Meter label={moodNow} share={mood / MOST_JOY} />
        </small>
        <small>
          {nightSoFar}
          <Meter label={nightSoFar} share={night / MOST_JOY} />
        </small>
      </div>
      <div className="needs" title={t('person.needs')}>
        {NEED_KINDS.filter((kind) => !isTreat(kind)).map((kind) => (
          <small key={kind} data-entry={`need.${kind}`}>
            {t(`need.${kind}.title`)}
            <Meter label={t('person.need', { need: message(`need.${kind}.title`) })} share={needs[kind]} />
          </small>
        ))}
      </div>
      <Button
        icon={Footprints}
        aria-pressed={isFollowing}
        onClick={() => useFestival.setState({ isFollowing: !isFollowing })}
      >
        {t('person.follow')}
      </Button>
    </Card>
  );
}

function stageStatus({ billed, state, artist, isInterrupted }: StageView): string {
  if (!billed) return t('inspector.stage.open');
  if (!artist) return t('inspector.stage.idle');
  if (isInterrupted) return t('inspector.stage.interrupted', { artist: artist.name });
  return t(state === 'performing' ? 'inspector.stage.performing' : 'inspector.stage.announcing', {
    artist: artist.name,
  });
}

function BuildingCard({ building }: { building: Building }) {
  const { id, kind, x, z } = building;
  const stage = useHud('stages').find((each) => each.id === id);
  const [service, house] = [useHud('service'), useHud('house')];
  const isUnchecked = useHud('uncheckedGateIds').includes(id);
  const waitingOutside = useHud('waitingOutside');
  return (
    <Card title={t(stage?.name ?? message(`facility.${kind}.heading`))} entry={`facility.${kind}`} onClose={deselect}>
      {stage && <p>{stageStatus(stage)}</p>}
      {house && house.mood !== null && (
        <small>{t('inspector.stage.house', { heads: house.heads, mood: Math.round(house.mood) })}</small>
      )}
      {isUnchecked && <p className="caution">{t('inspector.unchecked')}</p>}
      {service && <p>{t('inspector.service', { ...service })}</p>}
      {isGate(kind) && <p>{t('inspector.gate', { waiting: waitingOutside })}</p>}
      {isBarrier(kind) && <p>{t('inspector.barrier')}</p>}
      <div className="row">
        <Button icon={Move} onClick={() => pickUp(building)}>
          {t('festivalTool.move.name')}
        </Button>
        <Button icon={Shovel} onClick={() => void play({ type: 'demolish', from: { x, z }, to: { x, z } })}>
          {t('festivalTool.demolish.name')}
        </Button>
      </div>
    </Card>
  );
}

export function Inspector() {
  const selection = useFestival((store) => store.selection);
  const building = useShown(({ grounds }) =>
    selection?.kind === 'building' ? grounds.buildingById.get(selection.id) : undefined,
  );
  if (selection?.kind === 'person') return <PersonCard />;
  return building ? <BuildingCard building={building} /> : null;
}
