/** How loud everything should be, from what is on and where the camera is. It plays nothing itself. */

import { hourAt } from '#shared/clock';
import type { AlertLevel } from '#shared/content/danger';
import type { Genre } from '#shared/festival/records';
import { centreOf, type Point } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import { clamp } from '#shared/maths';
import type { Hud } from '#shared/protocol/snapshot';
import type { Ambience } from './files';
import type { Level } from './loop';

/** A stage is half as loud from this far away. */
const HALF_LOUD_METRES = 55;
/** The ear is this share of the view's height above the ground. */
const EAR_HEIGHT = 0.4;
const WIDEST_PAN = 0.75;
const ANXIETY: Record<AlertLevel, number> = { building: 0.3, dangerous: 0.7, crush: 1 };

export interface Ear {
  centre: Point;
  right: Point;
  viewMetres: number;
}

export function levelAt({ x, z }: Point, { centre, right, viewMetres }: Ear): Level {
  const [dx, dz] = [x - centre.x, z - centre.z];
  const metres = Math.hypot(dx, dz, EAR_HEIGHT * viewMetres);
  const pan = clamp((dx * right.x + dz * right.z) / (0.8 * viewMetres), -1, 1) * WIDEST_PAN;
  return { gain: 1 / (1 + (metres / HALF_LOUD_METRES) ** 1.5), pan };
}

export interface Music extends Level {
  genre: Genre;
}

/** Two tunes at once would clash, so only the nearest stage is heard. The one heard now wins a near tie. */
export function musicFor({ stages, shutDown }: Hud, grounds: Grounds, ear: Ear, heard?: Genre): Music | undefined {
  const playing = stages.flatMap(({ id, state, artist }) => {
    const stage = grounds.buildingById.get(id);
    if (shutDown || !stage || !artist || state !== 'performing') return [];
    return [{ genre: artist.genre, ...levelAt(centreOf(footprintOf(stage)), ear) }];
  });
  const claim = ({ gain, genre }: Music): number => gain * (genre === heard ? 1.15 : 1);
  return playing.toSorted((a, b) => claim(b) - claim(a)).at(0);
}

export function ambienceFor(hud: Hud, music: Music | undefined): Record<Ambience, number> {
  // Loudness goes with the logarithm of the head count: 0 for nobody, and 1 at 10,000.
  const crowd = hud.shutDown ? 0 : Math.min(1, Math.log10(1 + hud.attendees / 10) / 3);
  const anxiety = Math.max(0, ...hud.alerts.map(({ level }) => ANXIETY[level]));
  const excitement = (music?.gain ?? 0) * crowd;
  const isRaining = hud.weather.some(({ kind, start }) => kind === 'rain' && start <= hud.time);
  const isLight = hourAt(hud.time) > 5 && hourAt(hud.time) < 19.5;
  const wildlife = isRaining ? 0 : 0.6 * (1 - crowd) * (1 - (music?.gain ?? 0));
  return {
    'crowd-murmur': 0.8 * crowd * (1 - 0.7 * anxiety),
    'crowd-roar': 0.7 * excitement * (1 - anxiety),
    'crowd-anxious': anxiety * Math.sqrt(crowd),
    rain: isRaining ? 0.7 : 0,
    birds: isLight ? wildlife : 0,
    crickets: isLight ? 0 : wildlife,
  };
}

/** Something quiet to think to. */
export const ON_A_BOARD: { music: Music; ambience: Partial<Record<Ambience, number>> } = {
  music: { genre: 'soul', gain: 0.4, pan: 0 },
  ambience: { birds: 0.5 },
};
