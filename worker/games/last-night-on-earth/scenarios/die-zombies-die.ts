import { HERO_CARDS } from '../components/hero-deck.ts'
import { holdsAny } from '../figures.ts'
import { STANDARD_RULES, scenario } from '../scenario.ts'
import { standardSetUp } from '../setup.ts'

const KILLS = 15
const KILLS_A_ROUND = 1.1

export const dieZombiesDie = scenario({
  ...STANDARD_RULES,
  id: 'die-zombies-die',
  name: 'Die Zombies, Die!',
  summary: 'The basic game, and the one to learn with: find weapons and thin out the horde.',
  goal: `The Heroes must kill ${KILLS} Zombies before 2 of them die.`,
  text: `The Heroes win with their ${KILLS}th kill. Only the basic decks are used, and a dead Hero neither rises nor is replaced.`,
  house: 'A player with no Hero left may still play Events.',
  rounds: 15,
  deaths: 2,
  decks: 1,
  afterDeath: 'never',
  setUp: (turn, draft) => turn.next(...standardSetUp(draft)),
  progress: ({ kills }) => [`Zombies killed: ${kills} of ${KILLS}`],
  heroesWin: ({ kills }) => (kills >= KILLS ? `${KILLS} Zombies lie dead.` : null),
  mission: (_, hero) =>
    holdsAny(hero, ({ kind, worth }) => kind.endsWith('Weapon') && worth >= HERO_CARDS.flare.worth)
      ? 'hunt'
      : 'search',
  workLeft: ({ kills }, ahead) => (KILLS - kills - ahead.kills) / KILLS_A_ROUND,
})
