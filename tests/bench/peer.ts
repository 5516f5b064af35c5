import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

export const PEER_AGENTS = 10_000;
const HALF_SIDE_METRES = 120;
/** Anticipate turns, avoid obstacles (which includes other agents), and keep apart. */
const UPDATE_FLAGS = 1 | 2 | 4;

/** DetourCrowd with 10,000 agents at 1 per m² on open ground, all making for one goal. Returns its tick. */
async function createCrowd() {
  await init();
  const half = HALF_SIDE_METRES;
  const corners = [-half, 0, -half, -half, 0, half, half, 0, half, half, 0, -half];
  const { navMesh } = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], { cs: 0.5, ch: 0.2 });
  const crowd = new Crowd(navMesh, { maxAgents: PEER_AGENTS, maxAgentRadius: 0.23 });
  const params = {
    radius: 0.23,
    height: 1.7,
    maxSpeed: 1.34,
    maxAcceleration: 8,
    collisionQueryRange: 2.5,
    updateFlags: UPDATE_FLAGS,
  };
  const agents = Array.from({ length: PEER_AGENTS }, (_, index) =>
    crowd.addAgent({ x: (index % 100) - 100, y: 0, z: Math.floor(index / 100) - 50 }, params),
  );
  for (const agent of agents) agent.requestMoveTarget({ x: half - 5, y: 0, z: 0 });

  for (let warmUp = 0; warmUp < 15; warmUp++) crowd.update(0.1);
  const moving = agents.filter((agent) => agent.velocity().x > 0.1).length;
  if (moving < 0.9 * PEER_AGENTS) throw new Error(`Only ${moving} of the peer’s agents are moving`);
  return () => crowd.update(0.1);
}

export async function serveAsPeer() {
  const update = await createCrowd();
  parentPort.on('message', () => parentPort.postMessage(update()));
  parentPort.postMessage('ready');
}

/**
 * The peer gets a thread of its own, as the game's simulation has. When its WebAssembly memory grows, V8 stops
 * trusting every typed array on that thread, which would slow our side and not the peer's.
 */
export async function startPeer(script) {
  const worker = new Worker(script);
  await once(worker, 'message');
  return { tick: () => (worker.postMessage('tick'), once(worker, 'message')), stop: () => worker.terminate() };
}
