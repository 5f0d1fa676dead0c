import './board.css'
import type { VNode } from 'preact'
import type { ClaustrophobiaView, Phase } from '../../../worker/games/claustrophobia/view.ts'
import { type BoardProps, usePlay } from '../kit/board.ts'
import { Hand } from '../kit/cards.tsx'
import { Dice } from '../kit/dice.tsx'
import { Chip } from '../kit/gauges.tsx'
import { Layout, type Panel } from '../kit/layout.tsx'
import { aboutOf } from './abouts.ts'
import { TOKEN_LOOKS, WARRIOR_LOOKS } from './art.ts'
import { DestinyBoard } from './destiny.tsx'
import { Hands, Reserve } from './hands.tsx'
import { Tunnels } from './tunnels.tsx'
import { WarriorSheets } from './warrior-sheets.tsx'

export { Variant } from './variant.tsx'

const PHASE_TOPICS: Record<Phase, string> = {
  'set-up': 'rule/set-up',
  initiative: 'rule/initiative',
  'human-action': 'rule/activation',
  threat: 'rule/threat',
  'demon-action': 'rule/activation',
}

function Status({ view }: { view: ClaustrophobiaView }): VNode {
  const { phaseName, round, lastRound, actionDice, destinyDice } = view
  // Dice that wait to be placed take the counters' room, or they would cover the map.
  const rolled = actionDice.length + destinyDice.length > 0
  const counters = view.counters.filter(({ icon }) => !rolled || icon === 'threat')
  const facts = { Round: `${round} of ${lastRound}` }
  return (
    <>
      <Chip about={{ name: phaseName, facts, topics: [PHASE_TOPICS[view.phase], 'rule/round'] }} />
      {counters.map((counter) => {
        const amount =
          counter.of === null ? `${counter.value}` : `${counter.value} of ${counter.of}`
        const about = { ...aboutOf(counter), name: `${counter.name}: ${amount}` }
        return (
          <Chip key={counter.id} icon={TOKEN_LOOKS[counter.icon].icon} about={about}>
            <span class="counter-name">{counter.name}</span> {amount}
          </Chip>
        )
      })}
      <span class="dice-pool">
        <Dice key={round} faces={actionDice} rolled />
        <Dice faces={destinyDice} dark rolled />
      </span>
      {view.effects.map((effect) => (
        <Chip key={effect.name} about={aboutOf(effect)} />
      ))}
    </>
  )
}

export function Board({ view }: BoardProps<ClaustrophobiaView>): VNode {
  const { sources } = usePlay().selection
  const holdsDemons = view.demonHand.cards !== null
  const humans: Panel = {
    title: 'Humans',
    icon: WARRIOR_LOOKS.redeemer.icon,
    content: (
      <Hand>
        <WarriorSheets view={view} team="human" />
      </Hand>
    ),
  }
  const demons: Panel = {
    title: 'Demons',
    icon: WARRIOR_LOOKS.trog.icon,
    content: (
      <Hand>
        {view.reserve.map((entry) => (
          <Reserve key={entry.id} entry={entry} />
        ))}
        <WarriorSheets view={view} team="demon" />
      </Hand>
    ),
  }
  const destiny: Panel = {
    title: 'Destiny',
    icon: TOKEN_LOOKS.threat.icon,
    content: <DestinyBoard squares={view.destinyBoard} />,
  }
  const cards: Panel = {
    title: 'Cards',
    icon: TOKEN_LOOKS.cards.icon,
    badge: (view.humanHand.cards?.length ?? 0) + (view.demonHand.cards?.length ?? 0),
    content: <Hands view={view} />,
  }

  function pressing(): Panel {
    if (view.drawnTiles.length > 0) return cards
    if (view.destinyBoard.some(({ id }) => sources.has(id))) return destiny
    return holdsDemons && view.phase === 'threat' ? demons : humans
  }

  const demonsFirst = holdsDemons && view.humanHand.cards === null
  return (
    <Layout
      map={<Tunnels view={view} />}
      status={<Status view={view} />}
      panels={demonsFirst ? [destiny, demons, cards, humans] : [humans, cards, demons, destiny]}
      suggested={pressing().title}
    />
  )
}
