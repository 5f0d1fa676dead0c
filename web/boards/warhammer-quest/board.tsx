import './board.css'
import type { VNode } from 'preact'
import type { OfferedChoice } from '../../../worker/engine/choice.ts'
import type { QuestView } from '../../../worker/games/warhammer-quest/view.ts'
import { Icon } from '../../ui/icon.tsx'
import type { BoardProps } from '../kit/board.ts'
import { Die } from '../kit/dice.tsx'
import { Chip, Meter } from '../kit/gauges.tsx'
import { Layout } from '../kit/layout.tsx'
import { ICONS, WARRIOR_LOOKS } from './art.ts'
import { Dungeon } from './dungeon.tsx'
import { Packs, PartySheets, Spells } from './sheets.tsx'

/** Only what bears on the turn, since it lies over the map. */
function Status({ view }: { view: QuestView }): VNode {
  const { magic, digs, reserve, cardsBelow, score, acting } = view
  const casting = acting === 'wizard'
  const facts = { 'Power left': magic.power, Tokens: magic.tokens }
  return (
    <>
      <Chip about={{ name: 'Power', facts, topics: ['rule/magic', 'rule/turn'] }}>
        {magic.roll > 0 && <Die key={magic.roll} face={magic.roll} rolled />}
        Power {magic.power}
        {casting && ` · Tokens ${magic.tokens}`}
      </Chip>
      {magic.fails && <Chip about={{ name: 'No magic', topics: ['section/into-the-dark'] }} />}
      {cardsBelow > 0 && !acting && (
        <Chip about={{ name: `Cards below: ${cardsBelow}`, topics: ['section/into-the-dark'] }} />
      )}
      {reserve > 0 && <Chip about={{ name: `In reserve: ${reserve}`, topics: ['rule/placing'] }} />}
      {digs
        .filter(({ dug }) => dug > 0)
        .map(({ name, section, dug, needed }) => (
          <Chip
            key={name + section}
            about={{ name: `Digging at the ${name}`, topics: ['rule/digging'] }}
          >
            <span class="dig">
              <Meter label="Dug" value={dug} of={needed} colour="#a9772c" />
            </span>
          </Chip>
        ))}
      {score > 0 && !acting && <Chip about={{ name: `Score ${score}`, topics: ['rule/score'] }} />}
    </>
  )
}

/** The two orders for a door differ in one thing, and the map shows which door it is. */
export function Variant({ choice }: { choice: OfferedChoice }): VNode | null {
  if (choice.variant !== 'onward' && choice.variant !== 'once') return null
  const onward = choice.variant === 'onward'
  return (
    <>
      <Icon path={onward ? ICONS.boots : ICONS.lantern} />
      <span class="door-order">{onward ? 'Explore' : 'Look through'}</span>
    </>
  )
}

export function Board({ view, seats }: BoardProps<QuestView>): VNode {
  return (
    <Layout
      map={<Dungeon view={view} />}
      status={<Status view={view} />}
      panels={[
        {
          title: 'Party',
          icon: WARRIOR_LOOKS.barbarian.icon,
          content: <PartySheets view={view} seats={seats} />,
        },
        { title: 'Spells', icon: ICONS.bolt, content: <Spells view={view} /> },
        { title: 'Items', icon: ICONS.potion, content: <Packs view={view} /> },
      ]}
      suggested={view.acting === 'wizard' ? 'Spells' : 'Party'}
    />
  )
}
