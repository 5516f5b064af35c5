import { campaignView } from '#main/simulation/game/views/campaign';
import { complaintsOf } from '#main/simulation/game/views/complaints';
import { hudOf } from '#main/simulation/game/views/hud';
import { shutDownReport } from '#main/simulation/game/views/night-report';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { type Grounds, layoutOf } from '#shared/grounds/grounds';
import type { Selection } from '#shared/protocol/requests';
import type { Complaint, Update } from '#shared/protocol/snapshot';
import type { Session } from './session';

const COMPLAINTS_EVERY_MS = 1000;

/**
 * Decides what the window is sent. One update is in flight until it is acknowledged, so a slow or hidden window
 * builds no backlog: it just misses the snapshots in between, and gets their events with the next.
 */
export class Publisher {
  private readonly packer = new CrowdPacker();
  private isAttached = false;
  private inFlight: Update | null = null;
  private unconfirmedEvents: Update['events'] = [];
  private sent = { revision: -1, worldId: 0, grounds: null as Grounds | null, days: -1, happenings: -1, report: false };
  private selection: Selection = null;
  private complaints = { list: [] as Complaint[], atMs: -Infinity };

  constructor(private readonly session: Session) {}

  /** A page has just loaded. It is sent everything again, with any events that the page before it never acknowledged. */
  attach(): void {
    if (this.inFlight?.snapshot.worldId === this.session.worldId) this.unconfirmedEvents = [...this.inFlight.events];
    this.isAttached = true;
    this.inFlight = null;
    this.sent.worldId = 0;
  }

  acknowledge(): void {
    this.inFlight = null;
  }

  select(selection: Selection): void {
    this.selection = selection;
    this.session.revision++;
  }

  get hasUpdate(): boolean {
    const { revision, worldId } = this.session;
    return this.isAttached && !this.inFlight && (revision !== this.sent.revision || worldId !== this.sent.worldId);
  }

  get hasNewMap(): boolean {
    return this.hasUpdate && this.session.world.grounds !== this.sent.grounds;
  }

  /** Call only when `hasUpdate`. */
  takeUpdate(nowMs: number): Update {
    const { world, worldId, revision, speed, laggingAt, isShowcase, happenings, fault } = this.session;
    const isNewWorld = worldId !== this.sent.worldId;
    if (isNewWorld) {
      this.sent = { revision, worldId, grounds: null, days: -1, happenings: -1, report: false };
      this.selection = null;
    }
    if (isNewWorld || !this.session.isRunning || nowMs - this.complaints.atMs >= COMPLAINTS_EVERY_MS) {
      this.complaints = { list: complaintsOf(world), atMs: nowMs };
    }
    const { grounds, nextBuildingId, seed, location, ticks } = world;
    const { pastDays } = world.festival;
    const snapshot = {
      worldId,
      isShowcase,
      seed,
      ticks,
      speed,
      laggingAt,
      fault,
      location,
      pastDays: pastDays.length === this.sent.days ? null : pastDays,
      hud: hudOf(world, this.selection, this.complaints.list),
      ...this.packer.pack(world),
      map: grounds === this.sent.grounds ? null : { layout: layoutOf(grounds), nextBuildingId },
      campaign:
        world.campaign && !fault && happenings !== this.sent.happenings ? campaignView(world, world.campaign) : null,
      report: this.sent.report ? null : shutDownReport(world),
    };
    this.sent = {
      revision,
      worldId,
      grounds,
      days: pastDays.length,
      happenings,
      report: world.festival.shutDown !== null,
    };
    const events = [...this.unconfirmedEvents.splice(0), ...this.session.takeEvents()];
    this.inFlight = { revision, snapshot, events };
    return this.inFlight;
  }
}
