import { BoxGeometry, Group } from 'three';
import { expect, it, vi } from 'vitest';
import { Assortment } from '../../renderer/engine/assortment';
import { view } from '../../renderer/engine/camera';
import { unload } from '../../renderer/engine/unload';

const item = (name) => ({ ...view.centre, facing: { x: 0, z: 1 }, name, model: () => new BoxGeometry() });

it('an unloaded scene keeps only the models in use, and frees the buffers of all', () => {
  const things = new Assortment();
  things.show([item('oak'), item('pine')]);
  const freed = things.children.map(({ children: [mesh] }) => vi.spyOn(mesh.geometry, 'dispose'));
  things.show([item('pine')]);
  unload(new Group().add(things));
  expect(things.children).toHaveLength(1);
  for (const dispose of freed) expect(dispose).toHaveBeenCalled();
});

it('an assortment does not pile up models that are made to measure', () => {
  const things = new Assortment();
  for (let house = 0; house < 1000; house++) things.show([item(`house ${house}`)]);
  expect(things.children.length).toBeLessThan(200);
});
