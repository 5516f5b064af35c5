import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';

/** A square of open ground, on which a square block of people at 1 per m² makes for one point. */
export const PEER_SCENE = {
  sideMetres: 240,
  block: { x: 20, z: 70, metres: 100 },
  goal: { x: 235, z: 120 },
  warmUpTicks: 15,
};
export const PEER_AGENTS = PEER_SCENE.block.metres ** 2;
/** Anticipate turns, avoid obstacles (which includes other agents), and keep apart. */
const UPDATE_FLAGS = 1 | 2 | 4;

/** DetourCrowd with 10,000 agents at 1 per m² on open ground, all making for one goal. Returns its tick. */
async function createCrowd() {
  await init();
  const { sideMetres, block, goal, warmUpTicks } = PEER_SCENE;
  const half = sideMetres / 2;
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
    crowd.addAgent(
      { x: block.x + (index % block.metres) - half, y: 0, z: block.z + Math.floor(index / block.metres) - half },
      params,
    ),
  );
  for (const agent of agents) agent.requestMoveTarget({ x: goal.x - half, y: 0, z: goal.z - half });

  for (let warmUp = 0; warmUp < warmUpTicks; warmUp++) crowd.update(0.1);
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
