import burningSkull from 'icon:burning-skull'
import swords from 'icon:crossed-swords'
import evilEyes from 'icon:evil-eyes'
import fallingRocks from 'icon:falling-rocks'
import grenade from 'icon:grenade'
import holySymbol from 'icon:holy-symbol'
import lantern from 'icon:lantern-flame'
import maze from 'icon:maze'
import pentacle from 'icon:pentacle'
import flask from 'icon:round-bottom-flask'
import shield from 'icon:shield'
import sprint from 'icon:sprint'
import type { VNode } from 'preact'
import type {
  ClaustrophobiaView,
  HandView,
  ReserveView,
} from '../../../worker/games/claustrophobia/view.ts'
import { Card, CardBacks, Hand } from '../kit/cards.tsx'
import { aboutOf } from './abouts.ts'
import { DEMON_COLOUR, HUMAN_COLOUR, TOKEN_LOOKS, WARRIOR_LOOKS } from './art.ts'
import { TileThumbnail } from './tile-art.tsx'

/** By card. One that is not named shows the back of its deck. */
const CARD_ART: Record<string, string> = {
  grenade,
  map: maze,
  flask,
  faith: holySymbol,
  run: sprint,
  'close-ranks': shield,
  'strike-hard': swords,
  'steady-nerves': TOKEN_LOOKS.die.icon,
  'holy-water': TOKEN_LOOKS.water.icon,
  lost: maze,
  panic: sprint,
  crisis: holySymbol,
  'tough-trog': WARRIOR_LOOKS['tough-trog'].icon,
  possession: WARRIOR_LOOKS['possessed-one'].icon,
  'critical-hit': swords,
  terror: evilEyes,
  suicide: burningSkull,
  rage: TOKEN_LOOKS.fire.icon,
  defect: shield,
  fumes: TOKEN_LOOKS.wind.icon,
  'cave-in': fallingRocks,
  survival: TOKEN_LOOKS.soul.icon,
  teleport: TOKEN_LOOKS.portal.icon,
}

const ADVANTAGES = { name: 'Advantage cards', icon: lantern, colour: HUMAN_COLOUR }
const EVENTS = { name: 'Event cards', icon: pentacle, colour: DEMON_COLOUR }

function Held({ hand, deck }: { hand: HandView; deck: typeof EVENTS }): VNode {
  const { name, icon, colour } = deck
  if (!hand.cards?.length) {
    const note = hand.count > 0 ? 'Only their holder may see them.' : 'None in hand.'
    return <CardBacks about={{ name, note }} count={hand.count} icon={icon} colour={colour} />
  }
  return (
    <>
      {hand.cards.map((card, index) => (
        <Card
          key={`${card.id}-${index}`}
          id={card.id}
          about={aboutOf(card)}
          art={CARD_ART[card.id] ?? icon}
          colour={colour}
          text={card.text}
          ribbon={card.armed ? 'Armed' : undefined}
        />
      ))}
    </>
  )
}

export function Hands({ view }: { view: ClaustrophobiaView }): VNode {
  const hands = [
    <Held key="humans" hand={view.humanHand} deck={ADVANTAGES} />,
    <Held key="demons" hand={view.demonHand} deck={EVENTS} />,
  ]
  return (
    <Hand>
      {view.drawnTiles.map((tile) => (
        <Card
          key={tile.id}
          id={tile.id}
          about={aboutOf(tile)}
          art={<TileThumbnail {...tile} />}
          colour="#4b4034"
        />
      ))}
      {view.humanHand.cards ? hands : hands.reverse()}
    </Hand>
  )
}

/** A kind of warrior that Threat Points can bring into play. */
export function Reserve({ entry }: { entry: ReserveView }): VNode {
  const { icon, colour } = WARRIOR_LOOKS[entry.kind]
  return (
    <Card
      id={entry.id}
      about={{ ...aboutOf(entry), facts: { 'Threat Points': entry.cost, Left: entry.left } }}
      art={icon}
      colour={colour}
      ribbon={`${entry.cost} TP`}
      text={`${entry.left} in reserve`}
    />
  )
}
