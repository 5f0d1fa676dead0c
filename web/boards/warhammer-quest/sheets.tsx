import type { VNode } from 'preact'
import type { QuestView, WarriorView } from '../../../worker/games/warhammer-quest/view.ts'
import type { About, BoardProps } from '../kit/board.ts'
import { Card } from '../kit/cards.tsx'
import { CharacterSheet } from '../kit/character-sheet.tsx'
import { Meter, Stats } from '../kit/gauges.tsx'

import { WARRIOR_LOOKS } from './art.ts'
import { itemIcon, SPELL_COLOURS, SPELL_ICONS } from './card-art.ts'

const CONDITION_TOPICS: Record<string, string> = {
  Down: 'rule/wounds',
  Webbed: 'special/web',
  'In a pit': 'rule/pits',
  Berserk: 'rule/berserk',
  Pinned: 'rule/pinning',
  Climbing: 'rule/climbing',
  Tripped: 'rule/great-axe',
}

const SHORT_NAMES: Record<string, string> = { Strength: 'Str', Toughness: 'Tough', Attacks: 'Att' }

export function bearsLantern({ items }: WarriorView): boolean {
  return items.some(({ id }) => id === 'lantern')
}

export function aboutWarrior(warrior: WarriorView): About {
  const { id, name, wounds, fullWounds, gold, conditions } = warrior
  return {
    name,
    facts: { 'Wounds left': `${wounds} of ${fullWounds}`, Gold: gold },
    note: conditions.join(', ') || undefined,
    topics: [`warrior/${id}`, ...conditions.map((condition) => CONDITION_TOPICS[condition])],
  }
}

export function PartySheets({ view, seats }: Omit<BoardProps<QuestView>, 'you'>): VNode {
  return (
    <div class="party">
      {view.warriors.map((warrior) => {
        const { id, conditions, wounds, fullWounds, facts, gold, seat } = warrior
        const player = seats.length > 1 ? seats[seat]?.name : null
        return (
          <CharacterSheet
            key={id}
            id={warrior.at ? id : undefined}
            about={aboutWarrior(warrior)}
            {...WARRIOR_LOOKS[id]}
            caption={conditions.join(', ') || [player, `${gold} gold`].filter(Boolean).join(' · ')}
            corner={
              <b class="wounds-left">
                {wounds}/{fullWounds}
              </b>
            }
            faded={wounds === 0 || !warrior.at}
          >
            <Meter label="Wounds" value={wounds} of={fullWounds} colour="#b5372c" />
            <Stats
              of={Object.fromEntries(
                Object.entries(facts).map(([name, value]) => [SHORT_NAMES[name] ?? name, value]),
              )}
            />
          </CharacterSheet>
        )
      })}
    </div>
  )
}

export function Spells({ view }: { view: QuestView }): VNode {
  return (
    <div class="hand quest-cards">
      {view.spells.map(({ id, name, text, note }, deck) => (
        <Card
          key={id}
          id={id}
          art={SPELL_ICONS[id]}
          colour={SPELL_COLOURS[deck] ?? ''}
          text={text}
          ribbon={note}
          about={{ name, topics: [`spell/${id}`, 'rule/magic'] }}
        />
      ))}
    </div>
  )
}

/** All the items, starting with those of the warrior who acts. A choice names the first of a kind. */
export function Packs({ view }: { view: QuestView }): VNode {
  const acts = ({ id }: WarriorView): number => Number(id === view.acting)
  const cards = [...view.warriors]
    .sort((a, b) => acts(b) - acts(a))
    .flatMap((owner) => owner.items.map((item) => ({ owner, item })))
  return (
    <div class="hand quest-cards">
      {cards.map(({ owner, item }, index) => {
        const isFirst = cards.findIndex((card) => card.item.id === item.id) === index
        return (
          <Card
            key={`${owner.id}-${index}`}
            id={isFirst ? item.id : undefined}
            art={itemIcon(item.id)}
            colour={item.spent ? '#4a4540' : WARRIOR_LOOKS[owner.id].colour}
            text={item.text}
            ribbon={item.note ? `${owner.name}: ${item.note}` : owner.name}
            about={{
              name: item.name,
              note: `${owner.name} carries it.`,
              topics: [`item/${item.id}`],
            }}
          />
        )
      })}
    </div>
  )
}
