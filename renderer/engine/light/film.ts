/** What happens to the lit scene on its way to the screen: occlusion, blur, bloom and tone mapping. */

import { N8AOPostPass } from 'n8ao';
import {
  BloomEffect,
  DepthOfFieldEffect,
  EffectComposer,
  EffectPass,
  KernelSize,
  RenderPass,
  TiltShiftEffect,
  ToneMappingEffect,
  ToneMappingMode,
  VignetteEffect,
} from 'postprocessing';
import { type Camera, Color, HalfFloatType, type Scene, Vector2, type WebGLRenderer } from 'three';
import { clamp, lerp } from '#shared/maths';
import { view } from '../camera';
import { environment } from './environment';

export interface Stock {
  hasOcclusion: boolean;
  /** A tilt-shift softens the top and bottom of the view. Depth of field softens what is nearer or further than its middle. */
  blur: 'none' | 'tiltShift' | 'depthOfField';
}

const SAMPLES = 4;
const IDLE_PIXELS = 64;
/** Blur is tuned for a picture this many pixels high, and scaled for any other. */
const TUNED_ROWS = 720;
const size = new Vector2();

/** The library cannot free all that a pass holds, so each camera's is made once, and shrunk while it is not in use. */
const occlusions = new Map<Camera, N8AOPostPass>();

function occlusionFor(scene: Scene, camera: Camera): N8AOPostPass {
  const pass = occlusions.get(camera) ?? new N8AOPostPass(scene, camera);
  // Everything see-through here is light, which occludes nothing. Looking for it would draw the scene again.
  pass.autoDetectTransparency = false;
  Object.assign(pass.configuration, { transparencyAware: false, halfRes: true, color: new Color('#241a3d') });
  occlusions.set(camera, pass);
  return pass;
}

export class Film {
  private readonly composer: EffectComposer;
  private readonly bloom = new BloomEffect({
    mipmapBlur: true,
    luminanceThreshold: 1,
    luminanceSmoothing: 0.5,
    radius: 0.75,
    levels: 6,
  });
  private readonly occlusion: N8AOPostPass | undefined;
  private readonly depthOfField: DepthOfFieldEffect | undefined;
  private fittedTo = '';

  constructor(
    private readonly renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    { hasOcclusion, blur }: Stock,
  ) {
    const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType, multisampling: SAMPLES });
    this.composer = composer;
    composer.addPass(new RenderPass(scene, camera));
    if (hasOcclusion) composer.addPass((this.occlusion = occlusionFor(scene, camera)));
    if (blur === 'depthOfField') this.depthOfField = new DepthOfFieldEffect(camera, { resolutionScale: 0.75 });
    const tiltShift = { focusArea: 1.15, feather: 0.45, kernelSize: KernelSize.VERY_SMALL, resolutionScale: 0.75 };
    const softening = blur === 'tiltShift' ? new TiltShiftEffect(tiltShift) : this.depthOfField;
    const print = new EffectPass(
      camera,
      ...(softening ? [softening] : []),
      this.bloom,
      new ToneMappingEffect({ mode: ToneMappingMode.NEUTRAL }),
      new VignetteEffect({ offset: 0.35, darkness: 0.32 }),
    );
    print.dithering = true;
    composer.addPass(print);
  }

  /** `softness`, from 0 to 1, is how shallow the depth of field is. */
  draw(softness: number): void {
    const { composer, occlusion, depthOfField, renderer } = this;
    const pixels = renderer.getDrawingBufferSize(size).toArray().join();
    if (pixels !== this.fittedTo) composer.setSize(renderer.getSize(size).x, size.y, false);
    this.fittedTo = pixels;

    this.bloom.intensity = lerp(0.25, 1.1, environment.uNight.value);
    if (occlusion) {
      // From far off a crowd is all tiny gaps, whose shade would shimmer.
      occlusion.configuration.intensity = lerp(1.2, 2.6, clamp((view.pixelsPerMetre - 3) / 8, 0, 1));
      occlusion.configuration.aoRadius = clamp(view.viewMetres / 28, 1, 5);
    }
    if (depthOfField) {
      depthOfField.cocMaterial.focusDistance = view.distanceMetres;
      depthOfField.cocMaterial.focusRange = view.viewMetres * lerp(2.4, 0.8, softness);
      depthOfField.bokehScale = (lerp(1, 6, softness) * environment.uRows.value) / TUNED_ROWS;
    }
    composer.render();
  }

  dispose(): void {
    if (this.occlusion) this.composer.removePass(this.occlusion);
    this.occlusion?.setSize(IDLE_PIXELS, IDLE_PIXELS);
    this.composer.dispose();
  }
}
