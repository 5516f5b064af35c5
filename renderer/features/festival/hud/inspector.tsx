import { Move, Shovel } from 'lucide-react';
import { NEED_KINDS } from '#shared/content/needs';
import type { Building } from '#shared/grounds/buildings';
import type { StageView } from '#shared/protocol/snapshot';
import { t } from '#shared/text/translate';
import { capitalised, formatCount } from '#shared/text/words';
import { chooseTool } from '../../../input/workspace';
import { play, select } from '../../../link/actions';
import { useHud, useShown, useStore } from '../../../link/store';
import { Card } from '../../../ui/card';
import { Button, Meter } from '../../../ui/controls';

const deselect = (): void => select(null);

function PersonCard() {
  const person = useHud('person');
  if (!person) return null;
  const { name, age, doing, cameFor, sawTheirAct, eager, needs } = person;
  return (
    <Card title={`${name}, ${age}`}>
      <p>{doing}</p>
      {cameFor && (
        <small>
          {eager ? 'An eager fan of' : 'Came for'} {cameFor}
          {sawTheirAct && ', and has seen them'}
        </small>
      )}
      <small>Needs, which are urgent when full:</small>
      <div className="needs">
        {NEED_KINDS.map((kind) => (
          <small key={kind}>
            {t(`need.${kind}.title`)}
            <Meter label={`Need: ${t(`need.${kind}.title`)}`} share={needs[kind]} />
          </small>
        ))}
      </div>
    </Card>
  );
}

function stageStatus({ billed, state, artist }: StageView): string {
  if (!billed) return 'An open stage, for passers-by';
  if (!artist) return 'Idle';
  return state === 'performing' ? `${artist.name}: performing` : `Announcing ${artist.name}`;
}

function BuildingCard({ building }: { building: Building }) {
  const { id, kind, facing, x, z } = building;
  const stage = useHud('stages').find((each) => each.id === id);
  const service = useHud('service');
  const waitingOutside = useHud('waitingOutside');
  function pickUp(): void {
    chooseTool('move');
    useStore.setState({ carriedId: id, facing });
  }
  return (
    <Card title={stage?.name ?? capitalised(t(`facility.${kind}.name`))}>
      {stage && <p>{stageStatus(stage)}</p>}
      {service && (
        <p>
          Serving {service.serving} of {service.places}; {formatCount(service.waiting)} in line
        </p>
      )}
      {kind === 'gate' && <p>{formatCount(waitingOutside)} waiting outside the gates</p>}
      {kind === 'barrier' && <p>Fans within two tiles lean on it instead of pushing</p>}
      <div className="row">
        <Button icon={Move} onClick={pickUp}>
          Move
        </Button>
        <Button icon={Shovel} onClick={() => void play({ type: 'demolish', from: { x, z }, to: { x, z } })}>
          Demolish
        </Button>
      </div>
    </Card>
  );
}

export function Inspector() {
  const selection = useStore((store) => store.selection);
  const building = useShown(({ grounds }) =>
    selection?.kind === 'building' ? grounds.buildingById.get(selection.id) : undefined,
  );
  if (selection?.kind === 'person') return <PersonCard />;
  return building ? <BuildingCard building={building} /> : null;
}
