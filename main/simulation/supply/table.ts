/** A level being played: the layout with its history, and its run. Commands go in, and events come out. */

import { Board, isSame } from '#shared/supply/board';
import type { Level, Piece } from '#shared/supply/level';
import type { SupplyCommand, SupplyEvent, SupplyReply } from '#shared/supply/run';
import { message, type Message } from '#shared/text/message';
import { playTurn, type Run, startRun } from './run';
import { viewOf } from './view';

const MOST_UNDOS = 200;

export class Table {
  private readonly board: Board;
  private pieces: Piece[];
  private readonly past: Piece[][] = [];
  private future: Piece[][] = [];
  private run: Run;

  /** Pieces that do not fit, as after the level has been edited, are left off. */
  constructor(level: Level, pieces: readonly Piece[] = []) {
    this.board = new Board(level);
    this.pieces = this.board.keptOf(pieces);
    this.run = startRun(level, this.pieces);
  }

  command(command: SupplyCommand): SupplyReply {
    const refusal = this.check(command);
    const events = refusal ? [] : this.apply(command);
    return { refusal, events, view: this.view };
  }

  get view(): SupplyReply['view'] {
    return { ...viewOf(this.run), canUndo: this.past.length > 0, canRedo: this.future.length > 0 };
  }

  private check(command: SupplyCommand): Message | null {
    const { pieces, run } = this;
    if (command.type === 'reset') return null;
    if (command.type === 'step') return run.outcome ? message('supply.refusal.over') : null;
    if (run.turn > 0) return message('supply.refusal.running');
    switch (command.type) {
      case 'place':
        return this.board.placementProblem(pieces, command.piece);
      case 'remove':
        return pieces.some(({ start }) => isSame(start, command.start)) ? null : message('supply.refusal.noPiece');
      case 'clear':
        return pieces.length > 0 ? null : message('supply.refusal.nothingToClear');
      case 'undo':
        return this.past.length > 0 ? null : message('refusal.nothingToUndo');
      case 'redo':
        return this.future.length > 0 ? null : message('refusal.nothingToRedo');
    }
  }

  private apply(command: SupplyCommand): SupplyEvent[] {
    const { pieces, past, future } = this;
    switch (command.type) {
      case 'step':
        return playTurn(this.run);
      case 'place':
        this.change([...pieces, command.piece]);
        break;
      case 'remove':
        this.change(pieces.filter(({ start }) => !isSame(start, command.start)));
        break;
      case 'clear':
        this.change([]);
        break;
      case 'undo':
        future.push(pieces);
        this.pieces = past.pop() ?? pieces;
        break;
      case 'redo':
        past.push(pieces);
        this.pieces = future.pop() ?? pieces;
        break;
      case 'reset':
    }
    this.run = startRun(this.board.level, this.pieces);
    return [];
  }

  private change(pieces: Piece[]): void {
    if (this.past.push(this.pieces) > MOST_UNDOS) this.past.shift();
    this.future = [];
    this.pieces = pieces;
  }
}
