/** The small things that the map repeats. Each stands with the middle of its foot at `x`, `y`. */

import { INKS } from './inks';

interface Placed {
  x: number;
  y: number;
  size?: number;
}

const standing = ({ x, y, size = 1 }: Placed): string => `translate(${x} ${y}) scale(${size})`;

export const Tree = ({ colour = INKS.leaf, ...at }: Placed & { colour?: string }) => (
  <g transform={standing(at)}>
    <path d="M-1.5 0v-8h3v8z" fill={INKS.wood} />
    <circle cy={-13} r={8} fill={colour} />
    <circle cx={-2.5} cy={-15.5} r={3.5} fill="#fff" opacity={0.18} />
  </g>
);

export const Pine = (at: Placed) => (
  <g transform={standing(at)}>
    <path d="M-1.5 0v-5h3v5z" fill={INKS.wood} />
    <path d="M0-26l7 12h-3l6 10h-20l6-10h-3z" fill={INKS.pine} />
    <path d="M0-26v22h-10l6-10h-3z" fill="#fff" opacity={0.12} />
  </g>
);

export const Hill = (at: Placed) => (
  <g transform={standing(at)}>
    <path d="M-28 0q14-26 28-26t28 26z" fill={INKS.hill} />
    <path d="M0-26q14 0 28 26h-20q2-16-8-26z" fill={INKS.leaf} opacity={0.6} />
  </g>
);

export const House = ({ roof, ...at }: Placed & { roof: string }) => (
  <g transform={standing(at)}>
    <path d="M-9 0v-12h18v12z" fill={INKS.paper} />
    <path d="M-12-11l12-11 12 11z" fill={roof} />
    <path d="M-5 0v-7h4v7zM2-4v-4h4v4z" fill={INKS.slate} />
  </g>
);

export const Tower = ({ floors, colour, ...at }: Placed & { floors: number; colour: string }) => (
  <g transform={standing(at)}>
    <rect x={-8} y={-8 * floors - 4} width={16} height={8 * floors + 4} rx={1.5} fill={colour} />
    <path
      d={`M-3.5-4v${-8 * floors + 4}M3.5-4v${-8 * floors + 4}`}
      stroke={INKS.paper}
      strokeWidth={3}
      strokeDasharray="4"
    />
  </g>
);

export const Stage = ({ roof, ...at }: Placed & { roof: string }) => (
  <g transform={standing(at)}>
    <path d="M-13-3v-13h26v13z" fill={INKS.ink} />
    <path d="M-7-16l-4 13h9zM7-16l-5 13h9z" fill={INKS.gold} opacity={0.85} />
    <path d="M-16-15q16-15 32 0z" fill={roof} />
    <path d="M-16 0v-4h32v4z" fill={INKS.paper} />
  </g>
);

export const Cactus = (at: Placed) => (
  <path
    transform={standing(at)}
    d="M0 0v-20M0-7h-6v-7M0-10h6v-7"
    fill="none"
    stroke={INKS.leaf}
    strokeWidth={4}
    strokeLinecap="round"
    strokeLinejoin="round"
  />
);

export const Wave = (at: Placed) => (
  <path
    transform={standing(at)}
    d="M-12 0q3-4 6 0t6 0 6 0 6 0"
    fill="none"
    stroke={INKS.foam}
    strokeWidth={1.6}
    strokeLinecap="round"
  />
);

export const Flag = ({ colour, ...at }: Placed & { colour: string }) => (
  <g transform={standing(at)}>
    <path d="M0 0v-16" stroke={INKS.ink} strokeWidth={1.2} />
    <path d="M0-16l9 3-9 3z" fill={colour} />
  </g>
);

/** A row of heads, `count` long, that starts at `x`. */
export const Fans = ({ count, ...at }: Placed & { count: number }) => (
  <g transform={standing(at)}>
    {Array.from({ length: count }, (_, fan) => (
      <circle
        key={fan}
        cx={fan * 5}
        cy={-2 - (fan % 2) * 2}
        r={2.2}
        fill={[INKS.coral, INKS.paper, INKS.violet, INKS.gold, INKS.rose][fan % 5]}
      />
    ))}
  </g>
);
