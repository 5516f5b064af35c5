import { createContext } from 'react';

/**
 * What returns from a test play to the scenario editor, or null in any other game. The shell provides it, since the
 * editor is built on the festival, which therefore cannot import it.
 */
export const WayBackToEditor = createContext<(() => void) | null>(null);
