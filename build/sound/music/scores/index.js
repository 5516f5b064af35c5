import { folk } from './folk.js';
import { hipHop } from './hip-hop.js';
import { metal } from './metal.js';
import { pop } from './pop.js';
import { reggae } from './reggae.js';
import { rock } from './rock.js';
import { soul } from './soul.js';
import { techno } from './techno.js';

export const SCORES = { rock, pop, techno, folk, 'hip-hop': hipHop, reggae, metal, soul };
