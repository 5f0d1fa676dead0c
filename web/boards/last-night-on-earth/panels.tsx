import type { VNode } from 'preact'
import type {
  CardView,
  HeroView,
  NightView,
} from '../../../worker/games/last-night-on-earth/view.ts'
import { Icon } from '../../ui/icon.tsx'
import type { About, BoardProps } from '../kit/board.ts'
import { Card, CardBacks, Hand } from '../kit/cards.tsx'
import { CharacterSheet } from '../kit/character-sheet.tsx'
import { Pips, Track } from '../kit/gauges.tsx'
import { type Tappable, Thing } from '../kit/thing.tsx'
import { cardIcon, HERO_COLOUR, ICONS, ZOMBIE_CARD_COLOUR, ZOMBIE_COLOURS } from './art.ts'
import { aboutHero, effectsOn, heroLook } from './figures.tsx'

const ARTIFACT_COLOUR = '#7d5a0c'

const STATUS: Record<HeroView['status'], string> = {
  waiting: '',
  active: 'Acting',
  done: 'Done',
  rooted: 'At the Ritual',
}

function aboutCard({ id, name }: CardView): About {
  return { name, topics: [`card/${id}`] }
}

export function aboutTurn({ side, sun }: NightView): About {
  const [name, topic] =
    side === 'heroes' ? ['Hero Turn', 'rule/hero-turn'] : ['Zombie Turn', 'rule/zombie-turn']
  return { name, topics: [topic, 'rule/sun'], facts: { 'Sun marker': sun } }
}

interface TileProps extends Tappable {
  icon: string
  colour: string
  /** Its name, unless that is too long. */
  label?: string
}

/** A card or a pile in small, but large enough for a finger. */
function Tile({ icon, colour, label, ...thing }: TileProps): VNode {
  return (
    <Thing class="night-tile" style={{ '--colour': colour }} {...thing}>
      <Icon path={icon} />
      {label ?? thing.about.name}
    </Thing>
  )
}

function Effect({ card, name, label }: { card: string; name: string; label?: string }): VNode {
  const about = { name, note: 'In play.', topics: [`card/${card}`] }
  return (
    <Tile icon={cardIcon(card, 'Start of turn')} colour="#54407e" about={about} label={label} />
  )
}

export function HeroSheets({ view, you, seats }: BoardProps<NightView>): VNode {
  const rank = ({ seat, status }: HeroView): number =>
    status === 'active' ? -1 : status === 'rooted' ? 2 : Number(!you.includes(seat))
  return (
    <div class="hand hero-sheets">
      {view.heroes
        .toSorted((a, b) => rank(a) - rank(b))
        .map((hero) => (
          <CharacterSheet
            key={hero.id}
            id={hero.id}
            about={aboutHero(view, hero)}
            {...heroLook(hero)}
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
            <div class="night-tiles">
              {hero.items.map((item, index) => (
                <Tile
                  key={index}
                  colour={item.kind === 'Artifact' ? ARTIFACT_COLOUR : HERO_COLOUR}
                  id={`${hero.id}-${item.id}`}
                  icon={cardIcon(item.id, item.kind)}
                  about={aboutCard(item)}
                />
              ))}
              {effectsOn(view, hero).map((effect, index) => (
                <Effect key={`effect-${index}`} {...effect} label={effect.name.split(' (')[0]} />
              ))}
              {hero.items.length === 0 && <small>Carries nothing</small>}
            </div>
          </CharacterSheet>
        ))}
    </div>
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
  // Rescued Townsfolk lie there all game, so they come after the hands.
  const onTable = (townsfolk: boolean): VNode[] =>
    view.table
      .filter(({ kind }) => (kind === 'Townsfolk') === townsfolk)
      .map((card, index) => <Face key={index} card={card} ribbon="On the table" live />)
  return (
    <Hand>
      {onTable(false)}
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
      {onTable(true)}
    </Hand>
  )
}

export function NightPanel({ view, seats }: BoardProps<NightView>): VNode {
  const { rounds, sun, artifactNumbers, discards } = view
  const pile = (name: string, cards: string[], colour: string): VNode => (
    <Tile
      icon={ICONS.tombstone}
      colour={colour}
      about={{ name, note: cards.join(', ') || 'None yet.' }}
    />
  )
  return (
    <div class="night-panel">
      <Track
        about={{ name: 'Sun track', topics: ['rule/sun'] }}
        spaces={Array.from({ length: rounds }, (_, index) => rounds - index)}
        at={rounds - sun}
        icon={ICONS.moon}
      />
      <div class="night-tiles">
        <Tile icon={ICONS.moon} colour="#33405e" about={aboutTurn(view)} />
        {view.effects.map((effect, index) => (
          <Effect key={`effect-${index}`} {...effect} />
        ))}
        {view.pools.map((pool, seat) => (
          <Tile
            key={seat}
            icon={ICONS.zombie}
            colour={ZOMBIE_COLOURS[seat] ?? ''}
            label={`${pool} in the pool`}
            about={{ name: `${seats[seat]?.role}: ${pool} in the pool`, topics: ['rule/spawning'] }}
          />
        ))}
        {Object.entries(artifactNumbers ?? {}).map(([artifact, token]) => (
          <Tile
            key={artifact}
            icon={cardIcon(artifact)}
            colour={ARTIFACT_COLOUR}
            about={{
              name: `${artifact === 'book' ? 'Book' : 'Amulet'}: token ${token}`,
              topics: ['rule/number-tokens'],
            }}
          />
        ))}
        {pile('Hero discards', discards.heroes, HERO_COLOUR)}
        {pile('Zombie discards', discards.zombies, ZOMBIE_CARD_COLOUR)}
      </div>
    </div>
  )
}
