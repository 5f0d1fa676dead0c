import type { LeagueSettings, Outlook } from '../../contract/leagues.ts'
import { counted } from '../../engine/phrases.ts'
import { DAY } from '../../time.ts'
import { openRounds, type Season } from './season.ts'
import { divisionSizes, fewestEntrants, gameCount, MOST_GAMES, roundCount } from './size.ts'
import { byePoints, TIE_BREAKS } from './standings.ts'

const LONG_SEASON_DAYS = 365

const DECIDERS: Record<LeagueSettings['decider'], string> = {
  'faster-win':
    'A level tie goes to whoever won in fewer game rounds, and then to the higher seed.',
  'extra-game':
    'A level tie is settled by one more game. If that is drawn, the faster win goes through, and then the higher seed.',
}

function rivalScoring(settings: LeagueSettings): string[] {
  const { format, tableSize, gamesPerPairing, decider } = settings
  const bye = byePoints(settings)
  return [
    tableSize === 2
      ? 'A win scores 1 point, a draw ½ and a loss 0.'
      : 'A game scores the share of your opponents that you beat, from 1 point for first place to 0 for last. A tie counts half.',
    ...(gamesPerPairing === 2 ? ['Each pairing is two games at once, with sides swapped.'] : []),
    'A game unfinished at the end of its round is a draw, but a player who was due to move and never moved at all loses it.',
    ...(bye > 0 ? [`A bye scores ${counted(bye, 'point')}. A missed round scores none.`] : []),
    ...(format === 'knockout'
      ? [DECIDERS[decider], 'The standings count the rounds that each entrant has come through.']
      : []),
  ]
}

const DUPLICATE_SCORING = [
  'Everyone in a round gets the same deal, and their game’s score as points.',
  'Games and scores stay hidden, from organisers too, until the round closes.',
  'A game that is unfinished at the end of its round, or ends without a score, scores 0.',
]

function scoringOf(settings: LeagueSettings): string[] {
  const { format, daysPerTurn } = settings
  return [
    ...(format === 'duplicate' ? DUPLICATE_SCORING : rivalScoring(settings)),
    ...(daysPerTurn
      ? [`Whoever takes over ${counted(daysPerTurn, 'day')} for a turn forfeits.`]
      : []),
    'Withdrawing is final, and forfeits every game not yet finished.',
  ]
}

function warningsOf(settings: LeagueSettings, entrants: number, days: number): string[] {
  const { format, openEntry } = settings
  const shorter =
    format === 'round-robin' ? 'Divisions or rounds side by side' : 'Fewer or shorter rounds'
  return [
    format === 'duplicate' &&
      openEntry &&
      'With open entry, someone could enter under a second name to scout the deal. To prevent that, enter people from a roster only.',
    days > LONG_SEASON_DAYS && `This season could last over a year. ${shorter} would shorten it.`,
    gameCount(settings, entrants) > MOST_GAMES &&
      `A season has at most ${MOST_GAMES} games, and this one would have more.`,
  ].flatMap((warning) => warning || [])
}

/** The longest that so many rounds can take. */
function daysFor(settings: LeagueSettings, rounds: number): number {
  const { format, decider, roundsAtOnce, roundDays } = settings
  const legs = format === 'knockout' && decider === 'extra-game' ? 2 : 1
  return Math.ceil(rounds / roundsAtOnce) * roundDays * legs
}

/** For a season of this many entrants that starts now. */
export function outlookFor(settings: LeagueSettings, field: number, now: number): Outlook {
  const { format, tableSize, gamesPerPairing, roundsAtOnce } = settings
  const entrants = Math.max(field, fewestEntrants(settings))
  const divisions = divisionSizes(settings, entrants)
  const rounds = roundCount(settings, entrants)
  const meetsEveryone = format === 'round-robin' && tableSize === 2
  const pairings = meetsEveryone ? Math.max(...divisions) - 1 : rounds
  const days = daysFor(settings, rounds)
  return {
    entrants,
    rounds,
    divisions: divisions.length,
    gamesPerPlayer: pairings * gamesPerPairing,
    gamesAtOnce: Math.min(roundsAtOnce, pairings) * gamesPerPairing,
    endsBy: now + days * DAY,
    scoring: scoringOf(settings),
    tieBreaks: TIE_BREAKS[format].map(({ name, meaning }) => ({ name, meaning })),
    warnings: warningsOf(settings, entrants, days),
  }
}

export function outlookOf(season: Season, now: number): Outlook {
  const { settings, entrants, status, rounds } = season
  const outlook = outlookFor(settings, entrants.length, now)
  if (status === 'open') return outlook
  const endsAt = (openRounds(season).at(-1) ?? rounds.at(-1))?.endsAt ?? now
  const left = status === 'playing' ? season.roundCount - rounds.length : 0
  return { ...outlook, rounds: season.roundCount, endsBy: endsAt + daysFor(settings, left) * DAY }
}
