import { Color, PlaneGeometry } from 'three';
import type { Spot } from '#shared/supply/level';
import { Instances } from '../../../engine/instances';
import { Layer, material, OVERLAY } from '../../../engine/shading';
import { pointOf } from '../board/spots';

/** A route ends in a ring. Wood flows as chevrons, and stone as solid arrowheads. */
const STYLES = { route: 0, wood: 1, stone: 2 };

/**
 * Stretches a quad between the two ends in `place`. `look` holds the colour and then the style. `vAlong` gives the
 * fragment shader the metres along the line, the metres to its side, and its whole length.
 */
const VERTEX = /* glsl */ `
  attribute vec4 place, look;
  varying vec4 vLook;
  varying vec3 vAlong;
  void main() {
    vec2 span = place.zw - place.xy;
    float metres = length(span);
    vec2 way = span / metres;
    vAlong = vec3(mix(-0.6, metres + 0.6, position.z + 0.5), position.x * 1.2, metres);
    vLook = look;
    vec2 ground = place.xy + way * vAlong.x + vec2(way.y, -way.x) * vAlong.y;
    gl_Position = project(vec3(ground.x, 0.03, ground.y));
  }
`;

/** Each style is a signed distance: `outside` is the metres from the shape's edge, and is negative within it. */
const FRAGMENT = /* glsl */ `
  varying vec4 vLook;
  varying vec3 vAlong;
  void main() {
    float along = vAlong.x, aside = abs(vAlong.y), metres = vAlong.z, outside;
    if (vLook.a < 0.5) {
      float toEnd = length(vec2(along - metres, aside));
      outside = min(abs(toEnd - 0.46) - 0.06, max(aside - 0.3, max(-along, 0.46 - toEnd + step(metres, along))));
    } else {
      float phase = fract((along + aside) / 0.66 - uSeconds * uMotion * 1.2) * 0.66;
      float behind = fract(along / 0.66 - uSeconds * uMotion * 1.2) * 0.66;
      float mark = vLook.a < 1.5 ? abs(phase - 0.33) - 0.11 : max(0.15 - behind, behind + 1.4 * aside - 0.55);
      outside = max(max(mark, aside - 0.26), max(0.1 - along, along - metres + 0.1));
    }
    gl_FragColor = vec4(vLook.rgb, clamp(0.5 - outside * uPixelsPerMetre, 0.0, 1.0) * (vLook.a < 0.5 ? 0.5 : 1.0));
  }
`;

export interface Line {
  from: Spot;
  to: Spot;
  colour: string;
  style: keyof typeof STYLES;
}

/** Routes and the flow of cargo, painted on the board. */
export class Lines extends Instances {
  constructor() {
    const paint = material({ vertexShader: VERTEX, fragmentShader: FRAGMENT, ...OVERLAY, depthTest: true });
    super(new PlaneGeometry(1, 1).rotateX(-Math.PI / 2), paint, Layer.glow);
  }

  show(lines: readonly Line[]): void {
    this.lay(lines, ({ from, to, colour, style }) => {
      const [a, b] = [pointOf(from), pointOf(to)];
      return [a.x, a.z, b.x, b.z, ...new Color(colour).toArray(), STYLES[style]];
    });
  }
}
