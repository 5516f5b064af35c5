import { type Blueprint, MAX_BLUEPRINTS_BYTES } from '#shared/player/blueprints';
import { PlayerError } from '#shared/text/errors';
import { message } from '#shared/text/message';
import { tidied } from '#shared/typed';
import { explained } from './errors';
import type { JsonStore } from './json-store';

type Store = JsonStore<{ blueprints: Blueprint[] }>;

/** A name that is taken is refused, so that no blueprint is lost by accident. */
export async function keepBlueprint(store: Store, blueprint: Blueprint): Promise<void> {
  const { name } = blueprint;
  const blueprints = [...store.value.blueprints, blueprint];
  if (store.value.blueprints.some((other) => tidied(other.name) === tidied(name))) {
    throw new PlayerError(message('blueprints.nameTaken', { name }));
  }
  if (Buffer.byteLength(JSON.stringify({ blueprints }, null, 2)) > MAX_BLUEPRINTS_BYTES)
    throw new PlayerError(message('blueprints.full'));
  await explained('failure.saveBlueprints', () => store.set({ blueprints }));
}

export function deleteBlueprint(store: Store, place: number): Promise<void> {
  return explained('failure.saveBlueprints', () =>
    store.set({ blueprints: store.value.blueprints.toSpliced(place, 1) }),
  );
}
