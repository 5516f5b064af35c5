/** The package has no types of its own. These are the parts of it that the film uses. */
declare module 'n8ao' {
  import type { Pass } from 'postprocessing';
  import type { Camera, Color, Scene } from 'three';

  export class N8AOPostPass extends Pass {
    constructor(scene: Scene, camera: Camera);
    configuration: {
      aoRadius: number;
      intensity: number;
      color: Color;
      halfRes: boolean;
      transparencyAware: boolean;
    };
    autoDetectTransparency: boolean;
  }
}
