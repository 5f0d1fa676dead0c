import * as v from 'valibot'
import { MOST_ENTRANTS, type RosterReport } from '../contract/leagues.ts'
import { type Player, PlayerName } from '../contract/players.ts'
import { counted } from '../engine/phrases.ts'
import { Failure } from '../failure.ts'
import type { KeyMailJob } from '../jobs/job.ts'
import { mailService } from '../notify/mail/providers.ts'
import { draftPlayer } from '../players/accounts.ts'
import { inboxOf, spendForEach, spendQuota } from '../quota.ts'
import { newId } from '../secrets.ts'
import type { Services } from '../services.ts'
import { knownGame } from '../tables/create.ts'
import { DAY } from '../time.ts'
import { joinPath } from './desk.ts'
import { mention } from './log.ts'
import { organise, readAsOrganiser } from './organise.ts'
import { type Roster, type RosterEntry, readRoster } from './roster/read-roster.ts'
import { newEntrant, obstacleToEntry } from './season/entry.ts'
import type { Season } from './season/season.ts'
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
    log: `${mention(caller.id)} invited ${counted(people.length, 'person', 'people')} from a roster.`,
    writes: invitations.map(({ write }) => write),
    jobs: mailService(services.env) === 'off' ? [] : invitations.map(({ mail }) => mail),
  }
}

/** Leaves out the people whom other leagues have written to enough for one day. */
async function withinQuotas(
  services: Services,
  caller: Player,
  roster: Roster,
  people: RosterReport['added'],
): Promise<Roster> {
  await spendQuota(services, 'league invitations', caller.id, people.length)
  if (mailService(services.env) === 'off') return roster
  await spendQuota(services, 'mails from this site to new addresses', 'site', people.length)
  const inboxes = people.map(({ email }) => inboxOf(email))
  const full = await spendForEach(services, 'invitations to one address', inboxes)
  const isFull = ({ email }: RosterEntry): boolean => full.includes(inboxOf(email))
  const reason = 'This address has had too many invitations today. Give them the shared link.'
  const left = roster.entries.filter(isFull).map(({ line }) => ({ line, reason }))
  return {
    entries: roster.entries.filter((entry) => !isFull(entry)),
    skipped: [...roster.skipped, ...left],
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

  const allowed = await withinQuotas(services, caller, roster, report.added)
  await organise(services, caller, id, (league) => {
    const { added } = reportOn(league.season, allowed)
    return added.length > 0 ? invite(services, league, caller, added) : null
  })
  return reportOn(season, allowed)
}
