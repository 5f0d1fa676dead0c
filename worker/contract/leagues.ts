import * as v from 'valibot'
import { Count, Instant, OptionValue, ShortText } from './fields.ts'
import { WebhookSchema } from './notices.ts'
import { Player, PlayerName } from './players.ts'

export const MOST_ENTRANTS = 300
export const LARGEST_ROSTER = 256 * 1024

function between(least: number, most: number): v.GenericSchema<number> {
  const message = `Expected a whole number from ${least} to ${most}`
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  )
}

export const LeagueFormat = v.picklist(['round-robin', 'swiss', 'knockout', 'duplicate'])
export type LeagueFormat = v.InferOutput<typeof LeagueFormat>

export const LeagueStatus = v.picklist(['open', 'playing', 'finished'])
export type LeagueStatus = v.InferOutput<typeof LeagueStatus>

const Choices = v.object({
  /** Given to each scenario that has an option of that id. */
  options: v.record(ShortText, OptionValue),
  /** The seats in each game. */
  tableSize: between(1, 6),
  /** With 2, a pair plays once on each side. A larger table plays one game. */
  gamesPerPairing: between(1, 2),
  /** For a Swiss or duplicate league. Null suits it to the field. */
  rounds: v.nullable(between(1, 20)),
  /** The most entrants in one division of a round robin. */
  divisionSize: v.nullable(between(3, 64)),
  /** How many rounds of a round robin or duplicate league are played side by side. */
  roundsAtOnce: between(1, 8),
  roundDays: between(1, 180),
  /** Null is no clock. */
  daysPerTurn: v.nullable(between(1, 14)),
  /** What settles a level knockout tie. */
  decider: v.picklist(['faster-win', 'extra-game']),
  /** Anyone with the shared link may enter. */
  openEntry: v.boolean(),
})

const essentials = {
  game: ShortText,
  /** Played in turn, one to a round. */
  scenarios: v.pipe(
    v.array(ShortText),
    v.minLength(1, 'Choose at least one scenario'),
    v.maxLength(30),
  ),
  format: LeagueFormat,
}

export const LeagueSettings = v.object({ ...essentials, ...Choices.entries })
export type LeagueSettings = v.InferOutput<typeof LeagueSettings>

export const LeaguePlan = v.object({ ...essentials, ...v.partial(Choices).entries })
export type LeaguePlan = v.InferOutput<typeof LeaguePlan>

/** POST /api/leagues, and PUT /api/leagues/:id before the start. */
export const NewLeague = v.object({ name: PlayerName, ...LeaguePlan.entries })
export type NewLeague = v.InferOutput<typeof NewLeague>

/** POST /api/leagues/preview */
export const LeaguePreview = v.object({
  ...LeaguePlan.entries,
  entrants: between(1, MOST_ENTRANTS),
})
export type LeaguePreview = v.InferOutput<typeof LeaguePreview>

/** What a season will ask of its players, and how it is scored. */
export const Outlook = v.object({
  entrants: v.number(),
  rounds: v.number(),
  divisions: v.number(),
  /** The most that one player has. */
  gamesPerPlayer: v.number(),
  gamesAtOnce: v.number(),
  /** If every round runs to its last day. */
  endsBy: Instant,
  scoring: v.array(v.string()),
  tieBreaks: v.array(v.object({ name: v.string(), meaning: v.string() })),
  warnings: v.array(v.string()),
})
export type Outlook = v.InferOutput<typeof Outlook>

export const Decided = v.picklist(['played', 'walkover', 'unfinished', 'void', 'ruling'])
export type Decided = v.InferOutput<typeof Decided>

export const LeagueGame = v.object({
  id: v.string(),
  /** In seat order. */
  players: v.array(v.string()),
  /** The index of its match in the round. */
  match: v.number(),
  /** By seat. Null until it has ended, and in a duplicate league until its round has. */
  points: v.nullable(v.array(v.number())),
  decided: v.nullable(Decided),
})
export type LeagueGame = v.InferOutput<typeof LeagueGame>

/** A pair, a table or a party. A lone player outside a duplicate league has a bye. */
export const LeagueMatch = v.object({
  players: v.array(v.string()),
  /** So far, in the order of `players`. */
  points: v.array(v.number()),
  bye: v.boolean(),
  over: v.boolean(),
  /** In a knockout. */
  advances: v.nullable(v.string()),
})
export type LeagueMatch = v.InferOutput<typeof LeagueMatch>

export const LeagueRound = v.object({
  scenario: v.string(),
  scenarioName: v.string(),
  roles: v.array(v.string()),
  endsAt: Instant,
  closed: v.boolean(),
  matches: v.array(LeagueMatch),
  /** Those made so far. A walkover has none. */
  games: v.array(LeagueGame),
})
export type LeagueRound = v.InferOutput<typeof LeagueRound>

export const EntrantStatus = v.picklist(['invited', 'entered', 'withdrawn'])
export type EntrantStatus = v.InferOutput<typeof EntrantStatus>

export const Standing = v.object({
  player: Player,
  /** Within the division, from 1. Entrants whom no tie-break parts share one. */
  rank: v.number(),
  points: v.number(),
  division: v.number(),
  status: EntrantStatus,
  played: v.number(),
  /** In the order of the outlook's `tieBreaks`. */
  tieBreaks: v.array(v.number()),
  rating: v.nullable(v.number()),
})
export type Standing = v.InferOutput<typeof Standing>

const Link = v.object({ code: v.string(), url: v.string() })

export const DeskEntrant = v.object({
  player: Player,
  status: EntrantStatus,
  /** From the roster. An address that a player gave Postern is never shown. */
  email: v.nullable(v.string()),
  reachable: v.boolean(),
  /** Since when a game has been waiting for them, if that is long. */
  lateSince: v.nullable(Instant),
  seatLink: v.nullable(Link),
})
export type DeskEntrant = v.InferOutput<typeof DeskEntrant>

export const Desk = v.object({
  entrants: v.array(DeskEntrant),
  organiserLink: v.nullable(Link),
  webhook: v.nullable(WebhookSchema),
})
export type Desk = v.InferOutput<typeof Desk>

export const League = v.object({
  id: v.string(),
  name: v.string(),
  game: v.string(),
  gameName: v.string(),
  format: LeagueFormat,
  status: LeagueStatus,
  settings: LeagueSettings,
  outlook: Outlook,
  organisers: v.array(Player),
  /** For organisers, while the shared link admits entrants. */
  invite: v.nullable(Link),
  rounds: v.array(LeagueRound),
  standings: v.array(Standing),
  champions: v.array(Player),
  /** The latest acts, oldest first. */
  log: v.array(v.object({ at: Instant, text: v.string() })),
  season: v.number(),
  previous: v.nullable(v.string()),
  next: v.nullable(v.string()),
  /** For organisers. */
  desk: v.nullable(Desk),
})
export type League = v.InferOutput<typeof League>

/** GET /api/leagues/:id/invites/:code */
export const LeagueInvite = v.object({
  league: League,
  /** What the code gives: a new place, an entrant's place, or a share in running the league. */
  offers: v.picklist(['entry', 'place', 'organising']),
  /** Whose place. */
  place: v.nullable(Player),
})
export type LeagueInvite = v.InferOutput<typeof LeagueInvite>

export const JoinLeague = v.object({ invite: ShortText })

/** `acceptedOnly` leaves out the imported people who have not accepted yet. */
export const StartLeague = v.object({ acceptedOnly: v.optional(v.boolean()) })
export type StartLeague = v.InferOutput<typeof StartLeague>

export const NextSeason = v.object({ name: v.optional(PlayerName) })

/** With `preview=true` nobody is added or mailed. */
export const RosterQuery = v.object({ preview: v.optional(v.picklist(['true', 'false'])) })

export const RosterReport = v.object({
  added: v.array(v.object({ name: v.string(), email: v.string() })),
  skipped: v.array(v.object({ line: v.number(), reason: v.string() })),
})
export type RosterReport = v.InferOutput<typeof RosterReport>

const reason = v.optional(v.pipe(ShortText, v.regex(/^\P{Cc}*$/u, 'A reason is one line')))

/** POST /api/leagues/:id/acts. Each is written in the public log. */
export const LeagueAct = v.variant('act', [
  v.object({ act: v.literal('extend'), endsAt: v.pipe(Instant, v.safeInteger()), reason }),
  v.object({
    act: v.literal('more-time'),
    playerId: ShortText,
    days: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(30)),
    reason,
  }),
  v.object({
    act: v.literal('rule'),
    gameId: ShortText,
    /** By seat, from 0 to 1. In a duplicate league, the score. */
    points: v.pipe(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6))), v.maxLength(6)),
    reason,
  }),
  v.object({ act: v.literal('withdraw'), playerId: ShortText, reason }),
  v.object({ act: v.literal('merge'), playerId: ShortText, into: ShortText, reason }),
  v.object({ act: v.literal('seat-link'), playerId: ShortText, reason }),
  v.object({ act: v.literal('organiser-link'), reason }),
])
export type LeagueAct = v.InferOutput<typeof LeagueAct>

/** GET /api/me/leagues */
export const MyLeagues = v.object({
  leagues: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      game: v.string(),
      status: LeagueStatus,
      organiser: v.boolean(),
    }),
  ),
})
export type MyLeagues = v.InferOutput<typeof MyLeagues>

/** GET /api/ratings/:game: the best first. */
export const Ratings = v.object({
  ratings: v.array(v.object({ player: Player, rating: v.number(), games: Count })),
})
export type Ratings = v.InferOutput<typeof Ratings>
