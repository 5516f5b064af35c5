/** macOS has its own modifier keys and habits. Windows and Linux share theirs. */
export const system = (): 'mac' | 'other' => (navigator.platform.startsWith('Mac') ? 'mac' : 'other');
