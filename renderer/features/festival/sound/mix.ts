/** The festival's music and ambience, from who is playing, how the crowd feels and where the camera is. */

import { hourAt } from '#shared/clock';
import type { AlertLevel } from '#shared/content/danger';
import { centreOf } from '#shared/grid';
import { footprintOf } from '#shared/grounds/buildings';
import type { Grounds } from '#shared/grounds/grounds';
import type { Hud } from '#shared/protocol/snapshot';
import type { Ambience } from '../../../audio/files';
import { type Ear, levelAt, type Mixer, type Music } from '../../../audio/mix';
import { view } from '../../../engine/camera';

const ANXIETY: Record<AlertLevel, number> = { building: 0.3, dangerous: 0.7, crush: 1 };

/** What is left of a second stage under the first: mostly its bass. */
const BLEED = { gain: 0.6, hertz: 0.2, leastGain: 0.04 };
const SINGING_FROM_ATTENDEES = 250;

/**
 * The nearest stage, and the next as it bleeds into that one. The stage that is already danced to wins a near tie, so
 * that the beat does not switch back and forth.
 */
export function musicFor({ stages, shutDown, attendees }: Hud, grounds: Grounds, ear: Ear, heard?: string): Music[] {
  const playing = stages.flatMap(({ id, state, artist, isInterrupted }): Music[] => {
    const stage = grounds.buildingById.get(id);
    if (shutDown || !stage || !artist || state !== 'performing' || isInterrupted) return [];
    const [{ name, genre }, hasCrowd] = [artist, attendees >= SINGING_FROM_ATTENDEES];
    return [{ id: [id, name, genre].join(), genre, hasCrowd, ...levelAt(centreOf(footprintOf(stage)), ear) }];
  });
  const claim = ({ gain, id }: Music): number => gain * (id === heard ? 1.15 : 1);
  return playing
    .toSorted((a, b) => claim(b) - claim(a))
    .slice(0, 2)
    .map((music, place) =>
      place === 0 ? music : { ...music, gain: BLEED.gain * music.gain, hertz: 200 + BLEED.hertz * music.hertz },
    )
    .filter(({ gain }, place) => place === 0 || gain >= BLEED.leastGain);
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
  return { music, ambience: ambienceFor(hud, music.at(0)), isHushed: speed === 0 };
};
