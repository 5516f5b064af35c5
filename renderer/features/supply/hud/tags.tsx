import { isOnBoard, isSame, spotsBeside } from '#shared/supply/board';
import type { Spot } from '#shared/supply/level';
import type { RunView } from '#shared/supply/run';
import { message } from '#shared/text/message';
import { t } from '#shared/text/translate';
import { CargoIcon, Tag, useTagged } from '../board/parts';
import { ghostsOf } from '../hints';
import type { Play } from '../store';

/** A tag about a cell hangs low, and one about a piece hangs above it. */
const HEIGHT_METRES = { cell: 0.6, piece: 2 };

interface Trouble {
  at: Spot;
  text: string;
  over: keyof typeof HEIGHT_METRES;
}

function troublesIn({ pieces, shortfalls, outcome, turn }: RunView): Trouble[] {
  const ofPieces = pieces.flatMap(({ at, end, isDoomed, isJammed }): Trouble[] => {
    if (isJammed && !outcome) return [{ at, text: t('supply.tag.jammed'), over: 'piece' }];
    return isDoomed && turn === 0 ? [{ at: end, text: t('supply.tag.collision'), over: 'cell' }] : [];
  });
  const breaks = shortfalls
    .filter(({ cause }) => cause !== 'tooSlow')
    .map(({ at, demand }): Trouble => ({ at, text: t('supply.tag.broke', { camp: demand + 1 }), over: 'cell' }));
  return [...ofPieces, ...breaks];
}

/** The labels over the board: its sawmills, quarries and camps, and whatever has gone wrong. */
export function Tags({ play }: { play: Play }) {
  const { entry, view } = play;
  const ghosts = ghostsOf(play).map((ghost) => ({ ...ghost, at: ghost.start }));
  const { productions, demands, walls } = entry.level;
  const isWalledIn = (at: Spot): boolean =>
    entry.plot !== undefined &&
    spotsBeside(at).every((spot) => !isOnBoard(entry.level, spot) || walls.some((wall) => isSame(wall, spot)));
  return (
    <>
      {useTagged(productions).map(([, { at, cargo }]) => (
        <Tag key={at.join()} at={at}>
          <CargoIcon cargo={cargo} />
          {isWalledIn(at)
            ? t('supply.tag.noRoad', { source: message(`supply.production.${cargo}`) })
            : t(`supply.production.${cargo}`)}
        </Tag>
      ))}
      {useTagged(demands).map(([index, { at, cargo, amount }]) => (
        <Tag key={at.join()} at={at}>
          <CargoIcon cargo={cargo} />
          {t('supply.tag.camp', { camp: index + 1, delivered: view.delivered[index], amount })}
        </Tag>
      ))}
      {useTagged(ghosts).map(([, { at, kind, order }]) => (
        <Tag key={order} at={at}>
          {t('supply.levels.numbered', { position: order, name: message(`supply.kind.${kind}`) })}
        </Tag>
      ))}
      {useTagged(troublesIn(view)).map(([index, { at, text, over }]) => (
        <Tag key={index} at={at} isBad heightMetres={HEIGHT_METRES[over]}>
          {text}
        </Tag>
      ))}
    </>
  );
}
