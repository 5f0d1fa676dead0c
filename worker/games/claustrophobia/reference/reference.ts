import { capitalised, counted, listed } from '../../../engine/phrases.ts'
import { distinct } from '../../../engine/piles.ts'
import type { ReferenceEntry, ReferenceSection } from '../../../engine/reference.ts'
import { ADVANTAGES, CARDS, type CardFace, EVENTS } from '../data/cards.ts'
import { GIFTS, KIT, OBJECTS, type ObjectRule, SKILLS } from '../data/kit.ts'
import { SQUARES } from '../data/squares.ts'
import { SHAPES, type Shape, TILES, type TileRule } from '../data/tiles.ts'
import { PROFILES, type Profile, TALENTS } from '../data/warriors.ts'
import type { Recruit, Scenario } from '../scenario.ts'
import { hellhoundsOf } from '../set-up.ts'
import { CORE_RULES, SOURCES } from './core-rules.ts'

type Described = Pick<ReferenceEntry, 'name' | 'text' | 'house'>
type Extras = Pick<ReferenceEntry, 'facts' | 'table'>

function entries<Rule extends Described>(
  prefix: string,
  rules: Record<string, Rule>,
  extras: (rule: Rule) => Extras = () => ({}),
): ReferenceEntry[] {
  return Object.entries(rules).map(([id, rule]) => {
    const { name, text, house } = rule
    return { id: `${prefix}/${id}`, name, text, ...(house ? { house } : {}), ...extras(rule) }
  })
}

function profileExtras({ rank, health, stats, lines, talents }: Profile): Extras {
  const facts: Record<string, string> = {}
  if (!lines)
    Object.assign(facts, { MVT: `${stats.mvt}`, CBT: `${stats.cbt}`, DEF: `${stats.def}` })
  if (rank !== 'human') facts.Health = String(health)
  if (lines && rank !== 'human') facts['With no die'] = `${stats.mvt}/${stats.cbt}/${stats.def}`
  if (talents) facts.Talents = listed(talents.map((talent) => TALENTS[talent].name))
  if (!lines) return { facts }
  const rows = lines.map(({ mvt, cbt, def, talent }, index) => [
    talent ? `${index + 1} (${TALENTS[talent].name})` : `${index + 1}`,
    ...[mvt, cbt, def].map(String),
  ])
  return { facts, table: { head: ['Die', 'MVT', 'CBT', 'DEF'], rows } }
}

function boxFact(expansion: boolean | undefined): Record<string, string> {
  return expansion ? { Box: 'De Profundis' } : {}
}

function tileExtras({ counts, expansion }: TileRule): Extras {
  const shapes = Object.entries(counts).map(([shape, count]) =>
    counted(count, SHAPES[shape as Shape].name),
  )
  return { facts: { Tiles: listed(shapes), ...boxFact(expansion) } }
}

function cardExtras({ count, expansion }: CardFace): Extras {
  return { facts: { Copies: String(count), ...boxFact(expansion) } }
}

function objectExtras({ count, users, expansion }: ObjectRule): Extras {
  const names = listed(
    users.map((kind) => PROFILES[kind].name),
    'or',
  )
  return { facts: { Copies: String(count), For: names, ...boxFact(expansion) } }
}

function recruitWords({ kind, id, kit = [] }: Recruit): string {
  return (
    PROFILES[kind].name +
    (id ? ` ${capitalised(id)}` : '') +
    (kit.length > 0 ? ` (${kit.map((item) => KIT[item].name).join(', ')})` : '')
  )
}

function forces(rules: Scenario): string {
  const { demons = [], startingCards = [], without = [] } = rules
  const hounds = hellhoundsOf(rules)
  const cards = [
    ...startingCards.map((card) => CARDS[card].name),
    rules.advantages > 0 ? counted(rules.advantages, 'random Advantage') : 'no random Advantage',
  ]
  const buys = [
    ...distinct(demons).map((kind) =>
      rules.endlessDemons
        ? `any number of ${PROFILES[kind].name}s`
        : `${demons.filter((one) => one === kind).length} × ${PROFILES[kind].name}`,
    ),
    ...(hounds > 0 ? [counted(hounds, 'Hellhound')] : []),
  ]
  return [
    `- Humans: ${listed(rules.humans.map(recruitWords))}, with ${listed(cards)}.`,
    `- Demon player: ${rules.threat} TP${buys.length > 0 ? `, and may buy ${listed(buys)}` : ''}.`,
    ...(without.length > 0
      ? [`- Left out: ${listed(without.map((card) => CARDS[card].name))}.`]
      : []),
  ].join('\n')
}

function scenarioSection(rules: Scenario): ReferenceSection {
  const ours = rules.house ? 'This is a house version: its set-up and its goal are ours.' : ''
  const house = [ours, rules.rulings].filter(Boolean).join(' ')
  const overview = {
    id: `scenario/${rules.id}`,
    name: rules.name,
    text: [rules.goal, forces(rules), rules.text].join('\n\n'),
    ...(house ? { house } : {}),
  }
  const special = Object.entries(rules.rules ?? {}).map(([key, rule]) => ({
    id: `${rules.id}/${key}`,
    ...rule,
  }))
  return { title: `Scenario: ${rules.name}`, intro: rules.summary, entries: [overview, ...special] }
}

const COUNTS = 'The number of copies of each is a house value.'

export function reference(scenarios: readonly Scenario[]): ReferenceSection[] {
  return [
    { title: 'How to play', entries: CORE_RULES },
    { title: 'Talents', entries: entries('talent', TALENTS) },
    { title: 'Warriors', entries: entries('warrior', PROFILES, profileExtras) },
    {
      title: 'The Board of Destiny',
      entries: entries('square', SQUARES, ({ needs }) => ({ facts: { Dice: needs } })),
    },
    {
      title: 'Gifts',
      entries: entries('gift', GIFTS, ({ line }) => ({ facts: { Line: String(line) } })),
    },
    {
      title: 'Skills',
      intro: 'A Sicaria keeps these even when Exhausted.',
      entries: entries('skill', SKILLS),
    },
    {
      title: 'Objects',
      intro: `An Object cannot be passed on or dropped. ${COUNTS}`,
      entries: entries<ObjectRule>('object', OBJECTS, objectExtras),
    },
    {
      title: 'Advantage cards',
      intro: `Every scenario uses the cards of both boxes. ${COUNTS}`,
      entries: entries<CardFace>('card', ADVANTAGES, cardExtras),
    },
    {
      title: 'Event cards',
      intro: `They are played in the Threat Phase, unless they say otherwise. ${COUNTS} So is the box that each is in.`,
      entries: entries<CardFace>('card', EVENTS, cardExtras),
    },
    {
      title: 'Tiles',
      intro: 'How many there are of each shape is a house value.',
      entries: entries('tile', TILES, tileExtras),
    },
    ...scenarios.map(scenarioSection),
    { title: 'Sources', entries: [SOURCES] },
  ]
}

export function sightings(scenarios: readonly Scenario[]): string[] {
  const named = (prefix: string, rules: object): string[] =>
    Object.keys(rules).map((id) => `${prefix}/${id}`)
  const demons = scenarios.flatMap((rules) => rules.demons ?? [])
  return distinct([
    ...named('card', CARDS),
    ...named('square', SQUARES),
    ...named('tile', TILES),
    ...named('gift', GIFTS),
    ...named('object', OBJECTS),
    ...[...demons, 'trog', 'hellhound'].map((kind) => `warrior/${kind}`),
    ...['frantic', 'bodyguard', 'impressive', 'blessed'].map((talent) => `talent/${talent}`),
    ...['skill/resilient', 'skill/tactician', 'move/hole', 'move/teleport'],
    ...['rule/exhaustion', 'rule/dead-ends', 'rule/trail'],
    ...scenarios.flatMap((rules) => rules.sightings ?? []),
  ])
}
