import { fontOf } from '../../ui/lettering';
import { PAINT } from '../palette';
import type { Sheet } from './encoders';

/** Writes a line on a dark tab in each lower corner of a film's frame. */
export function caption(sheet: Sheet, left: string, right: string): void {
  const { width, height } = sheet.canvas;
  const em = Math.max(13, Math.round(height / 32));
  Object.assign(sheet, { font: fontOf(500, em), textBaseline: 'middle', textAlign: 'left' });
  for (const [corner, text] of [left, right].entries()) {
    const tab = sheet.measureText(text).width + 1.4 * em;
    const x = corner === 0 ? 0.6 * em : width - 0.6 * em - tab;
    sheet.fillStyle = PAINT.ink;
    sheet.beginPath();
    sheet.roundRect(x, height - 2.4 * em, tab, 1.8 * em, 0.9 * em);
    sheet.fill();
    sheet.fillStyle = PAINT.cream;
    sheet.fillText(text, x + 0.7 * em, height - 1.45 * em);
  }
}
