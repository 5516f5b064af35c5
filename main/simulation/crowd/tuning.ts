/** The crowd model's parameters, in metres and simulated seconds. Densities are people per m². */

export const WALKING = {
  freeMetresPerSecond: 1.4,
  /** Each person's own free speed lies within this share of it. */
  paceSpread: 0.15,
  /** Shares of the free speed. */
  onGrass: 0.7,
  onWetGrass: 0.5,
  onSoftGround: 0.48,
  overBarrier: 0.35,
  lookAheadMetres: 1.35,
  /** People veer from the denser side, by this much for each unit of sideways gradient. */
  veer: 0.33,
  maxVeer: 0.6,
  veerNoise: 0.1,
  /** Someone who stands at a spot is content this close to it. */
  nearEnoughMetres: 0.3,
} as const;

/**
 * The share of their free speed that people keep at each density, with straight lines between. Up to 3 per m² it is
 * fitted to recorded corridors (docs/crowd.md). Beyond that it follows Weidmann's curve.
 */
export const PACE_CURVE = [
  { density: 0, pace: 1 },
  { density: 0.5, pace: 0.99 },
  { density: 1, pace: 0.87 },
  { density: 1.5, pace: 0.71 },
  { density: 2, pace: 0.52 },
  { density: 2.5, pace: 0.34 },
  { density: 3, pace: 0.23 },
  { density: 4, pace: 0.11 },
  { density: 5.4, pace: 0 },
] as const;

export const GIVING_WAY = {
  /** People give way to anyone whom they would pass closer than this, within so many seconds and metres. */
  clearanceMetres: 0.6,
  horizonSeconds: 3,
  sightMetres: 4.4,
  /** Someone slow looks only as far as they would walk in this long. */
  sightSeconds: 3.2,
  /** They aim to be clear this long after the meeting, which keeps a near one from throwing them aside. */
  easeSeconds: 0.18,
  /** The share of the sidestep that each takes on. */
  share: 0.8,
  /** Two who are exactly head-on both go right, as if the other were this far to the left. */
  keepRightMetres: 0.18,
  /** They also edge sideways from anyone ahead who is nearer than this, at up to about this speed. */
  elbowRoomMetres: 1.1,
  edgingMetresPerSecond: 0.25,
  /** They slow by up to this much for each person within a metre of their line who is coming the other way. */
  cautionMetresPerSecond: 0.085,
  /** Limits, as shares of the speed that they want. */
  mostAside: 0.8,
  mostSlowing: 0.35,
  mostHurrying: 0.06,
  /** Anyone slower than this is in a crowd too thick to dodge in, and goes by touch. */
  leastMetresPerSecond: 0.72,
} as const;

export const PUSHING = {
  /** The least speed that an eager person wants. */
  watchingMetresPerSecond: 0.23,
  surgingMetresPerSecond: 0.44,
  travellingMetresPerSecond: 0.5,
  /** Between these densities even they give up. */
  fadeFromDensity: 9.5,
  fadeToDensity: 10.5,
  /** Anyone going against a crowd this dense shoulders through it. */
  againstDensity: 3,
  againstMetresPerSecond: 0.64,
  /** So does anyone on a route who meets a person head-on, holding their line for this many intents. */
  shoulderIntents: 16,
} as const;

export const CONTACT = {
  /** Bodies are discs, from this wide to that. The search for contacts allows for half a metre at most. */
  narrowestMetres: 0.43,
  widestMetres: 0.49,
  /** Turns the accelerations here into the newtons that harm is judged by. */
  kilograms: 70,
  /** Acceleration for each metre of overlap. */
  stiffness: 80,
  /** Headings whose dot product is below this are opposed: such people turn sideways, and are narrower. */
  opposedBelow: -0.3,
  sidewaysShare: 0.82,
  /** They also twist past each other, so their push on each other counts as no deeper an overlap than this. */
  twistMetres: 0.03,
  sidestep: 1.2,
  wallMetres: 0.2,
  wallStiffness: 160,
  /** The pressure on someone is averaged over about this long. */
  pressureSeconds: 1,
  /** Someone who stands untouched and still looks for contacts on one tick in this many, which is even. */
  dozingTicks: 4,
} as const;

export const MOTION = {
  relaxationSeconds: 0.3,
  /** Drag for each metre of overlap. */
  friction: 20,
  maxMetresPerSecond: 2.5,
  /** Nobody more fits on a tile that holds this many. */
  fullTile: 40,
} as const;

/**
 * Someone who is squeezed cannot plant their feet. They stop resisting the way that they have lately been moving, which
 * is their *drift*, and even lean into it a little. So a shove runs on through a packed crowd, and the crowd sways.
 * Someone on a route is stepping anyway, and is left out: otherwise gates would pass half as many again as recorded ones.
 */
export const SWAYING = {
  /** They lose their footing between these pressures. */
  fromNewtons: 60,
  toNewtons: 200,
  driftSeconds: 0.3,
  /** The share of their drift that they go along with. It falls as the drift grows, which is what limits a sway. */
  goingAlong: 1.12,
  lessPerMetrePerSecond: 0.5,
  leastGoingAlong: 0.9,
  /** A drift this fast can take someone off their feet. */
  stumbleMetresPerSecond: 0.6,
  /** Someone who is down has this much more drag, so others have to go round. */
  downDrag: 40,
  /** Nor can they hold themselves on a slope. This is the part of gravity, in m/s², that they pass on to those below. */
  downhillPull: 3,
} as const;

export const BARRIER = {
  /** It is crossed only while it, and the tile beyond, hold fewer people than these. */
  maxOnIt: 12,
  maxBeyond: 16,
  /** Watchers this near lean on it instead of pushing, and stop at `bracedDensity`. */
  bracedTiles: 2,
  bracedDensity: 4,
  /** Those who are only passing stop pushing beside it above this density. */
  patientDensity: 5.5,
} as const;

export const ROUTING = {
  /** Crossing a tile takes this share longer for each unit of density over `jamFromDensity`: about what a jam costs. */
  jamCost: 0.35,
  jamFromDensity: 0.3,
  /**
   * Within `queueTiles` of a gate a dense crowd is a queue, which moves far more slowly still. That cost goes by the
   * square of the density over `queueFromDensity`, up to a limit. Elsewhere so steep a cost would make streams meander.
   */
  queueTiles: 7,
  queueFromDensity: 1.5,
  queueCost: 2,
  mostQueueCost: 4,
  /** On the way into an audience, a tile costs only `gatheringCost` more for each unit of density over this. */
  gatheringFromDensity: 1.5,
  gatheringCost: 0.25,
  barrierCost: 3,
  /** What a step against a one-way lane costs. */
  wrongWayCost: 12,
  smoothingSeconds: 3,
  /** The solver's work for a tick, as a share of the grounds' tiles. */
  workPerTick: 0.25,
  mostTilesPerTick: 7000,
  /** A small crowd changes its routes little, so it gets no more than the first of these and the second for each person. */
  leastTilesPerTick: 100,
  tilesPerPerson: 1,
  /** After an edit it works at least this hard, and hard enough to solve every field within `hurriedTicks`. */
  hurriedWorkPerTick: 0.75,
  hurriedTicks: 28,
} as const;
