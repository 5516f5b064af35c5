import { BufferGeometry, type Object3D } from 'three';
import { Assortment } from './assortment';

/** Drops a scene's spare models and takes the rest off the GPU. Three uploads each again when it is next drawn. */
export function unload(scene: Object3D): void {
  scene.traverse((part) => {
    if (part instanceof Assortment) part.dropUnused();
    else if ('geometry' in part && part.geometry instanceof BufferGeometry) part.geometry.dispose();
  });
}
