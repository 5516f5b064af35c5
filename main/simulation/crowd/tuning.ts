/** The crowd model's parameters, in metres and simulated seconds. Densities are people per m². */

export const WALKING = {
  freeMetresPerSecond: 1.34,
  /** Each person's own free speed lies within this share of it. */
  paceSpread: 0.15,
  /** Shares of the free speed. */
  onGrass: 0.7,
  onWetGrass: 0.5,
  overBarrier: 0.35,
  /** Weidmann's curve: speed = free speed × (1 − e^(−steepness × (1/density − 1/jamDensity))). */
  steepness: 1.913,
  jamDensity: 5.4,
  lookAheadMetres: 1.2,
  /** People veer from the denser side, by this much for each unit of sideways gradient. */
  veer: 0.25,
  maxVeer: 0.6,
  veerNoise: 0.1,
  /** Someone who stands at a spot is content this close to it. */
  nearEnoughMetres: 0.3,
} as const;

export const PUSHING = {
  /** The least speed that an eager person wants. */
  watchingMetresPerSecond: 0.23,
  surgingMetresPerSecond: 0.38,
  travellingMetresPerSecond: 0.45,
  /** Between these densities even they give up. */
  fadeFromDensity: 9.5,
  fadeToDensity: 10.5,
  /** Anyone going against a crowd this dense shoulders through it. */
  againstDensity: 3,
  againstMetresPerSecond: 0.5,
  /** So does anyone on a route who meets a person head-on, holding their line for this many intents. */
  shoulderIntents: 25,
} as const;

export const CONTACT = {
  bodyMetres: 0.46,
  /** Acceleration for each metre of overlap. */
  stiffness: 80,
  /** Headings whose dot product is below this are opposed: such people turn sideways, which halves their size. */
  opposedBelow: -0.3,
  sidestep: 1.5,
  wallMetres: 0.2,
  wallStiffness: 160,
} as const;

export const MOTION = {
  relaxationSeconds: 0.3,
  /** Drag for each metre of overlap. */
  friction: 20,
  maxMetresPerSecond: 2.5,
  /** Nobody more fits on a tile that holds this many. */
  fullTile: 40,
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
  /** Crossing a tile costs 1 on an empty path, and `congestionCost` more for each unit of density over this. */
  congestedFromDensity: 1.5,
  congestionCost: 0.25,
  barrierCost: 3,
  smoothingSeconds: 3,
  /** The solver's work for a tick, as a share of the grounds' tiles. */
  workPerTick: 0.25,
  mostTilesPerTick: 7000,
  /** After an edit it works at least this hard, and hard enough to solve every field within `hurriedTicks`. */
  hurriedWorkPerTick: 0.75,
  hurriedTicks: 28,
} as const;
