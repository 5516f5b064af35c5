import { FLOP_LIMIT } from '../content/danger';
import type { Hud } from '../protocol/snapshot';
import { counted } from '../text/words';

export const SHUT_DOWN_HEADLINE = 'Festival shut down';

/** Notices that stay on screen for as long as they are true. */
export function bannersFor(
  hud: Pick<Hud, 'shutDown' | 'gatesHeld' | 'flopsRunning' | 'stages' | 'campaign'>,
): string[] {
  if (hud.shutDown) return [SHUT_DOWN_HEADLINE];
  const banners = [];
  if (hud.stages.length === 0) banners.push('There is no stage: nobody can see their act');
  if (hud.gatesHeld) banners.push('The gates are held: nobody is being let in');
  if (hud.flopsRunning > 0) {
    banners.push(`${counted(hud.flopsRunning, 'flop')} running: ${FLOP_LIMIT} will close the festival`);
  }
  if (hud.campaign?.isFinaleNight)
    banners.push('The finale: see this crowd home without a death, and the campaign is won');
  if (hud.campaign?.population === 0) banners.push('The town has died out');
  if (hud.campaign && hud.campaign.treasury < 0) {
    banners.push('Deficit emergency: no new building, and civic services at half strength');
  }
  return banners;
}
