import { addStartTile, boxWithout } from '../board/building.ts'
import { canStillExplore } from '../board/exploring.ts'
import { tileOf, tilesOfKind } from '../board/map.ts'
import { departure, holderWarning, ifAllowed } from '../board/movement.ts'
import { startTrail, trailProgress } from '../board/trail.ts'
import { onTiles, trailShare } from '../bot/destinations.ts'
import { demonsWin, drawn, humansWin } from '../ending.ts'
import { type Action, activationOf, stepsLeft } from '../phases/activation.ts'
import { scenario } from '../scenario.ts'
import type { GameState, Warrior, WarriorId } from '../state.ts'
import { step } from '../steps.ts'
import { leaveBoard } from '../warriors/leaving.ts'
import { humans, humansGone, isHuman, nameOf, warriorById } from '../warriors/roster.ts'

const TRAIL = 10
const TO_SAVE = 2
const DAYLIGHT = 'the-survivors/daylight'

function saved(state: GameState): number {
  return humansGone(state, 'escaped').length
}

const climbOut = step<{ warrior: WarriorId }>('climb-out', (turn, { warrior }) => {
  leaveBoard(turn, warriorById(turn.state, warrior), 'climbs into the daylight', DAYLIGHT)
})

/** The step off the Exit is hindered like any other. */
function leavingActions(state: GameState<null>, human: Warrior): Action<null>[] {
  const tile = tileOf(state, human)
  if (!isHuman(human) || tile.kind !== 'exit' || stepsLeft(state, human) === 0) return []
  const { blocked, holder } = departure(state, human, tile)
  if (blocked || (holder && activationOf(state, human)?.held)) return []
  return [
    {
      id: `${human.id}-leave`,
      label: `${nameOf(human)} leaves the tunnels for good`,
      final: holder !== undefined,
      quiet: holder === undefined,
      ...holderWarning(holder),
      worth: holder ? -1 : 60,
      run: (turn) => turn.next(ifAllowed(human, holder, climbOut({ warrior: human.id }))),
    },
  ]
}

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

  actions: leavingActions,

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
