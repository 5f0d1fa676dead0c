import type { VNode } from 'preact'
import type {
  CardView,
  HeroView,
  NightView,
} from '../../../worker/games/last-night-on-earth/view.ts'
import type { About, BoardProps } from '../kit/board.ts'
import { Card, CardBacks, Hand } from '../kit/cards.tsx'
import { CharacterSheet } from '../kit/character-sheet.tsx'
import { Chip, Pips, Track } from '../kit/gauges.tsx'
import { cardIcon, HERO_COLOUR, heroIcon, ICONS, ZOMBIE_CARD_COLOUR } from './art.ts'
import { aboutHero } from './figures.tsx'

const STATUS: Record<HeroView['status'], string> = {
  waiting: '',
  active: 'Acting',
  done: 'Done',
  rooted: 'At the Ritual',
}

function aboutCard({ id, name }: CardView): About {
  return { name, topics: [`card/${id}`] }
}

export function HeroSheets({ view, you, seats }: BoardProps<NightView>): VNode {
  const rank = ({ seat, status }: HeroView): number =>
    status === 'rooted' ? 2 : Number(!you.includes(seat))
  return (
    <Hand>
      {view.heroes
        .toSorted((a, b) => rank(a) - rank(b))
        .map((hero) => (
          <CharacterSheet
            key={hero.id}
            id={hero.id}
            about={aboutHero(hero)}
            icon={heroIcon(hero.id)}
            colour={HERO_COLOUR}
            caption={STATUS[hero.status] || (seats[hero.seat]?.name ?? seats[hero.seat]?.role)}
            corner={
              <Pips
                label="Health"
                value={hero.health - hero.wounds}
                of={hero.health}
                colour="#e5594b"
              />
            }
            faded={hero.status === 'done'}
          >
            <div class="chips">
              {hero.items.map((item, index) => (
                <Chip
                  key={index}
                  id={`${hero.id}-${item.id}`}
                  icon={cardIcon(item.id, item.kind)}
                  about={aboutCard(item)}
                />
              ))}
              {hero.items.length === 0 && <small>Carries nothing</small>}
            </div>
          </CharacterSheet>
        ))}
    </Hand>
  )
}

function Face({ card, ribbon, live }: { card: CardView; ribbon?: string; live: boolean }): VNode {
  return (
    <Card
      id={live ? card.id : undefined}
      about={aboutCard(card)}
      art={cardIcon(card.id, card.kind)}
      colour={card.side === 'heroes' ? HERO_COLOUR : ZOMBIE_CARD_COLOUR}
      text={card.text}
      ribbon={ribbon}
    />
  )
}

export function Cards({ view, you, seats }: BoardProps<NightView>): VNode {
  const rank = ({ seat, cards }: NightView['hands'][number]): number =>
    you.includes(seat) ? 0 : cards ? 1 : 2
  return (
    <Hand>
      {view.table.map((card, index) => (
        <Face key={index} card={card} ribbon="On the table" live />
      ))}
      {view.hands
        .toSorted((a, b) => rank(a) - rank(b))
        .map(({ seat, side, size, cards }) => {
          const owner = seats[seat]?.role ?? ''
          const mine = you.includes(seat)
          if (cards?.length) {
            return cards.map((card, index) => (
              <Face
                key={`${seat}-${index}`}
                card={card}
                ribbon={mine ? undefined : owner}
                live={mine}
              />
            ))
          }
          const about = {
            name: `Hand of the ${owner}`,
            note: size > 0 ? 'Only their side may see them.' : 'No cards in hand.',
          }
          const look =
            side === 'heroes'
              ? { icon: ICONS.friends, colour: HERO_COLOUR }
              : { icon: ICONS.claws, colour: ZOMBIE_CARD_COLOUR }
          return <CardBacks key={seat} about={about} count={size} {...look} />
        })}
    </Hand>
  )
}

export function NightPanel({ view, seats }: BoardProps<NightView>): VNode {
  const { rounds, sun, artifactNumbers, discards } = view
  const pile = (name: string, cards: string[]): VNode => (
    <Chip about={{ name, note: cards.join(', ') || 'None yet.' }} />
  )
  return (
    <div class="night-panel">
      <Track
        about={{ name: 'Sun track', topics: ['rule/sun'] }}
        spaces={Array.from({ length: rounds }, (_, index) => rounds - index)}
        at={rounds - sun}
        icon={ICONS.moon}
      />
      <div class="chips">
        {view.pools.map((pool, seat) => (
          <Chip
            key={seat}
            icon={ICONS.zombie}
            about={{ name: `${seats[seat]?.role}: ${pool} in the pool`, topics: ['rule/spawning'] }}
          />
        ))}
        {artifactNumbers && (
          <Chip
            about={{
              name: `Book: token ${artifactNumbers.book}. Amulet: token ${artifactNumbers.amulet}`,
              topics: ['rule/number-tokens'],
            }}
          />
        )}
        {pile('Hero discards', discards.heroes)}
        {pile('Zombie discards', discards.zombies)}
        {view.effects.map(({ card, name }, index) => (
          <Chip key={index} about={{ name, topics: [`card/${card}`] }} />
        ))}
      </div>
    </div>
  )
}
