import { Group } from 'three';
import { boardLandOf } from '#shared/campaign/board-land';
import { STEPS } from '#shared/grid';
import { Board, isSame } from '#shared/supply/board';
import { KINDS, type Level, type Spot } from '#shared/supply/level';
import { Changes } from '../../../engine/changes';
import { lightTheDay } from '../../../engine/light/daylight';
import { PAINT } from '../../../engine/palette';
import { type Burst, Particles } from '../../../engine/particles';
import { type Patch, Patches, REFUSED } from '../../../engine/patches';
import { Coats, cullProps, Props, sightKey } from '../../../engine/props';
import { useInput } from '../../../input/store';
import { isMotionReduced, useStore } from '../../../link/store';
import { pointOf } from '../board/spots';
import { CARGO_LOOKS, colourOfFilter } from '../cargo';
import { ghostsOf, hintedCells } from '../hints';
import { type Intent, intentOf, kindInHand, NO_INTENT } from '../intent';
import { type Phase, showing } from '../playing';
import { type Play, selectedPiece } from '../store';
import { teachingFor } from '../tutorial';
import { Actors, headingOf } from './actors';
import { Backdrop } from './backdrop';
import { LandBackdrop } from './land-backdrop';
import { type Line, Lines } from './lines';
import { haulerModel } from './models';

/** Late enough for warm light and long shadows. */
const HOUR = 16.4;
const MARKS = { legal: '#1fbf5a', aimed: '#4a4f8c', refused: REFUSED, lesson: '#ff8a1f', selected: '#8d6fe0' };

const GHOST_COLOURS = { inHand: '#7fe3a4', hinted: '#b9a4ff' };

/** Colours a cell, leaving `inset` tiles bare around its edge. */
const mark = ([x, z]: Spot, colour: string, inset = 0.04): Patch => ({
  area: { x: x + inset, z: z + inset, width: 1 - 2 * inset, depth: 1 - 2 * inset },
  colour,
  isStriped: colour === MARKS.refused,
});

function marksOf(play: Play, { choices }: Intent): Patch[] {
  const { pieces, shortfalls, turn } = play.view;
  const selected = selectedPiece(play);
  const target = teachingFor(play)?.target;
  return [
    ...choices
      .filter(({ end }) => !target || !isSame(end, target))
      .map(({ end }) => mark(end, MARKS.legal, play.start ? 0.08 : 0.38)),
    ...pieces.filter(({ isDoomed }) => isDoomed && turn === 0).map(({ end }) => mark(end, MARKS.refused)),
    ...shortfalls.map(({ at }) => mark(at, MARKS.refused, -0.06)),
    ...(selected ? [selected.start, selected.end].map((spot) => mark(spot, MARKS.selected)) : []),
    ...hintedCells(play).map((spot) => mark(spot, MARKS.lesson, 0)),
    ...(target ? [mark(target, MARKS.lesson, 0)] : []),
  ];
}

function linesOf(play: Play, { piece }: Intent): Line[] {
  const { pieces, flows } = play.view;
  const routes = pieces.filter(({ isDestroyed }) => !isDestroyed);
  return [
    ...routes.map(({ start, end, filter }): Line => ({
      from: start,
      to: end,
      style: 'route',
      colour: colourOfFilter(filter),
    })),
    ...ghostsOf(play).map(({ start, end }): Line => ({ from: start, to: end, style: 'route', colour: MARKS.selected })),
    ...(piece ? [{ from: piece.start, to: piece.end, style: 'route', colour: MARKS.legal } as const] : []),
    ...flows.map(({ from, to, cargo }): Line => ({
      from,
      to,
      style: cargo,
      colour: CARGO_LOOKS[cargo].arrowColour,
    })),
  ];
}

const burstAt = (spot: Spot, kind: Burst['kind'], colour: string, reachMetres = 1): Burst => ({
  ...pointOf(spot),
  kind,
  colour,
  reachMetres,
  heightMetres: kind === 'dust' ? 0 : 0.8,
  size: 0.45,
});

/** A supply run's board, with or without a run on it. It draws what it is given and changes nothing. */
export class BoardScene extends Group {
  private readonly parts = {
    backdrop: new Backdrop(),
    land: new LandBackdrop(),
    actors: new Actors(),
    marks: new Patches(true),
    /** A hedge or a building would hide the mark under it, which is all that a keyboard or gamepad has to aim by. */
    cursor: new Patches(),
    lines: new Lines(),
    particles: new Particles(),
  };
  /** The see-through pieces that show where the one in hand would go and what a hint suggests, in the order of `KINDS`. */
  private readonly ghosts = KINDS.map((kind) => new Props(haulerModel(kind), Coats.ghost));
  private readonly changes = new Changes();
  /** Those that are due to go off in the next frame. */
  private readonly bursts: Burst[] = [];
  private level: Level | null = null;

  constructor() {
    super();
    this.add(...Object.values(this.parts), ...this.ghosts);
    showing.phaseListeners.add((phase) => this.celebrate(phase));
    showing.layoutListeners.add((_, piece) => piece && this.bursts.push(burstAt(piece.start, 'dust', PAINT.white)));
  }

  update(level: Level, play: Play | null, aimed: Spot | null): void {
    const { parts, changes } = this;
    this.level = level;
    lightTheDay(HOUR, 0, 0);

    if (changes.since('level', level)) this.showBackdrop(level, play?.entry.plot);
    if (changes.since('sight', sightKey())) cullProps(this);
    if (changes.since('marks', play, kindInHand(), aimed?.join())) this.showMarks(play, aimed);
    const cursor = useInput.getState().cursor && aimed;
    if (changes.since('cursor', level, cursor?.join()))
      parts.cursor.show(cursor && !new Board(level).isFloor(cursor) ? [mark(cursor, PAINT.white)] : []);
    parts.actors.show(level, play);
    const bursts = this.bursts.splice(0);
    parts.particles.update(isMotionReduced(useStore.getState()) ? [] : bursts);
  }

  private showBackdrop(level: Level, plot: number | undefined): void {
    const [{ backdrop, land }, { shown }] = [this.parts, useStore.getState()];
    const ground =
      plot !== undefined && shown?.campaign && boardLandOf(shown.grounds.terrain, shown.campaign.realm.roads, plot);
    [backdrop.visible, land.visible] = [!ground, Boolean(ground)];
    if (ground) land.show(level, ground);
    else backdrop.show(level);
  }

  private showMarks(play: Play | null, aimed: Spot | null): void {
    const intent = play ? intentOf(play, aimed) : NO_INTENT;
    const aimMark = aimed ? [mark(aimed, intent.isRefused ? MARKS.refused : MARKS.aimed)] : [];
    this.parts.marks.show([...(play ? marksOf(play, intent) : []), ...aimMark]);
    this.parts.lines.show(play ? linesOf(play, intent) : []);

    const start = play?.start ?? (intent.choices.length > 0 ? aimed : null);
    const facing = intent.piece ? headingOf(intent.piece.start, intent.piece.end) : STEPS.east;
    const ghosts = [
      ...(start ? [{ kind: kindInHand(), ...pointOf(start), facing, tint: GHOST_COLOURS.inHand }] : []),
      ...(play ? ghostsOf(play) : []).map((ghost) => ({
        kind: ghost.kind,
        ...pointOf(ghost.start),
        facing: headingOf(ghost.start, ghost.end),
        tint: GHOST_COLOURS.hinted,
      })),
    ];
    this.ghosts.forEach((props, index) => props.show(ghosts.filter(({ kind }) => kind === KINDS[index])));
  }

  private celebrate({ events }: Phase): void {
    for (const event of events) {
      if (event.type === 'destroyed') {
        this.bursts.push(burstAt(event.at, 'dust', '#6a6480', 1.6), burstAt(event.at, 'sparkle', PAINT.coral, 1.8));
      } else if (event.type === 'transferred' && event.phase === 'deliver') {
        this.bursts.push(burstAt(event.to, 'sparkle', PAINT.sun));
      } else if (event.type === 'victory') {
        for (const { at } of this.level?.demands.slice(0, 8) ?? [])
          this.bursts.push({ ...burstAt(at, 'confetti', PAINT.sun, 9), heightMetres: 4, size: 0.7 });
      }
    }
  }
}
