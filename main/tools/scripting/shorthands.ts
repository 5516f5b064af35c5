/** Shorter ways to write some of the player's commands. Where one has the same word as a command, the shorthand wins. */

import { countryOf } from '#main/simulation/campaign/country';
import { boardOf } from '#main/simulation/campaign/realm/board';
import type { Command } from '#main/simulation/game/commands';
import { facingStreet } from '#shared/campaign/lots';
import { FACILITY_KINDS, type FacilityKind } from '#shared/content/facilities';
import { ALL_KINDS } from '#shared/content/town-buildings';
import { FACINGS, plotAt } from '#shared/grid';
import { campaignOf, facilityOn, settlementOf } from './addresses';
import type { GameStep } from './scripted-session';
import { type Vocabulary, Words } from './words';

const playing =
  (command: Command): GameStep =>
  (session) =>
    void session.command(command);

function placing(kind: FacilityKind, words: Words): GameStep {
  const cell = words.cell();
  return playing({ type: 'place', kind, from: cell, to: cell, facing: words.maybe(FACINGS) ?? 'west' });
}

export const SHORTHANDS: Vocabulary<GameStep> = {
  place_building: (words) => placing(words.oneOf(FACILITY_KINDS), words),
  place_gate: (words) => placing('gate', words),
  demolish_at(words) {
    const cell = words.cell();
    return playing({ type: 'demolish', from: cell, to: cell });
  },
  stop_show(words) {
    const cell = words.hasMore ? words.cell() : null;
    return (session) => {
      const stage = cell ? facilityOn(session.world, cell) : session.world.venues.billedStages.at(0);
      session.command({ type: 'stopShow', stageId: stage?.id ?? 1 });
    };
  },
  town_build(words) {
    const [kind, cell] = [words.oneOf(ALL_KINDS), words.cell()];
    const facing = words.maybe(FACINGS) ?? facingStreet(kind, cell);
    return playing({ type: 'buildInTown', site: { kind, ...cell, facing } });
  },
  claim_for_grounds(words) {
    const { x, z } = words.cell();
    return playing({ type: 'claim', settlementId: null, plot: plotAt(x, z) });
  },
  win_supply_run(words) {
    const cell = words.cell();
    return (session) => {
      const { world } = session;
      const settlement = settlementOf(world, cell);
      const { relay: pieces } = boardOf(countryOf(world, campaignOf(world)), settlement);
      session.command({ type: 'layOutRun', settlementId: settlement.id, pieces });
      session.command({ type: 'runSupplies', settlementId: settlement.id });
    };
  },
};
