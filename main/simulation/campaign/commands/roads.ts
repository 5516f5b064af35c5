import { z } from 'zod';
import { checkRoad, checkRoadRemoval, planRoad, planRoadRemoval } from '#shared/campaign/roads';
import { cellSchema } from '#shared/grid';
import { payFor } from '../country';
import { campaignCommand } from './campaign-command';

const rectangleSchema = z.object({ from: cellSchema, to: cellSchema });

/** Paves whatever can be paved in a rectangle. Over water that is a bridge. */
export const layRoad = campaignCommand({
  schema: rectangleSchema,
  check: (country, { from, to }) => checkRoad(country, planRoad(country, from, to)),
  apply(country, { from, to }) {
    const { tiles, coins, spans } = planRoad(country, from, to);
    payFor(country, { coins, days: 0 });
    country.realm.spans -= spans;
    country.realm.roads = [...country.realm.roads, ...tiles].toSorted((a, b) => a - b);
  },
});

export const removeRoad = campaignCommand({
  schema: rectangleSchema,
  check: (country, { from, to }) => checkRoadRemoval(planRoadRemoval(country, from, to)),
  apply(country, { from, to }) {
    const { left, coins, spans } = planRoadRemoval(country, from, to);
    payFor(country, { coins: -coins, days: 0 });
    country.realm.spans += spans;
    country.realm.roads = left;
  },
});
