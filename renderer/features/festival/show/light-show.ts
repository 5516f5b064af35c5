import { Color, Group } from 'three';
import { hasRole } from '#shared/content/facilities';
import type { Point } from '#shared/grid';
import type { Grounds } from '#shared/grounds/grounds';
import { leastBy } from '#shared/maths';
import { Assortment, type Item } from '../../../engine/assortment';
import { type Lamp, Lamps, WARM_LIGHT } from '../../../engine/light/lamps';
import { bandModel } from '../models/bands';
import { GENRE_COLOURS, SECOND_COLOURS } from '../models/genre-colours';
import { FACILITY_LOOKS } from '../models/looks';
import { RELAY_SCREEN } from '../models/stage-sizes';
import { placementOf } from '../scene/buildings';
import { Beams } from './beams';
import { type Gig, groundUnder } from './gig';
import { type Relay, Screens } from './screens';

const STREET_LAMP = { metres: 7, colour: WARM_LIGHT, strength: 0.3 };

function bandOf(gig: Gig): Item {
  const { genre, facing, size } = gig;
  return {
    ...groundUnder(gig, [0, 0, size.bandZ]),
    facing: { x: facing.x * size.bandScale, z: facing.z * size.bandScale },
    heightMetres: size.deck,
    floorMetres: gig.floorMetres,
    tint: GENRE_COLOURS[genre],
    name: genre,
    model: () => bandModel(genre),
  };
}

/** A stage's own screens show its gig, and one that stands alone shows the nearest. */
function relaysOf({ buildings }: Grounds, gigs: readonly Gig[]): Relay[] {
  const alone = buildings.filter(({ kind }) => hasRole('screen')(kind)).map(placementOf);
  return [
    ...gigs.flatMap((gig) => gig.size.screens.map((screen) => ({ screen, on: gig, gig }))),
    ...alone.flatMap((on) => {
      const gig = leastBy(gigs, ({ x, z }) => Math.hypot(x - on.x, z - on.z));
      return gig ? [{ screen: RELAY_SCREEN, on, gig }] : [];
    }),
  ];
}

/** Gold is far brighter to the eye than blue, so it is given less power. */
function washStrengthOf(colour: string): number {
  const { r, g, b } = new Color(colour);
  return 0.16 / (0.25 * r + 0.65 * g + 0.1 * b);
}

/** Warm white on the deck and the front rows, the artist's colour over the crowd, and their second colour in the wings. */
function washOf(gig: Gig): Lamp[] {
  const { reachMetres: reach, genre, isPlaying, size } = gig;
  const lamp = (aside: number, ahead: number, metres: number, colour: string, strength: number): Lamp => ({
    ...groundUnder(gig, [aside, 0, ahead]),
    metres,
    colour,
    strength: isPlaying ? strength : 0.3 * strength,
  });
  return [
    lamp(0, size.bandZ + 0.3 * size.rig, 1.5 * size.rig, '#ffe2bd', 0.55),
    lamp(0, 0.3 * reach, 0.75 * reach, GENRE_COLOURS[genre], washStrengthOf(GENRE_COLOURS[genre])),
    ...[-0.55, 0.55].map((aside) =>
      lamp(aside * reach, 0.35 * reach, 0.65 * reach, SECOND_COLOURS[genre], washStrengthOf(SECOND_COLOURS[genre])),
    ),
  ];
}

/** What is on the stages, and all the lamplight that falls on the grounds. */
export class LightShow extends Group {
  private readonly lamps = new Lamps();
  private readonly screens = new Screens();
  private readonly bands = new Assortment();
  private readonly beams = new Beams();
  readonly pools = new Group().add(this.lamps, this.beams.pools);

  constructor() {
    super();
    this.add(this.screens, this.bands, this.beams);
  }

  show(
    grounds: Grounds,
    gigs: readonly Gig[],
    streetLamps: readonly Point[],
    hasTrimmings: boolean,
    hasLasers: boolean,
  ): void {
    const playing = gigs.filter(({ isPlaying }) => isPlaying);
    this.screens.show(relaysOf(grounds, gigs));
    this.bands.show(playing.map(bandOf));
    this.beams.show(playing, hasTrimmings, hasLasers);
    this.lamps.show([
      ...streetLamps.map(({ x, z }) => ({ x, z, ...STREET_LAMP })),
      ...grounds.buildings.flatMap((building) => {
        const metres = FACILITY_LOOKS[building.kind].lamplightMetres;
        // A lamp that reaches further is spread more thinly.
        const strength = STREET_LAMP.strength * Math.min(1, 7 / metres) ** 0.7;
        return metres > 0
          ? [{ ...STREET_LAMP, ...groundUnder(placementOf(building), [0, 0, 1.5]), metres, strength }]
          : [];
      }),
      ...gigs.flatMap(washOf),
    ]);
  }
}
