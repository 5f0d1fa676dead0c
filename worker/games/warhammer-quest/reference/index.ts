import { capitalised, listed } from '../../../engine/phrases.ts'
import type { ReferenceEntry, ReferenceSection } from '../../../engine/reference.ts'
import { GUARDS } from '../adventures/guards.ts'
import { adventures } from '../adventures/index.ts'
import { diceName } from '../dice.ts'
import { DUNGEON_CARD_IDS, DUNGEON_CARDS, type DungeonCard } from '../dungeon/shapes.ts'
import { EVENT_IDS, EVENTS, MONSTER_TABLES } from '../events/cards.ts'
import { ITEMS, type ItemData } from '../magic/items.ts'
import { SPELL_IDS, SPELLS } from '../magic/spells.ts'
import { type Band, BESTIARY, MONSTER_KINDS, type Special } from '../monsters/bestiary.ts'
import { BOW, PROFILES, WARRIOR_IDS, WARRIOR_MOVE } from '../warriors/profiles.ts'
import { combatRules, depthsRules, rule, turnRules } from './rules.ts'

type Words = Pick<ReferenceEntry, 'text' | 'house'>

const SPECIALS: Record<Special, Words> = {
  ambush: { text: 'It attacks as soon as it is placed.', house: 'Reserves do not ambush.' },
  gang: {
    text:
      'They crowd round one warrior, then another, and keep to him. Those on a warrior make one ' +
      'attack, with 1 added to hit for each after the first and a Strength of their number.',
    house: 'The damage is a D6 plus that Strength.',
  },
  fly: {
    text: 'It is never pinned, flies over models and obstacles, and picks a new warrior each turn.',
    house: 'It cannot pass walls or the spiral stair.',
  },
  web: {
    text:
      'Its hit webs a warrior, who can then do nothing. Spiders bite him without a roll for D3 ' +
      "direct damage, and others add 2 to hit him. As each Warriors' Phase starts, he breaks " +
      'free if D6 + Strength makes 7.',
  },
  reach: { text: 'It can strike from two squares away, past any model.', house: 'It needs sight.' },
  leap: { text: 'After each attack it dies on a roll of 3 or more, and its target gets the gold.' },
}

const KINDS: Record<string, Words> = {
  corridor: { text: 'A corridor. Only Unexpected Events happen here.' },
  junction: { text: 'A corridor that deals its pile between two doors, a card to each in turn.' },
  room: {
    text: 'A dungeon room. It draws an Event card when first entered.',
    house: 'Its furniture has no effect.',
  },
  objective: {
    text: 'An objective room. Its guards appear when it is first entered.',
    house: 'Its centrepiece blocks movement and sight.',
  },
}

const SECTIONS: Partial<Record<DungeonCard, Words>> = {
  'into-the-dark': {
    text:
      'A spiral stair of four squares, which the party may walk past or go down. No monster ' +
      'sets foot on it, and no Unexpected Event comes while the party is on it. While even one ' +
      'warrior is here, nobody can use magic.\n\nWhen all are on it, a D6 says how many used or ' +
      'spare Dungeon cards are shuffled into the pile ahead. That pile is dealt back to its old ' +
      'size, and the cards left over are the lower level. The objective room may be among them.',
    house:
      'The shuffle happens once, and neither way on is open before it. Events stop only while ' +
      'every warrior is here. Magic means spells, scrolls, potions and all magic treasure. Blows ' +
      'and shots cross its doors both ways.',
  },
  'dead-end': {
    text:
      'A corridor blocked by rubble: the party turns back or digs. While a warrior is on it, a ' +
      'Power roll of 6 brings an Unexpected Event just as a 1 does.',
    house:
      'A 6 still gives 6 Power, and is still dangerous after the breakthrough. With no cards ' +
      'beyond the rubble, there is no digging.',
  },
  firechasm: {
    text: 'An objective room, cut in two by a chasm with one narrow bridge.',
    house:
      'The first time in a turn that a warrior steps onto the bridge, a roll of 1 stops him short ' +
      'for D6 direct damage. Monsters cross freely.',
  },
  'fighting-pit': {
    text: 'An objective room, with a sunken pit.',
    house: "Climbing out takes a warrior's whole move. Blows cross the edge as usual.",
  },
}

const LIVES: Record<ItemData['life'], string> = {
  once: 'Discarded when spent',
  adventure: 'Once in an adventure',
  counted: 'D6 times',
  lasting: 'Lasting',
}

function bandInWords(band: Band): string {
  return listed(
    MONSTER_KINDS.flatMap((kind) => {
      const size = band[kind] && diceName(band[kind])
      return size ? `${size} ${size === '1' ? BESTIARY[kind].name : BESTIARY[kind].plural}` : []
    }),
  )
}

function adventureEntries(): ReferenceEntry[] {
  return [
    {
      id: 'scenario/into-the-depths',
      name: 'Into the Depths',
      text: 'One of the five adventures, drawn at random, with both new rooms on the way.',
      house:
        'The Dead End and then Into the Dark are among the first six cards, before any T-junction. ' +
        'A table option does the same for a named adventure.',
    },
    ...adventures().map(({ id, name, goal, rules, house }) => ({
      id: `scenario/${id}`,
      name,
      text: `${goal} ${rules}`,
      house,
    })),
    {
      ...rule(
        'guards',
        'Guards',
        'Unless the adventure names them, a D6 gives the guards of the objective room.',
        'Lines 3 to 6 are our own. A task is an action, and waits until no combat is under way.',
      ),
      table: {
        head: ['D6', 'Guards'],
        rows: GUARDS.map((band, index) => [String(index + 1), bandInWords(band)]),
      },
    },
  ]
}

function warriorEntries(): ReferenceEntry[] {
  return WARRIOR_IDS.map((id) => {
    const profile = PROFILES[id]
    const bow = profile.bow ? [`a bow (${diceName(BOW)} damage)`] : []
    const kit = [
      `a ${profile.weapon}`,
      ...bow,
      ...profile.kit.map((card) => `the ${ITEMS[card].name}`),
    ]
    const knack = profile.knack ? ` See ${capitalised(profile.knack)}.` : ''
    return {
      id: `warrior/${id}`,
      name: profile.name,
      text: `He carries ${listed(kit)}.${knack}`,
      facts: {
        Wounds: `D6+${profile.wounds}`,
        Move: String(WARRIOR_MOVE),
        'Weapon Skill': String(profile.weaponSkill),
        'Ballistic Skill': `${profile.ballisticSkill}+`,
        Strength: String(profile.strength),
        Toughness: String(profile.toughness),
        Armour: String(profile.armour),
        Initiative: String(profile.initiative),
        Escape: profile.escape > 1 ? `${profile.escape}+` : 'always',
      },
      house: profile.bow ? "The bow's damage and its endless arrows." : undefined,
    }
  })
}

function monsterEntries(): ReferenceEntry[] {
  const monsters = MONSTER_KINDS.map((kind): ReferenceEntry => {
    const { name, move, weaponSkill, toughness, wounds, attacks, damage, gold, specials, bow } =
      BESTIARY[kind]
    const knacks = specials.map((special) => `${capitalised(special)}: ${SPECIALS[special].text}`)
    if (bow) knacks.push(`Its bow hits on ${bow.skill}+ for ${diceName(bow.damage)} damage.`)
    return {
      id: `monster/${kind}`,
      name,
      text: knacks.join('\n\n') || 'It has no special rule.',
      facts: {
        Move: String(move),
        'Weapon Skill': String(weaponSkill),
        Toughness: String(toughness),
        Wounds: String(wounds),
        Attacks: String(attacks),
        Damage: diceName(damage),
        Gold: String(gold),
      },
    }
  })
  const specials = Object.entries(SPECIALS).map(([id, words]) => ({
    id: `special/${id}`,
    name: capitalised(id),
    ...words,
  }))
  return [...monsters, ...specials]
}

function sectionEntry(id: DungeonCard): ReferenceEntry {
  const { name, kind, copies } = DUNGEON_CARDS[id]
  const words = SECTIONS[id] ?? KINDS[kind] ?? { text: name }
  return { id: `section/${id}`, name, facts: { Cards: String(copies) }, ...words }
}

function eventEntries(): ReferenceEntry[] {
  const cards = EVENT_IDS.map((id) => {
    const card = EVENTS[id]
    const text =
      'band' in card ? `${bandInWords(card.band)}.${card.more ? ' Draw again.' : ''}` : card.text
    return { id: `event/${id}`, name: card.name, text, house: card.house }
  })
  const tables = rule(
    'monster-tables',
    'Monster Tables',
    'With this table option, each monster card is replaced by a roll at battle level 1. An ' +
      'Unexpected Event on the lower level is one roll at level 2, instead of D3 cards.',
    'Both tables are our own.',
  )
  const rows = MONSTER_TABLES[1].map((band, index) => [
    String(index + 1),
    bandInWords(band),
    bandInWords(MONSTER_TABLES[2][index] ?? {}),
  ])
  return [...cards, { ...tables, table: { head: ['D6', 'Level 1', 'Level 2'], rows } }]
}

function spellEntries(): ReferenceEntry[] {
  return SPELL_IDS.map((id) => {
    const { name, text, deck, cost, house } = SPELLS[id]
    const facts = { Deck: capitalised(deck), Power: String(cost) }
    return { id: `spell/${id}`, name, text, facts, house }
  })
}

function itemEntries(): ReferenceEntry[] {
  return Object.entries(ITEMS).map(([id, { name, text, gold, life, mundane, users, house }]) => ({
    id: `item/${id}`,
    name,
    text,
    facts: {
      Gold: life === 'counted' ? `${gold} each` : String(gold),
      Use: LIVES[life],
      Magic: mundane ? 'no' : 'yes',
      ...(users && { For: listed(users.map((user) => PROFILES[user].name)) }),
    },
    house,
  }))
}

const SOURCES = [
  'Events, monsters, Dungeon cards, adventures and the rolls to hit: https://github.com/anoguero/whq-helper',
  'Warriors, spells and Treasure cards: https://github.com/HoofdletterD/WHQ95',
  "Universal Head's rules summary: https://fdocuments.in/document/warhammer-quest-summary.html",
  'Set-up: http://iloveboardgamesgr.blogspot.com/2016/03/normal-0-false-false-false-el-x-none-x.html',
  'Exploring: http://iloveboardgamesgr.blogspot.com/2016/05/warhammer-quest-original-exploration.html',
  'The phases: https://paizo.com/campaigns/v5748p75ivmi2',
  'Common questions: https://cutandassemble.com/common-warhammer-quest-1995-rules-questions',
  'Guards: https://www.scribd.com/document/47571723/Adventure-Book',
  'The stair: http://whqepicquests.blogspot.com/2011/05/into-dark.html',
  'Digging out a cave-in: http://wqchronicles.com/events/oldworlddungeonevents.htm',
  'Damage: http://cautionsmallparts.com/warhammer-quest/',
]

export function reference(): ReferenceSection[] {
  const isNew = (id: DungeonCard): boolean => DUNGEON_CARDS[id].kind === 'special'
  return [
    turnRules(),
    combatRules(),
    {
      title: 'The rooms of Into the Depths',
      entries: [...DUNGEON_CARD_IDS.filter(isNew).map(sectionEntry), ...depthsRules()],
    },
    { title: 'Adventures', entries: adventureEntries() },
    {
      title: 'Warriors',
      intro: 'A 1 on the die for starting Wounds is rolled again, once.',
      entries: warriorEntries(),
    },
    { title: 'Spells', entries: spellEntries() },
    { title: 'Monsters', entries: monsterEntries() },
    {
      title: 'Dungeon cards',
      entries: DUNGEON_CARD_IDS.filter((id) => !isNew(id)).map(sectionEntry),
    },
    { title: 'Event cards', entries: eventEntries() },
    {
      title: 'Equipment and treasure',
      intro: 'Which items count as magic, and so fail beside the spiral stair, is a house ruling.',
      entries: itemEntries(),
    },
    {
      title: 'Sources',
      entries: [
        {
          id: 'sources',
          name: 'Where the rules come from',
          text:
            'The two new rooms are from "Into the Depths", White Dwarf 192. The basic game follows ' +
            "fans' transcriptions, which were not checked against a boxed copy.\n\n" +
            SOURCES.map((source) => `- ${source}`).join('\n'),
        },
      ],
    },
  ]
}
