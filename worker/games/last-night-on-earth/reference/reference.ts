import type { ReferenceEntry, ReferenceSection } from '../../../engine/reference.ts'
import { CARDS, type CardId, cardName, cardTopic, isHeroCard } from '../components/cards.ts'
import { HERO_CARDS } from '../components/hero-deck.ts'
import { HERO_IDS, HEROES, type HeroId } from '../components/heroes.ts'
import type { Scenario } from '../scenario.ts'
import { BUILDING_IDS, BUILDINGS, type BuildingId } from '../town/boards.ts'
import { coreRules, ritualRules } from './rules.ts'

function scenarioEntry({
  id,
  name,
  text,
  house,
  rounds,
  deaths,
  seating,
}: Scenario): ReferenceEntry {
  return {
    id: `scenario/${id}`,
    name,
    text,
    facts: { Rounds: String(rounds), 'Dead Heroes that lose the game': String(deaths) },
    table: {
      head: ['Players', 'Zombie players', 'Heroes of each other player'],
      rows: Object.entries(seating).map(([players, { zombies, heroes }]) => [
        players,
        String(zombies),
        heroes.join(', '),
      ]),
    },
    house,
  }
}

function heroEntry(id: HeroId): ReferenceEntry {
  const { name, health, keywords, start, text, youth } = HEROES[id]
  return {
    id: `hero/${id}`,
    name,
    text: youth ? `${text} Youth: may give up an activation to heal a wound.` : text,
    facts: {
      Health: String(health),
      Keywords: keywords.join(', '),
      Starts: start === 'random' ? 'Random Building' : BUILDINGS[start].name,
    },
    house: 'Health and keywords, and the details of abilities.',
  }
}

function cardEntry(id: CardId): ReferenceEntry {
  const { name, kind, text, copies, house } = CARDS[id]
  const trait = isHeroCard(id) ? HERO_CARDS[id].trait : undefined
  return {
    id: cardTopic(id),
    name,
    text,
    facts: {
      Type: trait ? `${kind}, ${trait}` : kind,
      ...(kind === 'Artifact' ? {} : { Copies: copies.join(' + ') }),
    },
    ...(house ? { house } : {}),
  }
}

function buildingEntry(id: BuildingId): ReferenceEntry {
  const { name, board, pickUp } = BUILDINGS[id]
  return {
    id: `building/${id}`,
    name,
    text: pickUp
      ? `A Search here may take ${cardName(pickUp)} from the discards instead of drawing.`
      : 'A Search here draws a card.',
    facts: { Board: String(board) },
  }
}

const COPIES =
  'Copies are those of the basic deck, then those that the other scenarios add, then those that The Ritual adds as well. The last number is a house value.'

const SOURCES = [
  'The base rules: https://github.com/Lehi-Innovation/boardgame-rules',
  'An owner’s list of cards and scenarios: https://github.com/wingloonhub/last-night-on-earth',
  'The designer’s answers: https://pdfslide.us/documents/last-night-on-earth-faw.html , https://de.scribd.com/document/164044712 and http://www.thezombiegame.com/forums/showthread.php?tid=139',
  'Rules threads 3419, 3920, 3057, 3470 and 5697: http://www.thezombiegame.com/forums/archive/index.php?thread-3419.html',
  'A fan wiki: http://flyingfrogwiki.com/ffpwiki/',
  'A list of the boards: https://ja.scribd.com/document/158959534',
  'A forum game with coordinates: https://forums.penny-arcade.com/discussion/128082',
  'The Growing Hunger expansion: http://www.ludism.fr/ludism_download.php?id=7224 and https://ffgamenight.blogspot.com/2018/04/last-night-on-earth-game-night.html',
  'Reviews and reports of play: http://www.nerdstable.com/2014/03/review-last-night-on-earth-by-flying.html , http://www.sjgames.com/pyramid/sample.html?id=6639 , http://jjs413-thegen.blogspot.com/2013/12/thursday-game-burn-house-down.html , https://theboardgamers.org/?p=39 , http://gametheoryblog.blogspot.com/2011/02/last-night-on-earth-escape-in-truck.html and http://wagsociety.blogspot.com/2011/10/if-babe-ruth-was-chased-by-zombies-last.html',
]

export function reference(scenarios: readonly Scenario[]): ReferenceSection[] {
  const cards = Object.keys(CARDS) as CardId[]
  return [
    { title: 'Scenarios', entries: scenarios.map(scenarioEntry) },
    { title: 'How to play', entries: coreRules() },
    { title: 'Rules for The Ritual', entries: ritualRules() },
    { title: 'Heroes', entries: HERO_IDS.map(heroEntry) },
    { title: 'Hero cards', intro: COPIES, entries: cards.filter(isHeroCard).map(cardEntry) },
    {
      title: 'Zombie cards',
      intro: COPIES,
      entries: cards.filter((card) => !isHeroCard(card)).map(cardEntry),
    },
    {
      title: 'Buildings',
      intro:
        'Which buildings share a board is as in the box. Their shapes, doors and most Pick Up cards are house values.',
      entries: BUILDING_IDS.map(buildingEntry),
    },
    {
      title: 'Sources',
      entries: [
        {
          id: 'sources',
          name: 'Where the facts come from',
          text: `The Ritual follows the scenario sheet of All Hallows Eve II. The rest is drawn from these public sources, none of which shows the printed boards or Hero sheets.\n\n${SOURCES.map((source) => `- ${source}`).join('\n')}`,
        },
      ],
    },
  ]
}
