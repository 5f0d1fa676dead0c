import * as v from 'valibot'
import { MOST_ENTRANTS, type RosterReport } from '../contract/leagues.ts'
import { type Player, PlayerName } from '../contract/players.ts'
import { counted } from '../engine/phrases.ts'
import { Failure } from '../failure.ts'
import type { KeyMailJob } from '../jobs/job.ts'
import { mailService } from '../notify/mail/providers.ts'
import { spendQuota } from '../notify/quota.ts'
import { draftPlayer } from '../players/accounts.ts'
import { newId } from '../secrets.ts'
import type { Services } from '../services.ts'
import { knownGame } from '../tables/create.ts'
import { joinPath } from './desk.ts'
import { organise, readAsOrganiser } from './organise.ts'
import { type Roster, type RosterEntry, readRoster } from './roster/read-roster.ts'
import { newEntrant, obstacleToEntry } from './season/entry.ts'
import { DAY, type Season } from './season/season.ts'
import type { StoredLeague } from './store.ts'
import type { Extras } from './update.ts'

const INVITATION_LIFE = 90 * DAY

function objectionTo({ invited }: Season, { name, email }: RosterEntry): string | null {
  if (invited.includes(email)) return 'This address has been invited already.'
  const [issue] = v.safeParse(PlayerName, name).issues ?? []
  return issue ? `${issue.message}.` : null
}

function reportOn(season: Season, roster: Roster): RosterReport {
  const obstacle = obstacleToEntry(season)
  if (obstacle) throw new Failure('entry-closed', obstacle)
  const report: RosterReport = { added: [], skipped: [...roster.skipped] }
  for (const entry of roster.entries) {
    const reason = objectionTo(season, entry)
    if (reason) report.skipped.push({ line: entry.line, reason })
    else report.added.push({ name: entry.name, email: entry.email })
  }
  const total = season.entrants.length + report.added.length
  if (total > MOST_ENTRANTS) {
    const limit = `A league has at most ${MOST_ENTRANTS} entrants`
    throw new Failure('too-large', `${limit}, and this roster would make it ${total}.`)
  }
  report.skipped.sort((a, b) => a.line - b.line)
  return report
}

/** Each person gets a new player, who has no address to be written to until they accept. */
function invite(
  services: Services,
  { id, season }: StoredLeague,
  caller: Player,
  people: RosterReport['added'],
): Extras {
  const game = knownGame(season.settings.game).name
  const invitations = people.map(({ name, email }) => {
    const { player, write } = draftPlayer(services, name)
    const code = newId()
    season.entrants.push({ ...newEntrant(player.id), status: 'invited', email, code })
    season.invited.push(email)
    const mail: KeyMailJob = {
      kind: 'key-mail',
      id: `invitation-${id}`,
      playerId: player.id,
      address: email,
      subject: `You are invited to a league of ${game}`,
      lines: [
        `${caller.name} has entered you in "${season.name}", a league of ${game} on Postern.`,
        'It is played in the browser, a few minutes a day. Accept, and your turns are mailed here.',
      ],
      label: 'Accept the invitation',
      path: joinPath(id, code),
      life: INVITATION_LIFE,
    }
    return { write, mail }
  })
  return {
    log: `${caller.name} invited ${counted(people.length, 'person', 'people')} from a roster.`,
    writes: invitations.map(({ write }) => write),
    jobs: mailService(services.env) === 'off' ? [] : invitations.map(({ mail }) => mail),
  }
}

export async function importRoster(
  services: Services,
  caller: Player,
  id: string,
  { file, preview }: { file: Uint8Array; preview: boolean },
): Promise<RosterReport> {
  const { season } = await readAsOrganiser(services, caller, id)
  const roster = readRoster(file)
  if ('problem' in roster) throw new Failure('malformed', roster.problem)
  const report = reportOn(season, roster)
  if (preview || report.added.length === 0) return report

  await spendQuota(services, 'league invitations', caller.id, report.added.length)
  await organise(services, caller, id, (league) => {
    const { added } = reportOn(league.season, roster)
    return added.length > 0 ? invite(services, league, caller, added) : null
  })
  return report
}
