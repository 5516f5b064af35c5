/** The scene that every picture is drawn in: Three's own sun, sky light and haze, kept in step with the environment. */

import {
  BackSide,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Material,
  type Object3D,
  Scene,
  SphereGeometry,
  Vector3,
} from 'three';
import { clamp } from '#shared/maths';
import { view } from '../camera';
import { LandSheet } from '../ground-plane';
import { meshOf, SurfaceMesh } from '../instances';
import type { Quality } from '../quality';
import { relief } from '../relief';
import { Layer, material } from '../shading';
import { environment } from './environment';

/** The tallest thing that casts a shadow, and how far off the sun stands to cast it. */
const TALLEST_METRES = 24;
const SUN_METRES = 700;
const PENUMBRA_METRES = 0.13;

/** Only a lens ever shows the sky. */
const SKY = material({
  vertexShader: /* glsl */ `
    varying vec3 vWay;
    void main() {
      vWay = position;
      gl_Position = project(cameraPosition + position * 100.0);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec3 vWay;
    void main() {
      vec3 way = normalize(vWay);
      float up = max(way.y, 0.0), nearSun = max(dot(way, uSun), 0.0);
      vec3 colour = mix(uHorizon, uZenith, 1.0 - exp(-up * 5.0));
      colour += uSunColour * (0.2 * pow(nearSun, 12.0) + 14.0 * smoothstep(0.9994, 0.9996, nearSun)) * (1.0 - uRain);

      vec2 overhead = way.xz / (up + 0.12) + uShowSeconds * uMotion * 0.004;
      float cloud = 0.6 * blotches(overhead, 0.9).r + 0.27 * blotches(overhead, 0.33).g + 0.13 * blotches(overhead, 0.11).b;
      cloud = smoothstep(0.56 - 0.35 * uRain, 0.78, cloud) * smoothstep(0.0, 0.12, up);
      vec2 chart = vec2(atan(way.x, way.z), way.y) * 90.0;
      vec4 star = diceOf(chart);
      colour += step(0.9, star.r) * smoothstep(0.1, 0.0, length(fract(chart) - 0.2 - 0.6 * star.gb)) * pow(uNight, 8.0) * min(9.0 * up, 1.5) * (1.0 - uRain);
      gl_FragColor = vec4(mix(colour, uHorizon * 0.75 + uSunColour * 0.25, cloud * 0.85), 1.0);
    }
  `,
  side: BackSide,
  depthTest: false,
  depthWrite: false,
});

const [across, upwards] = [new Vector3(), new Vector3()];

function prepare(part: Object3D, isLit: boolean): void {
  if (part instanceof SurfaceMesh) part.dress(isLit);
  if ('material' in part && part.material instanceof Material) relief.compileInto(part.material);
  if (part.customDepthMaterial) relief.compileInto(part.customDepthMaterial);
  if (part instanceof LandSheet) part.followRelief();
}

export class Outdoors extends Scene {
  override fog = new Fog(0);
  private readonly sun = new DirectionalLight(0, Math.PI);
  private readonly skylight = new HemisphereLight(0, 0, Math.PI);
  private readonly sky = meshOf(new SphereGeometry(1, 16, 8), SKY, Layer.sky);
  private subject: Object3D | undefined;

  constructor() {
    super();
    const { uSunColour, uSkyColour, uBounceColour, uHorizon } = environment;
    this.sun.color = uSunColour.value;
    Object.assign(this.skylight, { color: uSkyColour.value, groundColor: uBounceColour.value });
    this.fog.color = uHorizon.value;
    this.add(this.sun, this.sun.target, this.skylight, this.sky);
    // Shaders place everything but the lights, so Three need not work out any other matrix.
    this.updateMatrixWorld();
    this.matrixWorldAutoUpdate = false;
  }

  /** Call it on every frame, once the subject and the view are up to date. */
  show(subject: Object3D, { shadowTexels }: Quality): void {
    if (subject !== this.subject) {
      this.subject?.removeFromParent();
      this.add((this.subject = subject));
      subject.matrixWorldAutoUpdate = false;
    }
    const isLit = shadowTexels > 0;
    subject.traverseVisible((part) => prepare(part, isLit));
    this.sky.visible = view.hasLens;
    this.sun.castShadow = isLit;
    if (isLit) this.aimShadows(shadowTexels);
    this.thickenAir();
  }

  /** The shadow map covers what is in view. It moves by whole texels, so that edges do not crawl as the view pans. */
  private aimShadows(texels: number): void {
    const { shadow, position, target } = this.sun;
    if (shadow.mapSize.x !== texels) {
      shadow.dispose();
      Object.assign(shadow, { map: null, bias: -0.00004 });
      shadow.mapSize.set(texels, texels);
    }
    const towardsSun = environment.uSun.value;
    const right = 2 ** (Math.ceil(4 * Math.log2(view.groundRadius + 4 + relief.highestMetres)) / 4);
    const top = right * towardsSun.y + (TALLEST_METRES + relief.highestMetres) / 2;
    Object.assign(shadow.camera, {
      left: -right,
      right,
      top,
      bottom: -top,
      far: 2 * SUN_METRES,
    }).updateProjectionMatrix();
    const texelMetres = (2 * right) / texels;
    shadow.radius = clamp(PENUMBRA_METRES / texelMetres, 1.2, 6);
    shadow.normalBias = 0.02 + 1.2 * shadow.radius * texelMetres;

    target.position.set(view.centre.x, view.centreMetres, view.centre.z);
    across.set(0, 1, 0).cross(towardsSun).normalize();
    upwards.crossVectors(towardsSun, across);
    target.position.addScaledVector(across, -(target.position.dot(across) % texelMetres));
    target.position.addScaledVector(upwards, -(target.position.dot(upwards) % ((2 * top) / texels)));
    position.copy(target.position).addScaledVector(towardsSun, SUN_METRES);
    for (const part of [this.sun, target]) part.updateMatrixWorld();
  }

  /** The far side of the view fades a little into the air, and through a lens the hills fade right away. */
  private thickenAir(): void {
    const clarity = 1 - 0.45 * environment.uRain.value;
    this.fog.near = view.distanceMetres + (view.hasLens ? 0 : -0.4 * view.viewMetres);
    this.fog.far = this.fog.near + clarity * (view.hasLens ? 520 + view.viewMetres : 120 + 6 * view.viewMetres);
  }
}
