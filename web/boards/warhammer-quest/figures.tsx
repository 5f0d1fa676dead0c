import type { VNode } from 'preact'
import type {
  MonsterView,
  QuestView,
  WarriorView,
} from '../../../worker/games/warhammer-quest/view.ts'
import { usePlay } from '../kit/board.ts'
import { Fallen, type Likeness } from '../kit/fallen.tsx'
import { Emblem, Piece } from '../kit/piece.tsx'
import { ICONS, MONSTER_LOOKS, WARRIOR_LOOKS } from './art.ts'
import { type GroundPlan, ORIGIN, SQUARE } from './ground-plan.ts'
import { aboutWarrior, bearsLantern } from './sheets.tsx'

export const FIGURE = 44

const WEB = 'M-19 0h38M0-19v38M-14-14l28 28M14-14l-28 28M0-13l9 4 4 9-4 9-9 4-9-4-4-9 4-9z'

/** It wears its number only while a choice or the latest move names it. */
function Monster({ monster, ...likeness }: Likeness & { monster: MonsterView }): VNode {
  const { id, kind, name, number, at, wounds, fullWounds, confused } = monster
  const { selection, events } = usePlay()
  const isNamed = [...selection.candidates, ...events].some(
    ({ piece, target }) => piece === id || target === id,
  )
  return (
    <Piece
      {...likeness}
      on={at}
      shape="spiked"
      spent={confused}
      health={{ left: wounds, of: fullWounds }}
      about={{
        name,
        facts: { 'Wounds left': `${wounds} of ${fullWounds}` },
        note: confused ? 'Confused.' : undefined,
        topics: [`monster/${kind}`, confused ? 'spell/confuse' : undefined],
      }}
    >
      {isNamed && (
        <g class="monster-number" transform="translate(13 -14)">
          <rect x={-7} y={-5} width={14} height={10} rx={4} />
          <text y={2.9}>{number}</text>
        </g>
      )}
    </Piece>
  )
}

function Warrior(props: Likeness & { warrior: WarriorView; acts: boolean }): VNode {
  const { warrior, acts, ...likeness } = props
  const { at, wounds, fullWounds, conditions } = warrior
  return (
    <Piece
      {...likeness}
      on={at ?? undefined}
      spent={wounds === 0 || conditions.includes('In a pit')}
      health={{ left: wounds, of: fullWounds }}
      about={aboutWarrior(warrior)}
    >
      {acts && <path class="acting" d="M-16 14a21 21 0 1 1 32 0M-6-29h12l-6 8z" />}
      {conditions.includes('Webbed') && <path class="webbing" d={WEB} />}
      {bearsLantern(warrior) && (
        <>
          <circle cx={-14} cy={-13} r={8} fill="#2a1c08" stroke="#ffcf6b" />
          <Emblem icon={ICONS.lantern} size={13} x={-14} y={-13} fill="#ffcf6b" />
        </>
      )}
    </Piece>
  )
}

export function Figures({ view, plan }: { view: QuestView; plan: GroundPlan }): VNode {
  const monsters = view.monsters.map((monster) => ({
    monster,
    id: monster.id,
    size: monster.kind === 'minotaur' ? SQUARE : FIGURE,
    ...(plan.squares.get(monster.at) ?? ORIGIN),
    ...MONSTER_LOOKS[monster.kind],
  }))
  const warriors = view.warriors.flatMap((warrior) => {
    const point = plan.squares.get(warrior.at ?? '')
    const { id } = warrior
    return point ? [{ warrior, id, size: FIGURE, ...point, ...WARRIOR_LOOKS[id] }] : []
  })
  return (
    <g>
      <Fallen standing={[...monsters, ...warriors]} />
      {monsters.map((monster) => (
        <Monster key={monster.id} {...monster} />
      ))}
      {warriors.map((warrior) => (
        <Warrior key={warrior.id} {...warrior} acts={warrior.id === view.acting} />
      ))}
    </g>
  )
}
