/** A poster of the run so far: a photograph of its best night, its names and its figures. */

import { isStage } from '#shared/content/facilities';
import { meanJoyOf } from '#shared/festival/records';
import { leastBy, sumOf } from '#shared/maths';
import { nameOfScenario } from '#shared/scenario/wording';
import { message } from '#shared/text/message';
import { formatCount } from '#shared/text/numbers';
import { t } from '#shared/text/translate';
import { view } from '../../../engine/camera';
import { FESTIVE, PAINT } from '../../../engine/palette';
import { PRESETS } from '../../../engine/quality';
import { blankSheet, pngOf, type Sheet } from '../../../engine/sharing/encoders';
import { startExport } from '../../../engine/sharing/exporting';
import { type Shown, shownNow, useStore } from '../../../link/store';
import { fontOf } from '../../../ui/lettering';
import { FACILITY_LOOKS } from '../models/looks';
import { placementOf } from '../scene/buildings';
import { groundUnder } from '../show/gig';
import { drawMoment, isHeadlinerHeard, type Moment, momentOf } from './moment';

const PAGE = { width: 1600, height: 2263, photoHeight: 1600, margin: 110 };
const PAPER = '#14163a';
/** With no night to show, as just after loading, the empty grounds are shown at this hour. */
export const DUSK_HOUR = 19.4;

/** The fullest moment of any headliner's set since this world was opened. */
let bestNight: Moment | null = null;

export function watchForTheBestNight(): void {
  useStore.subscribe(({ shown }) => {
    if (shown?.worldId !== bestNight?.shown.worldId) bestNight = null;
    if (shown && isHeadlinerHeard(shown) && shown.hud.attendees >= (bestNight?.shown.hud.attendees ?? 1))
      bestNight = momentOf(shown);
  });
}

/** Over the heads of the crowd, at the headliner's stage or else the tallest. */
export function aimAtTheStage({ grounds, hud }: Shown): void {
  const stage =
    grounds.buildingById.get(hud.headliner?.set.stageId ?? 0) ??
    leastBy(
      grounds.buildings.filter(({ kind }) => isStage(kind)),
      ({ kind }) => -FACILITY_LOOKS[kind].heightMetres,
    );
  if (!stage) return;
  const [at, height] = [placementOf(stage), FACILITY_LOOKS[stage.kind].heightMetres];
  const yaw = Math.atan2(-at.facing.x, at.facing.z) - Math.PI / 4 - 0.2;
  view.stance = {
    centre: groundUnder(at, [0, 0, 4]),
    viewMetres: height * height * 0.42,
    yaw,
    pitch: 0.24,
    lensDegrees: 48,
  };
}

/** Centred, and narrowed if it would not fit. */
function write(
  sheet: Sheet,
  text: string,
  y: number,
  pixels: number,
  colour: string,
  x = PAGE.width / 2,
  width = PAGE.width - 2 * PAGE.margin,
): void {
  Object.assign(sheet, { font: fontOf(600, pixels), fillStyle: colour, textAlign: 'center' });
  sheet.fillText(text, x, y, width);
}

function hangBunting(sheet: Sheet): void {
  const flags = 16;
  const hookOf = (flag: number): [number, number] => [
    (flag / flags) * PAGE.width,
    10 + 55 * Math.abs(Math.sin((2 * Math.PI * flag) / flags)),
  ];
  for (let flag = 0; flag < flags; flag++) {
    const [[left, leftY], [right, rightY]] = [hookOf(flag), hookOf(flag + 1)];
    sheet.fillStyle = FESTIVE[flag % FESTIVE.length];
    sheet.beginPath();
    sheet.moveTo(left + 6, leftY);
    sheet.lineTo(right - 6, rightY);
    sheet.lineTo((left + right) / 2, (leftY + rightY) / 2 + 85);
    sheet.fill();
  }
}

function letter(sheet: Sheet, { pastDays, hud, location, seed }: Shown, night: Shown | undefined): void {
  const site = message(hud.sandbox ? 'sandboxMode.title' : `newGame.site.${location}.name`);
  const place = hud.tour ? nameOfScenario(hud.tour.id, hud.tour.name) : site;
  const fade = sheet.createLinearGradient(0, PAGE.photoHeight - 420, 0, PAGE.photoHeight);
  fade.addColorStop(0, `${PAPER}00`);
  fade.addColorStop(1, PAPER);
  sheet.fillStyle = fade;
  sheet.fillRect(0, 0, PAGE.width, PAGE.height);
  hangBunting(sheet);

  const headliner = night?.hud.headliner?.set.artist.name;
  const others = (night?.hud.board.slots ?? [])
    .filter(({ offer, artist }) => offer !== null && artist.name !== headliner)
    .toSorted((a, b) => b.crowd - a.crowd);
  write(sheet, t('share.credit'), 1600, 210, PAINT.sun);
  write(sheet, headliner ?? t(place), 1740, 96, PAINT.cream);
  write(
    sheet,
    others
      .slice(0, 3)
      .map(({ artist }) => artist.name)
      .join('  ·  '),
    1825,
    52,
    PAINT.pink,
  );

  const [days, fans] = [pastDays.length, sumOf(pastDays, ({ admitted }) => admitted)];
  const figures: [string, number][] = [
    [t('poster.days', { count: days }), days],
    [t('poster.record'), hud.maxAttendeesEver],
    [t('poster.fans', { count: fans }), fans],
    [t('poster.joy'), Math.max(0, ...pastDays.map(meanJoyOf))],
  ];
  // A poster that left these out would not be of this run.
  if (hud.deaths > 0) figures.push([t('poster.deaths'), hud.deaths]);
  const column = (PAGE.width - 2 * PAGE.margin) / figures.length;
  figures.forEach(([label, figure], index) => {
    const x = PAGE.margin + (index + 0.5) * column;
    write(sheet, formatCount(figure), 2010, 92, PAINT.cream, x, column - 20);
    write(sheet, label, 2065, 38, PAINT.steel, x, column - 20);
  });
  write(sheet, hud.tour || hud.sandbox ? t(place) : t('pause.site', { site: place, seed }), 2190, 34, PAINT.steel);
}

export function exportPoster(): void {
  startExport({
    type: 'png',
    isShownFirst: true,
    width: PAGE.width,
    height: PAGE.photoHeight,
    quality: PRESETS.high,
    async make(shutter) {
      const [shown, sheet] = [shownNow(), blankSheet(PAGE.width, PAGE.height)];
      const moment = bestNight ?? momentOf(shown);
      aimAtTheStage(moment.shown);
      sheet.drawImage(drawMoment(shutter, moment, 0, { softness: 0.2, hour: bestNight ? undefined : DUSK_HOUR }), 0, 0);
      letter(sheet, shown, bestNight?.shown);
      return { title: t('poster.fileName', { day: shown.pastDays.length }), bytes: await pngOf(sheet) };
    },
  });
}
