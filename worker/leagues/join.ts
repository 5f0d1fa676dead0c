import { eq, sql } from 'drizzle-orm'
import { leagueMembers, leagues } from '../../db/schema/leagues.ts'
import { players } from '../../db/schema/players.ts'
import { type League, type LeagueInvite, MOST_ENTRANTS } from '../contract/leagues.ts'
import type { Player } from '../contract/players.ts'
import { Failure } from '../failure.ts'
import type { Credential } from '../players/caller.ts'
import { isSameSecret } from '../secrets.ts'
import type { Services } from '../services.ts'
import { untilSettled, writeAll } from '../statements.ts'
import { mention } from './log.ts'
import { markStale, newEntrant, obstacleToEntry, withdraw } from './season/entry.ts'
import { type Entrant, placeOf, type Season } from './season/season.ts'
import { showLeague, viewLeague } from './show.ts'
import { playerIn, readLeague, type StoredLeague } from './store.ts'
import { updateLeague } from './update.ts'

type Offer = 'entry' | 'organising' | Entrant

function offerOf(season: Season, code: string): Offer | undefined {
  const opens = (secret?: string): boolean => secret !== undefined && isSameSecret(code, secret)
  if (opens(season.invite)) return 'entry'
  if (opens(season.organiserCode)) return 'organising'
  return season.entrants.find((entrant) => opens(entrant.code))
}

/** Whoever spent a link may send it again, as a retry does. */
function hasSpent(season: Season, caller: Player, code: string): boolean {
  const spent = [
    placeOf(season, caller.id)?.spentCode,
    season.organisers.includes(caller.id) && season.spentOrganiserCode,
  ]
  return spent.some((secret) => secret && isSameSecret(code, secret))
}

function badInvite(): Failure {
  return new Failure('bad-invite', 'That link is used up, or not for this league. Ask for another.')
}

export async function previewLeagueInvite(
  services: Services,
  credential: Credential,
  id: string,
  code: string,
): Promise<LeagueInvite> {
  const stored = await readLeague(services, id)
  const offer = offerOf(stored.season, code)
  if (!offer) throw badInvite()
  const league = await viewLeague(services, credential, id)
  if (typeof offer === 'string') return { league, offers: offer, place: null }
  return { league, offers: 'place', place: playerIn(stored, offer.playerId) }
}

/** Appends in SQL, so that a crowd who follow the link at once do not make each other retry. */
function enter(services: Services, { id, season }: StoredLeague, caller: Player): Promise<void> {
  const { db } = services
  const obstacle = season.settings.openEntry
    ? obstacleToEntry(season)
    : 'This league takes entrants from its organiser’s roster only.'
  if (obstacle) throw new Failure('entry-closed', obstacle)
  const stillAdmits = sql`${leagues.status} = ${season.status}
    and json_array_length(${leagues.season}, '$.entrants') < ${MOST_ENTRANTS}`
  const entrant = JSON.stringify(newEntrant(caller.id))
  return writeAll(services, [
    db.insert(leagueMembers).values({ leagueId: id, playerId: caller.id, role: 'entrant' }),
    db
      .update(leagues)
      .set({
        revision: sql`case when ${stillAdmits} then ${leagues.revision} + 1 end`,
        season: sql`json_insert(${leagues.season}, '$.entrants[#]', json(${entrant}))`,
      })
      .where(eq(leagues.id, id)),
  ])
}

async function takePlace(
  services: Services,
  league: StoredLeague,
  caller: Player,
  place: Entrant,
): Promise<void> {
  const { season } = league
  const own = placeOf(season, caller.id)
  const changesHands = own !== place
  if (season.status === 'finished') throw new Failure('entry-closed', 'This season is over.')
  if (own && changesHands) {
    if (season.status !== 'open' || place.status !== 'invited') {
      throw new Failure('entry-closed', 'You have a place in this league already.')
    }
    withdraw(season, own)
  }
  const isSealed = season.settings.format === 'duplicate' && season.status === 'playing'
  const peeks = isSealed && season.organisers.includes(caller.id)
  if (peeks && changesHands && place.status !== 'invited') {
    throw new Failure('entry-closed', 'An organiser cannot take over a hidden duplicate game.')
  }
  const log = `${mention(caller.id)} took the place of ${mention(place.playerId)}.`
  if (changesHands) markStale(season, place)
  Object.assign(place, {
    playerId: caller.id,
    status: 'entered',
    spentCode: place.code,
    code: undefined,
  })
  if (!league.people.has(caller.id)) league.people.set(caller.id, { ...caller, skill: null })
  await updateLeague(services, league, changesHands ? { log } : {})
}

/** The place that was imported under the caller's confirmed address. */
async function invitedPlace(
  { db }: Services,
  { entrants }: Season,
  caller: Player,
): Promise<Entrant | undefined> {
  const invited = entrants.filter(({ status }) => status === 'invited')
  if (invited.length === 0) return undefined
  const [player] = await db.select().from(players).where(eq(players.id, caller.id))
  return invited.find(({ email }) => email === player?.email)
}

async function accept(services: Services, caller: Player, id: string, code: string): Promise<void> {
  const league = await readLeague(services, id)
  const { season } = league
  const offer = offerOf(season, code)
  const own = placeOf(season, caller.id)
  if (!offer) {
    if (hasSpent(season, caller, code)) return
    throw badInvite()
  }
  if (offer === 'organising') {
    if (season.organisers.includes(caller.id)) return
    season.organisers.push(caller.id)
    season.organiserCode = undefined
    season.spentOrganiserCode = code
    return updateLeague(services, league, { log: `${mention(caller.id)} became an organiser.` })
  }
  if (offer !== 'entry') return takePlace(services, league, caller, offer)
  if (own?.status === 'withdrawn') {
    throw new Failure('entry-closed', 'You withdrew from this season, which is final.')
  }
  if (own) return
  const place = await invitedPlace(services, season, caller)
  return place ? takePlace(services, league, caller, place) : enter(services, league, caller)
}

/** By the shared link, an invitation, a seat link or an organiser's link. */
export async function joinLeague(
  services: Services,
  caller: Player,
  id: string,
  code: string,
): Promise<League> {
  await untilSettled(() => accept(services, caller, id, code))
  return showLeague(services, id, caller.id)
}

export async function leaveLeague(services: Services, caller: Player, id: string): Promise<League> {
  await untilSettled(async () => {
    const league = await readLeague(services, id)
    const { season } = league
    const own = placeOf(season, caller.id)
    if (!own || own.status === 'withdrawn' || season.status === 'finished') return
    withdraw(season, own)
    const log = season.status === 'playing' ? `${mention(caller.id)} withdrew.` : undefined
    await updateLeague(services, league, { log })
  })
  return showLeague(services, id, caller.id)
}
