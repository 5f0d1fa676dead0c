import { addStartTile, boxWithout } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { tilesOfKind } from '../board/map.ts'
import { stepsOutside } from '../board/stepping-out.ts'
import { startTrail, trailProgress } from '../board/trail.ts'
import { onTiles, trailShare } from '../bot/destinations.ts'
import { demonsWin, drawn, humansWin } from '../ending.ts'
import { scenario } from '../scenario.ts'
import type { GameState, WarriorId } from '../state.ts'
import { step } from '../steps.ts'
import { leaveBoard } from '../warriors/leaving.ts'
import { humans, humansGone, isHuman, warriorById } from '../warriors/roster.ts'

const TRAIL = 10
const TO_SAVE = 2
const DAYLIGHT = 'the-survivors/daylight'

function saved(state: GameState): number {
  return humansGone(state, 'escaped').length
}

const climbOut = step<{ warrior: WarriorId }>('climb-out', (turn, { warrior }) => {
  leaveBoard(turn, warriorById(turn.state, warrior), 'climbs into the daylight', DAYLIGHT)
})

export const theSurvivors = scenario<null>({
  id: 'the-survivors',
  name: 'The Survivors',
  summary: 'Follow a draught of fresh air to the surface, with the hunters close behind.',
  box: 'base',
  goal: `The Humans must follow the trail to the Exit and get ${TO_SAVE} warriors out.`,
  text:
    `The Humans start in the Pentacle Room, and the Exit is tile ${TRAIL} of the trail. They win ` +
    `with ${TO_SAVE} saved. The Demon player wins if all of them die, and one survivor is a draw.`,
  rules: {
    daylight: {
      name: 'Daylight',
      text: 'A Human who leaves by the Exit is saved.',
      house: 'The last step, off the Exit, takes 1 MVT. Blocking and Impressive apply to it.',
    },
  },
  sightings: [DAYLIGHT],

  humans: [
    { kind: 'redeemer', kit: ['courage', 'precognition'] },
    { kind: 'blade', kit: ['blunderbuss'] },
    { kind: 'blade' },
    { kind: 'brute' },
  ],
  advantages: 1,
  threat: 4,
  demons: ['underground-hunter', 'underground-hunter'],
  own: () => null,
  setUp(turn) {
    const { state } = turn
    state.piles.main = turn.shuffle('tiles', boxWithout(state, ['exit-X', 'pentacle-X']))
    addStartTile(state, 'pentacle')
    startTrail(state, TRAIL, 'exit-X')
  },

  actions: (state, human) => stepsOutside(state, human, climbOut({ warrior: human.id }), true),

  verdict(state) {
    if (saved(state) >= TO_SAVE) return humansWin(`${TO_SAVE} of them have reached the surface`)
    return state.trail && !canStillExplore(state) ? demonsWin('the tunnels lead nowhere') : null
  },
  lastWord: (state) =>
    saved(state) > 0
      ? drawn('one Human lives to tell of it')
      : demonsWin('nobody reached the surface'),
  progress: (state) => [
    ...trailProgress(state, 'the Exit'),
    `Saved: ${saved(state)} of ${TO_SAVE}`,
  ],

  guide: {
    progress: (state) => 0.8 * trailShare(state) + 0.1 * saved(state),
    signs: (state) => [
      Number(!state.trail),
      Number(humans(state).length + saved(state) >= TO_SAVE),
    ],
    destinations: (state, warrior) =>
      isHuman(warrior) && !state.trail ? onTiles(tilesOfKind(state, 'exit')) : undefined,
  },
})
