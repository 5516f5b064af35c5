import { Group, MathUtils, SRGBColorSpace, type Texture, TextureLoader, Vector2, Vector3 } from 'three';
import { TILE_METRES, WORLD_METRES } from '#shared/grid';
import type { Tracing } from '#shared/scenario/plan';
import { GROUND_VERTEX, LandSheet } from '../../../engine/ground-plane';
import { Layer, material, OVERLAY } from '../../../engine/shading';

/** `uPlace` is the picture's centre, in metres, and its turn. Unturned, its top is to the north. */
const FRAGMENT = /* glsl */ `
  uniform sampler2D uPicture;
  uniform vec3 uPlace;
  uniform vec2 uSize;
  uniform float uOpacity;
  varying vec2 vGround;
  void main() {
    vec2 away = vGround - uPlace.xy, across = vec2(cos(uPlace.z), sin(uPlace.z));
    vec2 within = vec2(dot(away, across), dot(away, vec2(across.y, -across.x))) / uSize;
    vec4 colour = texture2D(uPicture, within + 0.5);
    if (max(abs(within.x), abs(within.y)) > 0.5) discard;
    gl_FragColor = vec4(colour.rgb, colour.a * uOpacity);
  }
`;

/** The picture to trace. It shows through whatever is painted or built on it. */
export class TracingPaper extends Group {
  private readonly uniforms = {
    uPicture: { value: null as Texture<HTMLImageElement> | null },
    uPlace: { value: new Vector3() },
    uSize: { value: new Vector2() },
    uOpacity: { value: 0 },
  };
  private address: string | undefined;

  constructor() {
    super();
    const { uniforms } = this;
    const coat = material({ vertexShader: GROUND_VERTEX, fragmentShader: FRAGMENT, uniforms, ...OVERLAY });
    this.add(new LandSheet(WORLD_METRES, coat, Layer.overlay));
  }

  /** Call it on every frame, since a picture takes a moment to decode. */
  show(tracing: Tracing | undefined, opacity: number): void {
    const { uPicture, uPlace, uSize, uOpacity } = this.uniforms;
    if (tracing?.picture !== this.address) {
      this.address = tracing?.picture;
      uPicture.value?.dispose();
      uPicture.value = tracing ? new TextureLoader().load(tracing.picture) : null;
      if (uPicture.value) Object.assign(uPicture.value, { colorSpace: SRGBColorSpace, anisotropy: 4 });
    }
    const image = uPicture.value?.image;
    this.visible = Boolean(image) && opacity > 0;
    if (!tracing || !image) return;
    const { centre, metresWide, degrees } = tracing;
    uPlace.value.set(centre[0] * TILE_METRES, centre[1] * TILE_METRES, MathUtils.degToRad(degrees));
    uSize.value.set(metresWide, (metresWide * image.height) / image.width);
    uOpacity.value = opacity;
  }
}
