import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { QuestView, SquareView } from '../../../worker/games/warhammer-quest/view.ts'
import { type About, usePlay } from '../kit/board.ts'
import { boxAround, centreOf } from '../kit/geometry.ts'
import { BoardMap } from '../kit/map.tsx'
import { Lamp } from '../kit/materials.tsx'
import { Place } from '../kit/place.tsx'
import { DOOR_PILE, Door } from './doors.tsx'
import { FIGURE, Figures } from './figures.tsx'
import { type GroundPlan, groundPlanOf, ORIGIN, SQUARE } from './ground-plan.ts'
import { bearsLantern } from './sheets.tsx'
import { BEDROCK, Darkness, Floor, Masonry, pointsOf, type SectionProps } from './terrain.tsx'

const TERRAIN_TOPICS: Partial<Record<SquareView['terrain'], string>> = {
  rubble: 'rule/digging',
  rift: 'spell/pit-of-despair',
}

function aboutSection({ section }: SectionProps): About {
  const { id, name, card, lit, lower, roof, doors } = section
  const isBarred = doors.some(({ state }) => state === 'portcullis' || state === 'blocked')
  const topics = [
    `section/${card}`,
    roof === 'sound' ? undefined : 'event/cave-in',
    isBarred ? 'rule/digging' : undefined,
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
            note: `Square ${id}.${view.taskSquares.includes(id) ? ' The task is done here.' : ''}`,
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
  const width = Math.max(SQUARE * 1.7, name.length * 9.5 + 20)
  return (
    <g class={isOrdered ? undefined : 'scenery'}>
      <Place id={id} {...middle} width={width} height={DOOR_PILE} about={aboutSection(props)}>
        {isOrdered && (
          <g class="signpost">
            <rect x={4 - width / 2} y={-25} width={width - 8} height={50} rx={5} />
            <text y={-5}>{isNew ? 'Enter' : 'Go to'}</text>
            <text y={15}>{name}</text>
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

/** A fight fills one room, so a large screen shows it from closer than it must. */
function fightingUnit(): number {
  return matchMedia('(min-width: 900px) and (min-height: 700px)').matches ? FIGURE * 0.75 : FIGURE
}

export function Dungeon({ view }: { view: QuestView }): VNode {
  const plan = useMemo(() => groundPlanOf(view), [view])
  const leader = view.warriors.find(bearsLantern)
  const focus = view.warriors.find(({ id }) => id === view.acting) ?? leader
  const lamp = plan.squares.get(leader?.at ?? '')
  const { sources } = usePlay().selection
  // An order for the whole party is given to a door or a room, so the map can stand farther off.
  const ordering = view.sections.some(
    ({ id, doors }) => sources.has(id) || doors.some((door) => sources.has(door.id)),
  )
  const marching = ordering && view.acting === null
  const home = plan.squares.get(focus?.at ?? '')
  const inSight = (view.acting ? [focus] : [focus, ...view.warriors]).flatMap(
    (warrior) => plan.squares.get(warrior?.at ?? '') ?? [],
  )
  // Without it, a fight at the dungeon's edge would be drawn at the screen's edge.
  const elbowRoom =
    home && view.acting ? [-5, 5].map((side) => ({ ...home, x: home.x + side * SQUARE })) : []
  const each = (Part: (props: SectionProps) => VNode): VNode[] =>
    view.sections.map((section) => <Part key={section.id} section={section} plan={plan} />)
  const ground = useMemo(() => [each(Masonry), each(Floor), each(Darkness)], [plan])
  return (
    <BoardMap
      label="The dungeon"
      bounds={boxAround([...plan.squares.values(), ...elbowRoom], SQUARE * 2.5)}
      unit={marching ? DOOR_PILE : fightingUnit()}
      home={home ?? ORIGIN}
      inSight={inSight}
    >
      {BEDROCK}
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
