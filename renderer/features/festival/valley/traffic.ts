/** What moves in the valley for looks alone: coaches and those who get off them, parked cars, and birds. */

import { Group } from 'three';
import { isOpenAt } from '#shared/clock';
import { type Point, STEPS } from '#shared/grid';
import { BYTES_PER_PERSON, PackedCrowd, Pose } from '#shared/protocol/packed-crowd';
import type { Hud } from '#shared/protocol/snapshot';
import { Assortment, type Item } from '../../../engine/assortment';
import { view } from '../../../engine/camera';
import { Changes } from '../../../engine/changes';
import { environment } from '../../../engine/light/environment';
import type { Frame } from '../../../engine/painter';
import { FESTIVE, noise, oneOf } from '../../../engine/palette';
import { type Placement, Props } from '../../../engine/props';
import { Crowd } from '../crowd/crowd';
import { isOpenLand, valueUnder } from '../land/chart';
import type { Lie } from '../land/lie';
import { lanternModel } from '../models/fences';
import { birdModel, busModel, CAR_PAINT, carModel } from '../models/valley';
import { CLEARANCE_METRES, clearOfGrounds } from './countryside';
import { CAR_PARK, ROAD_HALF_WIDTH, VALLEY, ValleyPlan } from './valley-plan';

const COACH = { everySeconds: 8, stopSeconds: 4, metresPerSecond: 13, brakingSeconds: 1.5, laneMetres: 1.8 };
/** They walk from the coach to the back of the crowd before the gate, where the simulation's own arrivals appear. */
const PASSENGERS = { most: 16, walkMetres: 17, metresPerSecond: 2.4 };
const BAY = { width: 2.7, depth: 6 };
const BIRDS = 9;
const LAMP_EVERY_METRES = 14;

/** Whether a coach brings people or takes them home. With neither it does not run. */
type Errand = 'bringing' | 'fetching' | null;

function errandNow({ time, attendees, shutDown, landscape }: Hud): Errand {
  if (shutDown || landscape.arrivals.by !== 'coach') return null;
  return isOpenAt(time) ? 'bringing' : attendees > 0 ? 'fetching' : null;
}

/** How far past the stop a coach is, so many seconds after it drew up there. */
function metresPastStop(seconds: number): number {
  const moving = seconds < 0 ? seconds : Math.max(0, seconds - COACH.stopSeconds);
  return COACH.metresPerSecond * (moving - COACH.brakingSeconds * Math.tanh(moving / COACH.brakingSeconds));
}

/** Bays fill from the corner by the stop outwards. */
function baysOf(plan: ValleyPlan): Item[] {
  const bays = [];
  for (let back = 2; back < CAR_PARK.widthMetres; back += BAY.depth) {
    for (let along = 2; along < CAR_PARK.lengthMetres; along += BAY.width) {
      const [z, roll] = [plan.stopZ + along, (what: number): number => noise(back, 10 * along, what)];
      const variant = Math.floor(3 * roll(1));
      bays.push({
        x: plan.roadX(z) - CAR_PARK.setBackMetres - back + roll(2) - 0.5,
        z,
        facing: { x: roll(3) < 0.5 ? 1 : -1, z: 0.16 * (roll(4) - 0.5) },
        tint: oneOf(CAR_PAINT, roll(5)),
        name: `car ${variant}`,
        model: () => carModel(variant),
        turn: along + 1.6 * back + 14 * roll(6),
      });
    }
  }
  return bays.toSorted((a, b) => a.turn - b.turn);
}

export class Traffic extends Group {
  private readonly coaches = new Props(busModel);
  private readonly passengers = new Crowd();
  private readonly cars = new Assortment();
  private readonly birds = new Props(birdModel);
  private readonly changes = new Changes();
  /** By the number of its trip. Each is settled while the coach is far off, so that none vanishes on the road. */
  private errands = new Map<number, Errand>();
  private plan = new ValleyPlan({ x: 0, z: 0, width: 0, depth: 0 });
  private isClear = clearOfGrounds(new Uint8Array());
  private bays: Item[] = [];
  private hasTrack = false;
  /** Where lamps stand, at the stop and down the side of the car park. */
  lights: Point[] = [];
  private readonly lamps = new Props(lanternModel);

  constructor() {
    super();
    this.add(this.coaches, this.passengers, this.cars, this.birds, this.lamps);
  }

  /** `gates` are where the gates stand. Passengers walk only if there is one at the end of the track from the stop. */
  lay(plan: ValleyPlan, { owners, terrain, isHomeValley }: Lie, gates: readonly Point[]): void {
    [this.plan, this.isClear] = [plan, clearOfGrounds(owners)];
    this.bays = (plan.hasRoad ? baysOf(plan) : []).filter(
      (bay) => this.isClear(bay, 3 * CLEARANCE_METRES) && (isHomeValley || isOpenLand(valueUnder(terrain, bay))),
    );
    this.hasTrack = gates.some(({ x, z }) => Math.hypot(x - plan.west, z - plan.stopZ) < 5);
    this.errands.clear();
    this.lights = Array.from({ length: CAR_PARK.lengthMetres / LAMP_EVERY_METRES }, (_, lamp) => {
      const z = plan.stopZ + (lamp - 0.5) * LAMP_EVERY_METRES;
      return { x: plan.roadX(z) - ROAD_HALF_WIDTH - 1, z };
    }).filter((lamp) => plan.hasRoad && this.isClear(lamp, CLEARANCE_METRES));
    this.lamps.show(this.lights.map((lamp) => ({ ...lamp, facing: { x: 0, z: 1.6 } })));
  }

  update(hud: Hud, { nowMs, quality }: Frame): void {
    const seconds = environment.uShowSeconds.value * environment.uMotion.value;
    const cars = Math.round(quality.scenery * 0.45 * (hud.attendees + hud.waitingOutside + hud.campers) ** 0.72);
    if (this.changes.since('cars', cars, this.bays)) this.cars.show(this.bays.slice(0, cars));
    this.drive(seconds, hud);
    if (quality.hasTrimmings && this.hasTrack && environment.uMotion.value > 0) {
      this.passengers.show(this.walk(seconds), nowMs, false);
      this.passengers.update(nowMs, quality);
    } else this.passengers.visible = false;
    this.birds.show(quality.hasTrimmings && environment.uNight.value < 0.5 ? this.flock(seconds) : []);
  }

  private drive(seconds: number, hud: Hud): void {
    const { plan } = this;
    const reach = Math.ceil(VALLEY.furthestMetres / COACH.metresPerSecond / COACH.everySeconds);
    const trips = Array.from(
      { length: 2 * reach },
      (_, trip) => Math.ceil(seconds / COACH.everySeconds) - reach + trip,
    );
    this.errands = new Map(
      (plan.hasRoad ? trips : []).map((trip) => [
        trip,
        this.errands.has(trip) ? (this.errands.get(trip) ?? null) : errandNow(hud),
      ]),
    );
    const coaches = trips
      .filter((trip) => this.errands.get(trip))
      .map((trip): Placement => {
        const z = plan.stopZ + metresPastStop(seconds - trip * COACH.everySeconds);
        const facing = { x: plan.roadX(z + 0.5) - plan.roadX(z - 0.5), z: 1 };
        return { x: plan.roadX(z) + COACH.laneMetres, z, facing, tint: oneOf(FESTIVE, noise(trip)) };
      });
    this.coaches.show(coaches.filter((coach) => this.isClear(coach, CLEARANCE_METRES)));
  }

  /** Those of the coaches that are at the stop, or have just left it. */
  private walk(seconds: number): PackedCrowd {
    const { plan } = this;
    const crowd = new PackedCrowd(new Uint8Array(this.errands.size * PASSENGERS.most * BYTES_PER_PERSON));
    for (const [trip, errand] of this.errands) {
      if (!errand) continue;
      for (let seat = 0; seat < PASSENGERS.most; seat++) {
        const sinceDoor = seconds - trip * COACH.everySeconds - (COACH.stopSeconds * seat) / PASSENGERS.most;
        const metres =
          sinceDoor * PASSENGERS.metresPerSecond * (errand === 'bringing' ? 1 : -1) * (0.85 + 0.3 * noise(trip, seat));
        if (metres < 0 || metres > PASSENGERS.walkMetres) continue;
        const aside = 3.4 * (noise(trip, seat, 1) - 0.5) * Math.min(1, 0.2 + metres / 4);
        const at = { x: plan.roadX(plan.stopZ) + 3.2 + metres, z: plan.stopZ + aside };
        const handle = (((trip % this.errands.size) + this.errands.size) % this.errands.size) * PASSENGERS.most + seat;
        crowd.stand(
          handle,
          at,
          Pose.walking,
          errand === 'bringing' ? STEPS.east : STEPS.west,
          256 * noise(trip, seat, 2),
        );
      }
    }
    return crowd;
  }

  /** A skein that wheels slowly over the valley. */
  private flock(seconds: number): Placement[] {
    const { west, east, north, south } = this.plan;
    if (view.pixelsPerMetre < 5) return [];
    return Array.from({ length: BIRDS }, (_, bird) => {
      const rank = bird - (BIRDS - 1) / 2;
      const [angle, radius] = [seconds / 11 - 0.022 * Math.abs(rank), 55 + 1.3 * rank];
      return {
        x: (west + east) / 2 + radius * Math.cos(angle),
        z: (north + south) / 2 + radius * Math.sin(angle),
        facing: { x: -Math.sin(angle), z: Math.cos(angle) },
        heightMetres: 17 + noise(bird),
      };
    });
  }
}
