/**
 * All that the kernels are given, under the names that it has in TypeScript, where it is described.
 * `../start-kernels.ts` binds each one, and refuses to start if any is missing.
 */

export declare namespace columns {
  const handle: StaticArray<i32>;
  const x: StaticArray<f32>;
  const z: StaticArray<f32>;
  const velocityX: StaticArray<f32>;
  const velocityZ: StaticArray<f32>;
  const headingX: StaticArray<f32>;
  const headingZ: StaticArray<f32>;
  const wantedSpeed: StaticArray<f32>;
  const sidestep: StaticArray<f32>;
  const hurry: StaticArray<f32>;
  const shouldering: StaticArray<u8>;
  const freeSpeed: StaticArray<f32>;
  const radius: StaticArray<f32>;
  const pressure: StaticArray<f32>;
  const driftX: StaticArray<f32>;
  const driftZ: StaticArray<f32>;
  const steering: StaticArray<u8>;
  const route: StaticArray<u8>;
  const targetX: StaticArray<f32>;
  const targetZ: StaticArray<f32>;
  const pushing: StaticArray<u8>;
  const tolerance: StaticArray<f32>;
  const haste: StaticArray<f32>;
  const isDown: StaticArray<u8>;
}

export declare namespace people {
  const occupancy: StaticArray<i32>;
  const generations: StaticArray<u8>;
}

export declare namespace floor {
  const footing: StaticArray<u8>;
  const exits: StaticArray<u8>;
  const braced: StaticArray<u8>;
  const gates: StaticArray<u8>;
  const fallX: StaticArray<f32>;
  const fallZ: StaticArray<f32>;
  const nodeScale: StaticArray<f32>;
}

export declare namespace scratch {
  const frame: StaticArray<i32>;
  const grassPace: StaticArray<f32>;
  const toTheFront: StaticArray<v128>;
  const nodes: StaticArray<f32>;
  const fieldStarts: StaticArray<i32>;
  const paces: StaticArray<f32>;
  const cellStarts: StaticArray<i32>;
  const cellOf: StaticArray<i32>;
  const sortedPerson: StaticArray<i32>;
  const sortedX: StaticArray<f32>;
  const sortedZ: StaticArray<f32>;
  const shapes: StaticArray<i32>;
  const isAlert: StaticArray<u8>;
  const crossing: StaticArray<u8>;
  const touches: StaticArray<v128>;
  const metOncoming: StaticArray<u8>;
  const listed: StaticArray<i32>;
  const poseByKey: StaticArray<u8>;
  const stillPoses: StaticArray<u8>;
  const outfits: StaticArray<u8>;
  const records: StaticArray<i64>;
}

export declare namespace desk {
  const places: StaticArray<i32>;
  const firsts: StaticArray<i32>;
  const seconds: StaticArray<i32>;
  const gapsX: StaticArray<f32>;
  const gapsZ: StaticArray<f32>;
  const seen: StaticArray<i32>;
  const firstCells: StaticArray<i32>;
  const cellsWide: StaticArray<i32>;
  const rowsDeep: StaticArray<i32>;
  const sights: StaticArray<f32>;
  const staged: StaticArray<i64>;
}

export declare namespace Frame {
  const left: i32;
  const top: i32;
  const width: i32;
  const depth: i32;
  const tick: i32;
  const seed: i32;
  const isSloped: i32;
}

export declare namespace SIZES {
  const TICK_SECONDS: f32;
  const TILE_METRES: f32;
  const WORLD_METRES: f32;
  const WORLD_TILES: i32;
  const NODES_ACROSS: i32;
  const STEPS_PER_METRE: f32;
  const PACES_PER_DENSITY: f32;
  const LAST_PACE: f32;
  const PAIRS_IN_BATCH: i32;
  const MOST_SEEN: i32;
}

export declare namespace Footing {
  const blocked: i32;
  const grass: i32;
  const barrier: i32;
  const soft: i32;
}
export declare namespace Exit {
  const west: i32;
  const east: i32;
  const north: i32;
  const south: i32;
}
export declare namespace Steering {
  const route: i32;
  const watch: i32;
}
export declare namespace Pushing {
  const no: i32;
  const surging: i32;
}
export declare namespace Pose {
  const indoors: i32;
  const walking: i32;
  const hurt: i32;
  const struggling: i32;
  const down: i32;
}
export declare namespace PRESSURE_NEWTONS {
  const dangerous: f32;
}
export declare namespace PACKED_HEADING {
  const steps: f32;
  const shift: i32;
}

export declare namespace PACKED_OUTFIT {
  const genreShift: i32;
  const groupShift: i32;
}

export declare namespace PACKED_PRESSURE {
  const shift: i32;
  const stepNewtons: f32;
  const mostSteps: f32;
}

export declare namespace WALKING {
  const onSoftGround: f32;
  const overBarrier: f32;
  const lookAheadMetres: f32;
  const veer: f32;
  const maxVeer: f32;
  const veerNoise: f32;
  const nearEnoughMetres: f32;
}

export declare namespace GIVING_WAY {
  const clearanceMetres: f32;
  const horizonSeconds: f32;
  const sightMetres: f32;
  const sightSeconds: f32;
  const easeSeconds: f32;
  const share: f32;
  const keepRightMetres: f32;
  const elbowRoomMetres: f32;
  const edgingMetresPerSecond: f32;
  const cautionMetresPerSecond: f32;
  const mostAside: f32;
  const mostSlowing: f32;
  const mostHurrying: f32;
  const leastMetresPerSecond: f32;
}

export declare namespace PUSHING {
  const watchingMetresPerSecond: f32;
  const surgingMetresPerSecond: f32;
  const travellingMetresPerSecond: f32;
  const fadeFromDensity: f32;
  const fadeToDensity: f32;
  const againstDensity: f32;
  const againstMetresPerSecond: f32;
  const shoulderIntents: i32;
}

export declare namespace CONTACT {
  const widestMetres: f32;
  const kilograms: f32;
  const stiffness: f32;
  const opposedBelow: f32;
  const sidewaysShare: f32;
  const twistMetres: f32;
  const sidestep: f32;
  const wallMetres: f32;
  const wallStiffness: f32;
  const pressureSeconds: f32;
  const dozingTicks: i32;
}

export declare namespace MOTION {
  const relaxationSeconds: f32;
  const friction: f32;
  const maxMetresPerSecond: f32;
  const fullTile: i32;
}

export declare namespace SWAYING {
  const fromNewtons: f32;
  const toNewtons: f32;
  const driftSeconds: f32;
  const goingAlong: f32;
  const lessPerMetrePerSecond: f32;
  const leastGoingAlong: f32;
  const stumbleMetresPerSecond: f32;
  const downDrag: f32;
  const downhillPull: f32;
}

export declare namespace BARRIER {
  const maxOnIt: i32;
  const maxBeyond: i32;
  const bracedDensity: f32;
  const patientDensity: f32;
}
