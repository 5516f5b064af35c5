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
  const shouldering: StaticArray<u8>;
  const freeSpeed: StaticArray<f32>;
  const tolerance: StaticArray<f32>;
  const steering: StaticArray<u8>;
  const route: StaticArray<u8>;
  const targetX: StaticArray<f32>;
  const targetZ: StaticArray<f32>;
  const pushing: StaticArray<u8>;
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
  const nodeScale: StaticArray<f32>;
}

export declare namespace scratch {
  const nodes: StaticArray<f32>;
  const fieldStarts: StaticArray<i32>;
  const paces: StaticArray<f32>;
  const cellStarts: StaticArray<i32>;
  const cellOf: StaticArray<i32>;
  const sortedPerson: StaticArray<i32>;
  const sortedX: StaticArray<f32>;
  const sortedZ: StaticArray<f32>;
  const firsts: StaticArray<i32>;
  const seconds: StaticArray<i32>;
  const touches: StaticArray<v128>;
  const metOncoming: StaticArray<u8>;
  const listed: StaticArray<i32>;
  const stillPoses: StaticArray<u8>;
  const records: StaticArray<i64>;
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
}

export declare namespace Footing {
  const blocked: i32;
  const grass: i32;
  const barrier: i32;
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
}
export declare namespace PEOPLE_PER_TILE {
  const dangerous: i32;
}

export declare namespace WALKING {
  const overBarrier: f32;
  const lookAheadMetres: f32;
  const veer: f32;
  const maxVeer: f32;
  const veerNoise: f32;
  const nearEnoughMetres: f32;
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
  const bodyMetres: f32;
  const stiffness: f32;
  const opposedBelow: f32;
  const sidestep: f32;
  const wallMetres: f32;
  const wallStiffness: f32;
}

export declare namespace MOTION {
  const relaxationSeconds: f32;
  const friction: f32;
  const maxMetresPerSecond: f32;
  const fullTile: i32;
}

export declare namespace BARRIER {
  const maxOnIt: i32;
  const maxBeyond: i32;
  const bracedDensity: f32;
  const patientDensity: f32;
}
