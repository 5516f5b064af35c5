import { type Plan, planSchema } from '#shared/scenario/plan';
import tansyGreen from '../../assets/scenarios/01-tansy-green.json' with { type: 'json' };
import candlemarket from '../../assets/scenarios/02-candlemarket.json' with { type: 'json' };
import heronHolm from '../../assets/scenarios/03-heron-holm.json' with { type: 'json' };
import springTide from '../../assets/scenarios/04-spring-tide.json' with { type: 'json' };
import theKettle from '../../assets/scenarios/05-the-kettle.json' with { type: 'json' };
import sloughside from '../../assets/scenarios/06-sloughside.json' with { type: 'json' };
import mirage from '../../assets/scenarios/07-mirage.json' with { type: 'json' };
import twinOaks from '../../assets/scenarios/08-twin-oaks.json' with { type: 'json' };
import brickfieldRoad from '../../assets/scenarios/09-brickfield-road.json' with { type: 'json' };
import lanternDay from '../../assets/scenarios/10-lantern-day.json' with { type: 'json' };
import commons from '../../assets/scenarios/11-commons.json' with { type: 'json' };
import longMeadow from '../../assets/scenarios/12-long-meadow.json' with { type: 'json' };

const FILES = {
  '01-tansy-green': tansyGreen,
  '02-candlemarket': candlemarket,
  '03-heron-holm': heronHolm,
  '04-spring-tide': springTide,
  '05-the-kettle': theKettle,
  '06-sloughside': sloughside,
  '07-mirage': mirage,
  '08-twin-oaks': twinOaks,
  '09-brickfield-road': brickfieldRoad,
  '10-lantern-day': lanternDay,
  '11-commons': commons,
  '12-long-meadow': longMeadow,
};

/** The Tour, in order. A scenario's id is its number, counting from `1`. */
export const BUILT_IN_SCENARIOS = new Map(
  Object.entries(FILES).map(([name, written], index): [string, { file: string; plan: Plan }] => [
    String(index + 1),
    { file: `assets/scenarios/${name}.json`, plan: planSchema.parse(written) },
  ]),
);
