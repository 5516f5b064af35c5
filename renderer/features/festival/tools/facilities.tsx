/** A tool for each row of the table of facilities. Those that have no key of their own share a button with others. */

import { Package, TreeDeciduous } from 'lucide-react';
import {
  FACILITIES,
  FACILITY_KINDS,
  type FacilityKind,
  hasRole,
  isBarrier,
  isDressing,
  isGate,
  isGiven,
  isKit,
  isStage,
  KIT_KINDS,
  type KitKind,
  slotsTaken,
  standsInFence,
  takesSlot,
} from '#shared/content/facilities';
import { COLOURS } from '#shared/content/facility';
import { slotsAt } from '#shared/content/progression';
import { MOST_BEND } from '#shared/grounds/building/barrier-line';
import { stylesFor } from '#shared/hud/rewards';
import { countOf, sumOf } from '#shared/maths';
import { hasOwnKey } from '#shared/player/keys';
import { t } from '#shared/text/translate';
import type { Gesture, Tool, ToolFace } from '../../../input/tool';
import { Stock } from '../../../input/tool-bar';
import { type Shown, shownNow, useHud, useShown, useStore } from '../../../link/store';
import { Button } from '../../../ui/controls';
import { useStars } from '../../tour';
import { tipOfFacility } from '../hud/names';
import { DRESSING_COLOURS } from '../models/dressing';
import { FACILITY_LOOKS } from '../models/looks';
import { useFestival } from '../store';
import { cornerFor } from './aiming';
import { pathTool } from './land';
import { named, turnFacing, turning } from './parts';
import { giving } from './previews';

const standing = ({ grounds }: Shown, kind: FacilityKind): number =>
  countOf(grounds.buildings, (building) => building.kind === kind);

const piecesLeft = (shown: Shown, kind: KitKind): number => (shown.hud.kit.pieces[kind] ?? 0) - standing(shown, kind);

function SlotStock({ kind }: { kind: FacilityKind }) {
  const used = useShown((shown) => slotsTaken(kind, (other) => standing(shown, other)));
  const slots = useShown(({ hud }) => slotsAt(hud.maxAttendeesEver));
  // The key makes it a new element whenever slots are unlocked, which plays its animation again.
  return (
    <Stock key={slots} isSpare={used < slots} title={t('festivalTool.slots.tip')}>
      {t('festivalTool.slots.used', { used, slots })}
    </Stock>
  );
}

function KitStock({ kinds }: { kinds: readonly KitKind[] }) {
  const count = useShown((shown) => sumOf(kinds, (kind) => piecesLeft(shown, kind)));
  // The sandbox has more of each than anyone will count.
  return useShown(({ hud }) => !hud.sandbox) && <Stock isSpare={count > 0}>{t('kit.left', { count })}</Stock>;
}

function ColourChoice() {
  const chosen = useFestival(({ colour }) => colour);
  return (
    <fieldset className="options" aria-label={t('festivalTool.dressing.colour')}>
      {COLOURS.map((colour) => (
        <button
          key={colour}
          type="button"
          className="swatch leads-to-scene"
          style={{ background: DRESSING_COLOURS[colour] }}
          title={t(`colour.${colour}`)}
          aria-label={t(`colour.${colour}`)}
          aria-pressed={colour === chosen}
          onClick={() => useFestival.setState({ colour })}
        />
      ))}
    </fieldset>
  );
}

function StyleChoice() {
  const [chosen, styles] = [useFestival(({ style }) => style), stylesFor(useHud('sandbox'), useStars())];
  return (
    styles.length > 0 && (
      <fieldset className="options" aria-label={t('style.label')}>
        {[undefined, ...styles].map((style) => (
          <Button
            key={style ?? ''}
            look="quiet"
            className="leads-to-scene"
            aria-pressed={style === chosen}
            onClick={() => useFestival.setState({ style })}
          >
            {t(`style.${style ?? 'plain'}`)}
          </Button>
        ))}
      </fieldset>
    )
  );
}

const DressingOptions = () => (
  <>
    <ColourChoice />
    <StyleChoice />
  </>
);

const DRESSING: ToolFace = { ...named('dressing'), icon: TreeDeciduous, startsGroup: true };
const KIT: ToolFace = { ...named('kit'), icon: Package, Badge: () => <KitStock kinds={KIT_KINDS} /> };

/** Barriers and lanes go in long rows, and stages one at a time. */
const gestureFor = (kind: FacilityKind): Gesture =>
  hasRole('brace', 'lane')(kind) ? 'span' : isStage(kind) ? 'drop' : 'drag';

function badgeFor(kind: FacilityKind): Tool['Badge'] {
  if (isKit(kind)) return () => <KitStock kinds={[kind]} />;
  return FACILITIES[kind].supply === 'slots' && hasOwnKey(kind) ? () => <SlotStock kind={kind} /> : undefined;
}

const toolFor = (kind: FacilityKind, family?: ToolFace): Tool => ({
  id: kind,
  key: hasOwnKey(kind) ? kind : family === DRESSING || family === KIT ? family.key : undefined,
  family,
  icon: FACILITY_LOOKS[kind].icon,
  name: () => t(`facility.${kind}.title`),
  tip: () => tipOfFacility(kind),
  entry: `facility.${kind}`,
  gesture: gestureFor(kind),
  startsGroup: kind === FACILITY_KINDS.find(takesSlot),
  Badge: badgeFor(kind),
  Options: isDressing(kind) ? DressingOptions : undefined,
  // Whatever stands in the fence takes its facing from it.
  turn: standsInFence(kind) ? undefined : turning(turnFacing),
  ...giving(({ from, to }) => {
    const { facing, colour, style } = useFestival.getState();
    const stroke = { from: cornerFor(kind, facing, from), to: cornerFor(kind, facing, to) };
    return { type: 'place', kind, facing, ...stroke, ...(isDressing(kind) && { colour, ...(style && { style }) }) };
  }),
});

/** From straight, through each bend to one side and then to the other. */
const stepBend = (): void => useFestival.setState(({ bend }) => ({ bend: bend === MOST_BEND ? -MOST_BEND : bend + 1 }));

/** A single tile of barrier is drawn in lines, and not placed in rows. */
const lineTool = (kind: FacilityKind, family: ToolFace): Tool => ({
  ...toolFor(kind, family),
  turn: { label: () => t('festivalTool.bend'), run: stepBend },
  ...giving((stroke) => ({ type: 'drawBarrier', ...stroke, bend: useFestival.getState().bend })),
});

const COMMON_KINDS = FACILITY_KINDS.filter((kind): boolean => !isKit(kind) && !isGiven(kind));

function withItsFamily(kind: FacilityKind): Tool[] {
  const head = toolFor(kind);
  const others = COMMON_KINDS.filter((other) => other !== kind);
  if (isGate(kind)) return [head, ...others.filter(standsInFence).map((other) => toolFor(other, head))];
  return isBarrier(kind) ? [head, ...others.filter(isBarrier).map((other) => lineTool(other, head))] : [head];
}

const HEADS = COMMON_KINDS.filter(hasOwnKey).filter(
  (kind): boolean => !isGate(kind) || kind === FACILITY_KINDS.find(isGate),
);
const ALWAYS_TO_HAND = [
  ...HEADS.flatMap(withItsFamily),
  ...COMMON_KINDS.filter(isDressing).map((kind) => toolFor(kind, DRESSING)),
];
const KIT_TOOLS = KIT_KINDS.map((kind) => ({
  kind,
  tool: { ...toolFor(kind, KIT), isSpent: () => piecesLeft(shownNow(), kind) <= 0 },
}));

export const laneTools: readonly Tool[] = COMMON_KINDS.filter(hasRole('lane')).map((kind) => toolFor(kind, pathTool));

/** Kit is shown only once it is owned. */
export function facilityTools(): Tool[] {
  const pieces = useStore.getState().shown?.hud.kit.pieces ?? {};
  return [...ALWAYS_TO_HAND, ...KIT_TOOLS.filter(({ kind }) => pieces[kind]).map(({ tool }) => tool)];
}
