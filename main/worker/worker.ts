/** The simulation thread's entry. */

import { serve } from './serve';
import { Session } from './session';

serve(Session);
