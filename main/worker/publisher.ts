import { campaignView } from '#main/simulation/game/views/campaign';
import { complaintsOf } from '#main/simulation/game/views/complaints';
import { fieldOf, thoughtsOf } from '#main/simulation/game/views/feelings';
import { hudOf, type Voices } from '#main/simulation/game/views/hud';
import { shutDownReport } from '#main/simulation/game/views/night-report';
import { CrowdPacker } from '#main/simulation/game/views/pack-crowd';
import { type Grounds, layoutOf } from '#shared/grounds/grounds';
import type { Selection } from '#shared/protocol/requests';
import type { Update } from '#shared/protocol/snapshot';
import type { Session } from './session';

/** What takes a pass over the whole crowd is worked out only this often. */
const SURVEY_EVERY_MS = 1000;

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
  private voices: Voices = { complaints: [], thoughts: [] };
  private surveyedAtMs = -Infinity;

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
    const { world, worldId, revision, speed, isSkipping, laggingAt, isShowcase, happenings, fault } = this.session;
    const isNewWorld = worldId !== this.sent.worldId;
    if (isNewWorld) {
      this.sent = { revision, worldId, grounds: null, days: -1, happenings: -1, report: false };
      this.selection = null;
    }
    const isSurveyDue = isNewWorld || !this.session.isRunning || nowMs - this.surveyedAtMs >= SURVEY_EVERY_MS;
    if (isSurveyDue) {
      this.voices = { complaints: complaintsOf(world), thoughts: thoughtsOf(world) };
      this.surveyedAtMs = nowMs;
    }
    const { grounds, nextBuildingId, seed, location, ticks } = world;
    const { pastDays } = world.festival;
    const snapshot = {
      worldId,
      isShowcase,
      seed,
      ticks,
      speed,
      isSkipping,
      laggingAt,
      fault,
      location,
      pastDays: pastDays.length === this.sent.days ? null : pastDays,
      hud: hudOf(world, this.selection, this.voices),
      field: isSurveyDue ? fieldOf(world) : null,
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
