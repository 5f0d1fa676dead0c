import { webhooks } from '../../db/schema/notices.ts'
import type { League, NewLeague, StartLeague } from '../contract/leagues.ts'
import { LONGEST_NAME, type Player } from '../contract/players.ts'
import { counted } from '../engine/phrases.ts'
import { Failure } from '../failure.ts'
import { spendQuota } from '../quota.ts'
import { newDiceSecret, newId } from '../secrets.ts'
import type { Services } from '../services.ts'
import { untilSettled, writeAll } from '../statements.ts'
import { toEntrants } from './announcements.ts'
import { mention } from './log.ts'
import { carriedOver } from './season/entry.ts'
import { start } from './season/progress.ts'
import type { Season } from './season/season.ts'
import { settle } from './season/settings.ts'
import { showLeague } from './show.ts'
import { hasAccount, leagueWrites, readLeague, type StoredLeague } from './store.ts'
import { type Extras, updateLeague } from './update.ts'

export async function readAsOrganiser(
  services: Services,
  caller: Player,
  id: string,
): Promise<StoredLeague> {
  const league = await readLeague(services, id)
  if (league.season.organisers.includes(caller.id)) return league
  throw new Failure('not-organiser', 'Only an organiser of this league can do that.')
}

/** `act` alters the season, or answers null if it stands as wanted already. */
export function organise(
  services: Services,
  caller: Player,
  id: string,
  act: (league: StoredLeague) => Extras | null,
): Promise<void> {
  return untilSettled(async () => {
    const league = await readAsOrganiser(services, caller, id)
    const extras = act(league)
    if (extras) await updateLeague(services, league, extras)
  })
}

type Founding = Pick<Season, 'name' | 'settings' | 'organisers'> & Partial<Season>

function draftLeague(founding: Founding): StoredLeague {
  const season: Season = {
    status: 'open',
    secret: newDiceSecret(),
    invite: newId(),
    entrants: [],
    invited: [],
    roundCount: 0,
    rounds: [],
    number: 1,
    ...founding,
  }
  return { id: newId(), revision: 0, season, people: new Map(), members: [], webhook: null }
}

export async function createLeague(
  services: Services,
  caller: Player,
  { name, ...plan }: NewLeague,
): Promise<League> {
  const league = draftLeague({ name, settings: settle(plan), organisers: [caller.id] })
  await spendQuota(services, 'new leagues', caller.id)
  await writeAll(services, leagueWrites(services, league))
  return showLeague(services, league.id, caller.id)
}

export async function changeSettings(
  services: Services,
  caller: Player,
  id: string,
  { name, ...plan }: NewLeague,
): Promise<League> {
  await organise(services, caller, id, ({ season }) => {
    if (season.status !== 'open') {
      throw new Failure('not-now', 'The settings are fixed once a league has started.')
    }
    season.name = name
    season.settings = settle(plan)
    return { log: `${mention(caller.id)} changed the settings.` }
  })
  return showLeague(services, id, caller.id)
}

export async function startLeague(
  services: Services,
  caller: Player,
  id: string,
  { acceptedOnly }: StartLeague,
): Promise<League> {
  await organise(services, caller, id, ({ season }) => {
    if (season.status !== 'open') return null
    if (acceptedOnly) season.entrants = season.entrants.filter(({ status }) => status === 'entered')
    start(season)
    const field = counted(season.entrants.length, 'entrant')
    return { log: `${mention(caller.id)} started the season with ${field}.` }
  })
  return showLeague(services, id, caller.id)
}

function nextName({ name, number }: Season): string {
  const suffix = `, season ${number + 1}`
  const stem = [...name.replace(/, season \d+$/, '')]
  while (stem.join('').length + suffix.length > LONGEST_NAME) stem.pop()
  return stem.join('') + suffix
}

/** A season has one successor, however often it is asked for. It opens for entry, unstarted. */
export async function openNextSeason(
  services: Services,
  caller: Player,
  id: string,
  name?: string,
): Promise<League> {
  let nextId = ''
  await organise(services, caller, id, (league) => {
    const { season, webhook } = league
    nextId = season.next ?? ''
    if (season.next) return null
    if (season.status !== 'finished') throw new Failure('not-now', 'This season is not over yet.')
    const next = draftLeague({
      name: name ?? nextName(season),
      settings: season.settings,
      organisers: season.organisers,
      entrants: carriedOver(season).filter(({ playerId }) => hasAccount(league, playerId)),
      number: season.number + 1,
      previous: id,
    })
    nextId = next.id
    season.next = next.id
    const hooks = webhook ? [{ ...webhook, ownerId: next.id }] : []
    return {
      log: `${mention(caller.id)} opened the next season.`,
      writes: [
        ...leagueWrites(services, next),
        ...hooks.map((hook) => services.db.insert(webhooks).values(hook)),
      ],
      jobs: toEntrants(next, {
        type: 'league.entered',
        title: `You are entered in ${next.season.name}.`,
        lines: ['To sit this season out, leave the league on its page before it starts.'],
      }),
    }
  })
  return showLeague(services, nextId, caller.id)
}
