import { drawsToFind, roundsToDraw } from '../bot/pace.ts'
import { HERO_CARDS, type HeroCardId } from '../components/hero-deck.ts'
import { STANDARD_RULES, scenario } from '../scenario.ts'
import { standardSetUp } from '../setup.ts'

const NEEDED = 4
const TOWNSFOLK = (Object.keys(HERO_CARDS) as HeroCardId[]).filter(
  (card) => HERO_CARDS[card].kind === 'Townsfolk',
)

export const saveTheTownsfolk = scenario({
  ...STANDARD_RULES,
  id: 'save-the-townsfolk',
  name: 'Save the Townsfolk',
  summary: 'Search the town for survivors, and keep them and yourselves alive until dawn.',
  goal: `The Heroes must have ${NEEDED} Townsfolk when time ends, and lose if 2 of them die.`,
  text: `A Townsfolk card that is found lies face up for the whole team, where nothing can cancel it. Any Hero player may still play it, but then it no longer counts. The Heroes win if ${NEEDED} lie there when time ends.`,
  house:
    'Just What I Needed can fetch any Townsfolk. A standing order plays a face-up one only if it is armed.',
  rounds: 16,
  deaths: 2,
  rescuesTownsfolk: true,
  searchItems: TOWNSFOLK,
  setUp: (turn, draft) => turn.next(...standardSetUp(draft)),
  progress: ({ rescued }) => [`Townsfolk found: ${rescued.length} of ${NEEDED}`],
  heroesWinAsTimeEnds: ({ rescued }) =>
    rescued.length >= NEEDED ? `Dawn finds ${rescued.length} Townsfolk safe.` : null,
  mission: ({ rescued }) => (rescued.length >= NEEDED ? 'hide' : 'search'),
  workLeft(state, { draws }) {
    const missing = NEEDED - state.rescued.length
    return missing > 0 ? roundsToDraw(drawsToFind(state, TOWNSFOLK, missing) - draws) : 0
  },
})
