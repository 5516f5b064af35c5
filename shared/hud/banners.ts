import { FLOP_LIMIT } from '../content/danger';
import { countOf } from '../maths';
import type { Hud } from '../protocol/snapshot';
import { t } from '../text/translate';

/** Notices that stay on screen for as long as they are true. A script without a window reads them too. */
export function bannersFor({ shutDown, gatesHeld, flopsRunning, stages, timeline, campaign }: Hud): string[] {
  if (shutDown === 'finished') return [];
  if (shutDown) return [t('banner.shutDown')];
  const banners = [];
  if (stages.length === 0) banners.push(t('banner.noStage'));
  const count = countOf(timeline, ({ stageId, artist }) => stageId === 0 && artist.isContracted === true);
  if (stages.length > 0 && count > 0) banners.push(t('banner.unstaged', { count }));
  if (gatesHeld) banners.push(t('banner.gatesHeld'));
  if (flopsRunning > 0) banners.push(t('banner.flops', { flops: flopsRunning, limit: FLOP_LIMIT }));
  if (campaign?.isFinaleNight) banners.push(t('banner.finale'));
  if (campaign?.population === 0) banners.push(t('banner.diedOut'));
  if (campaign && campaign.treasury < 0) banners.push(t('banner.deficit'));
  return banners;
}
