import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { QuestView, SquareView } from '../../../worker/games/warhammer-quest/view.ts'
import { type About, usePlay } from '../kit/board.ts'
import { boxAround, centreOf, type Point } from '../kit/geometry.ts'
import { BoardMap } from '../kit/map.tsx'
import { Lamp } from '../kit/materials.tsx'
import { Emblem, Piece } from '../kit/piece.tsx'
import { Place } from '../kit/place.tsx'
import { ICONS, MONSTER_LOOKS, WARRIOR_LOOKS } from './art.ts'
import { Door } from './doors.tsx'
import { type GroundPlan, groundPlanOf, SQUARE } from './ground-plan.ts'
import { aboutWarrior, bearsLantern } from './sheets.tsx'
import { Darkness, Floor, Masonry, pointsOf, type SectionProps } from './terrain.tsx'

const ORIGIN: Point = { x: 0, y: 0 }
const FIGURE = 44

const TERRAIN_TOPICS: Partial<Record<SquareView['terrain'], string>> = {
  rubble: 'rule/digging',
  rift: 'spell/pit-of-despair',
}

function aboutSection({ section }: SectionProps): About {
  const { id, name, card, lit, lower, roof } = section
  const topics = [
    `section/${card}`,
    roof === 'sound' ? undefined : 'event/cave-in',
    lower ? 'rule/lower-level' : undefined,
    lit ? undefined : 'rule/light',
  ]
  return { name: `${name} (${id.replace('section-', '')})`, topics }
}

function Squares({ view, ...props }: SectionProps & { view: QuestView }): VNode {
  const { section, plan } = props
  const about = aboutSection(props)
  return (
    <g>
      {section.squares.map(({ id, terrain }) => (
        <Place
          key={id}
          id={id}
          {...(plan.squares.get(id) ?? ORIGIN)}
          width={SQUARE}
          about={{
            ...about,
            note: `Square ${id}.`,
            topics: [TERRAIN_TOPICS[terrain], ...(about.topics ?? [])],
          }}
        >
          {view.taskSquares.includes(id) && <circle class="task-mark" r={13} />}
        </Place>
      ))}
    </g>
  )
}

/** Where an order to go to a section, or a line of the log about it, points. */
function Signpost(props: SectionProps): VNode {
  const { id, kind, name } = props.section
  const isOrdered = usePlay().selection.sources.has(id)
  // A long room's sign stands near its door, so that the party is in sight too.
  const ground = pointsOf(props).slice(0, kind === 'objective' ? 12 : undefined)
  const middle = centreOf(boxAround(ground, 0))
  const isNew = (kind === 'room' || kind === 'objective') && !props.section.entered
  const width = Math.max(SQUARE * 1.7, name.length * 7 + 16)
  return (
    <g class={isOrdered ? undefined : 'scenery'}>
      <Place id={id} {...middle} width={width} height={SQUARE} about={aboutSection(props)}>
        {isOrdered && (
          <g class="signpost">
            <rect x={4 - width / 2} y={-20} width={width - 8} height={40} rx={5} />
            <text y={-4}>{isNew ? 'Enter' : 'Go to'}</text>
            <text y={12}>{name}</text>
          </g>
        )}
      </Place>
    </g>
  )
}

/** The block that a fireball or a bomb would cover. */
function Blast({ plan }: { plan: GroundPlan }): VNode | null {
  const { preview, selection } = usePlay()
  const block = (preview ?? selection.complete[0])?.variant?.split(' ') ?? []
  const corners = block.flatMap((id) => plan.squares.get(id) ?? [])
  if (corners.length < 4) return null
  return <rect class="scenery blast" {...boxAround(corners, SQUARE / 2)} rx={8} />
}

function Figures({ view, plan }: { view: QuestView; plan: GroundPlan }): VNode {
  const monsters = view.monsters.map(
    ({ id, kind, name, number, at, wounds, fullWounds, confused }) => (
      <Piece
        key={id}
        id={id}
        on={at}
        {...(plan.squares.get(at) ?? ORIGIN)}
        {...MONSTER_LOOKS[kind]}
        size={kind === 'minotaur' ? SQUARE : FIGURE}
        shape="spiked"
        badge={number}
        spent={confused}
        health={{ left: wounds, of: fullWounds }}
        about={{ name, facts: { 'Wounds left': wounds }, topics: [`monster/${kind}`] }}
      />
    ),
  )
  const warriors = view.warriors.map(
    (warrior) =>
      warrior.at && (
        <Piece
          key={warrior.id}
          id={warrior.id}
          on={warrior.at}
          {...(plan.squares.get(warrior.at) ?? ORIGIN)}
          {...WARRIOR_LOOKS[warrior.id]}
          size={FIGURE}
          spent={warrior.wounds === 0 || warrior.conditions.includes('In a pit')}
          health={{ left: warrior.wounds, of: warrior.fullWounds }}
          about={aboutWarrior(warrior)}
        >
          {warrior.id === view.acting && (
            <path class="acting" d="M0-21a21 21 0 1 0 .01 0M-6-29h12l-6 8z" />
          )}
          {warrior.conditions.includes('Webbed') && (
            <path
              class="webbing"
              d="M-19 0h38M0-19v38M-14-14l28 28M14-14l-28 28M0-13l9 4 4 9-4 9-9 4-9-4-4-9 4-9z"
            />
          )}
          {bearsLantern(warrior) && (
            <circle cx={-14} cy={-13} r={8} fill="#2a1c08" stroke="#ffcf6b" />
          )}
          {bearsLantern(warrior) && (
            <Emblem icon={ICONS.lantern} size={13} x={-14} y={-13} fill="#ffcf6b" />
          )}
        </Piece>
      ),
  )
  return <g>{[...monsters, ...warriors]}</g>
}

export function Dungeon({ view }: { view: QuestView }): VNode {
  const plan = useMemo(() => groundPlanOf(view), [view])
  const leader = view.warriors.find(bearsLantern)
  const focus = view.warriors.find(({ id }) => id === view.acting) ?? leader
  const lamp = plan.squares.get(leader?.at ?? '')
  const each = (Part: (props: SectionProps) => VNode): VNode[] =>
    view.sections.map((section) => <Part key={section.id} section={section} plan={plan} />)
  const ground = useMemo(() => [each(Masonry), each(Floor), each(Darkness)], [plan])
  return (
    <BoardMap
      label="The dungeon"
      bounds={boxAround([...plan.squares.values()], SQUARE * 2.5)}
      unit={FIGURE}
      home={plan.squares.get(focus?.at ?? '') ?? ORIGIN}
    >
      {ground.map((layer, index) => (
        <g key={index}>{layer}</g>
      ))}
      {plan.sheets.length > 1 &&
        plan.sheets.map(({ name, box }) => (
          <text key={name} class="sheet-name" x={centreOf(box).x} y={box.y + box.height + 44}>
            {name}
          </text>
        ))}
      {lamp && <Lamp {...lamp} radius={SQUARE * 6} />}
      {view.sections.map((section) => (
        <Squares key={section.id} view={view} section={section} plan={plan} />
      ))}
      {view.sections.flatMap((section) =>
        section.doors.map((door) => (
          <Door key={door.id} door={door} section={section} plan={plan} />
        )),
      )}
      <Blast plan={plan} />
      <Figures view={view} plan={plan} />
      {each(Signpost)}
    </BoardMap>
  )
}
