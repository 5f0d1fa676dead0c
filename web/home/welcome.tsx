import envelope from 'icon:envelope'
import dice from 'icon:rolling-dices'
import key from 'icon:skeleton-key'
import type { VNode } from 'preact'
import { Icon } from '../ui/icon.tsx'
import gate from './gate.svg'

export function Welcome(): VNode {
  return (
    <section class="welcome">
      <img src={gate} alt="" />
      <h1>
        Into the dark, <em>a turn at a time</em>
      </h1>
      <p>Dungeon and horror board games with your friends, in a few minutes a day.</p>
    </section>
  )
}

const STEPS = [
  {
    icon: key,
    title: 'Share a link',
    text: 'Nobody registers or installs anything. A friend opens your link, gives a name and sits down.',
  },
  {
    icon: envelope,
    title: 'Move when it suits you',
    text: 'Postern tells you when it is your turn, by mail, on your phone or in your group’s chat, and shows what you missed.',
  },
  {
    icon: dice,
    title: 'Leave the rules to us',
    text: 'Only legal moves are offered, and a tap explains anything. When a game ends, anyone can check its dice.',
  },
]

export function HowItWorks(): VNode {
  return (
    <section>
      <h2 class="visually-hidden">How it works</h2>
      <ol class="how-it-works">
        {STEPS.map(({ icon, title, text }) => (
          <li key={title}>
            <Icon path={icon} />
            <h3>{title}</h3>
            <p class="muted">{text}</p>
          </li>
        ))}
      </ol>
    </section>
  )
}
