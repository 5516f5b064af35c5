/** The festival's music and ambience, from who is playing, how the crowd feels and where the camera is. */

import { hourAt } from '#shared/clock';
import type { AlertLevel } from '#shared/content/danger';
import type { Genre } from '#shared/content/genres';
import { centreOf } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import type { Hud } from '#shared/protocol/snapshot';
import type { Ambience } from '../../../audio/files';
import { type Ear, levelAt, type Mixer, type Music } from '../../../audio/mix';
import { view } from '../../../engine/camera';

const ANXIETY: Record<AlertLevel, number> = { building: 0.3, dangerous: 0.7, crush: 1 };

/**
 * Two tunes at once would clash, so only the nearest stage is heard. The tune that is already playing wins a near tie,
 * so that the music does not switch back and forth.
 */
function musicFor({ stages, shutDown }: Hud, grounds: Grounds, ear: Ear, heard?: Genre): Music | undefined {
  const playing = stages.flatMap(({ id, state, artist, isInterrupted }) => {
    const stage = grounds.buildingById.get(id);
    if (shutDown || !stage || !artist || state !== 'performing' || isInterrupted) return [];
    return [{ genre: artist.genre, ...levelAt(centreOf(footprintOf(stage)), ear) }];
  });
  const claim = ({ gain, genre }: Music): number => gain * (genre === heard ? 1.15 : 1);
  return playing.toSorted((a, b) => claim(b) - claim(a)).at(0);
}

function ambienceFor(hud: Hud, music: Music | undefined): Record<Ambience, number> {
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

export const mixFestival: Mixer = ({ hud, grounds, speed }, heard) => {
  const music = musicFor(hud, grounds, view, heard);
  return { music, ambience: ambienceFor(hud, music), isHushed: speed === 0 };
};
