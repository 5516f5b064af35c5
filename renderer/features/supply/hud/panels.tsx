/** The panels around the board that say how the run stands. */

import { Check, Shovel, X } from 'lucide-react';
import { toolKey } from '#shared/player/keys';
import { formatSpot, PIECES } from '#shared/supply/board';
import { KINDS, MEASURES } from '#shared/supply/level';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { view as camera } from '../../../engine/camera';
import { useDevice, usePrompt } from '../../../input/prompts';
import { useHand } from '../../../input/workspace';
import { Button, IconButton, Meter } from '../../../ui/controls';
import { HintBox } from '../../../ui/hint-box';
import { Term } from '../../../ui/look-up';
import { rich } from '../../../ui/rich';
import { CargoIcon } from '../board/parts';
import { pointOf } from '../board/spots';
import { changePlay, isLayingOut, type Play, selectedPiece } from '../store';
import { removePiece } from '../tools';
import { teachingFor } from '../tutorial';

export function Stats({ play: { entry, view, coming } }: { play: Play }) {
  return (
    <div className="stats">
      {MEASURES.map((measure) => (
        <Term key={measure} entry="number.par" className={`stat ${measure}`}>
          <strong>
            {measure === 'turns'
              ? t('supply.stats.turn', { turn: (coming?.view ?? view).turn })
              : t(`supply.count.${measure}`, { count: view.score[measure] })}
          </strong>
          {entry.par && <small>{t('supply.stats.par', { par: entry.par[measure] })}</small>}
        </Term>
      ))}
    </div>
  );
}

export function Demands({ play: { entry, view } }: { play: Play }) {
  return (
    <ul className="panel demands scrolling" aria-label={t('supply.demands.title')}>
      {entry.level.demands.map(({ at, cargo, amount, deadline }, index) => {
        const [camp, delivered] = [index + 1, view.delivered[index]];
        return (
          <li key={at.join()}>
            <button type="button" title={t('supply.demands.goThere')} onClick={() => camera.lookAt(pointOf(at))}>
              {delivered === amount ? (
                <Check aria-label={t('supply.demands.met')} className="live" />
              ) : (
                <CargoIcon cargo={cargo} />
              )}
              <span>
                {rich('supply.demands.progress', { camp, delivered, amount, cargo, deadline })}
                <Meter label={t('supply.camp', { camp })} share={delivered / amount} />
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Inspector({ play }: { play: Play }) {
  const piece = selectedPiece(play);
  if (!piece) return null;
  const { kind, start, end, filter, crate, isDoomed, isDestroyed, isJammed } = piece;
  const order = play.view.pieces.indexOf(piece) + 1;
  return (
    <section className="panel inspector" aria-label={t('supply.inspector.title')}>
      <h2>
        {t(`supply.kind.${kind}`)}
        <IconButton icon={X} label={t('supply.inspector.close')} onClick={() => changePlay({ selected: null })} />
      </h2>
      <p>{t('supply.inspector.filter', { filter: filter ?? 'none' })}</p>
      <small>
        {t('supply.inspector.route', {
          start: formatSpot(start),
          end: formatSpot(end),
          status: PIECES[kind].status,
          order,
        })}
      </small>
      {crate && (
        <small>{t(isJammed ? 'supply.inspector.jammed' : 'supply.inspector.carrying', { cargo: crate })}</small>
      )}
      {isDoomed && (
        <small className="grave">{t(isDestroyed ? 'supply.inspector.destroyed' : 'supply.inspector.doomed')}</small>
      )}
      <div className="row">
        <Button icon={Shovel} disabled={!isLayingOut(play)} onClick={() => removePiece(piece)}>
          {t('supply.remove')}
        </Button>
      </div>
    </section>
  );
}

export function TutorialHint({ play }: { play: Play }) {
  // The lesson depends on the tool in hand too.
  useHand(({ toolId }) => toolId);
  const teaching = teachingFor(play);
  const [device, run, confirm] = [useDevice(), usePrompt('pause', 'X'), usePrompt('confirm', 'A')];
  const pieceKey = usePrompt(toolKey(KINDS.indexOf(teaching?.kind ?? 'pawn') + 1), 'RB');
  const how = teaching?.kind
    ? t('supply.tutorial.howToTake', { piece: message(`supply.kind.${teaching.kind}`), key: pieceKey })
    : teaching?.target
      ? t('supply.tutorial.howToChoose', { device, key: confirm })
      : t('supply.tutorial.howToRun', { key: run });
  return (
    <div className="hint-area" aria-live="polite">
      {teaching && (
        <HintBox
          key={teaching.step}
          title={t(`supply.tutorial.${teaching.step}.title`)}
          why={t(`supply.tutorial.${teaching.step}.why`)}
          how={how}
        />
      )}
    </div>
  );
}
