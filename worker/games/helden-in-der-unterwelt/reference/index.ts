import type { ReferenceSection } from '../../../engine/reference.ts'
import { HEROES } from '../data/heroes.ts'
import { ITEMS } from '../data/items.ts'
import { MARKERS } from '../data/markers.ts'
import { idsOf } from '../data/names.ts'
import { TILES } from '../data/tiles.ts'
import { heroEntry, itemEntry, markerEntry, tileEntry } from './components.ts'
import { goalEntries } from './goal.ts'
import { heroRuleEntries, turnEntries } from './rules.ts'

const SOURCES = [
  ['http://www.spotlightongames.com/summary/helden.html', 'The quick reference: the rules'],
  [
    'https://www.ringbote.de/rezensionen/rueckkehr-der-helden-helden-in-der-unterwelt',
    'The components',
  ],
  ['https://brettspiele.digital/spiele/helden-der-unterwelt', 'The eleventh cube'],
  ['https://www.reich-der-spiele.de/kritiken/heldeninderunterwelt', 'Black cubes as experience'],
  ['https://fantasyguide.de/helden-in-der-unterwelt-brettspiel.html', 'Hades as a place'],
  ['http://www.boardgame.de/reviews/rdhelden.htm', 'Skills and dice in the base game'],
  [
    'http://sunsite.informatik.rwth-aachen.de/ludozine/2003/helden/helden.php',
    'Skills and dice in the base game',
  ],
  [
    'https://www.ezeitung2.info/neu/artikel.php?art=20683706&seite=17.12._81_schoewo09&dat=17.12.2005',
    'German names of heroes',
  ],
  [
    'https://doczz.com.br/doc/1115545/helden-in-der-unterwelt-spielregel',
    'The introduction of the German rule book',
  ],
]

export function reference(): ReferenceSection[] {
  return [
    {
      title: 'The goal',
      intro:
        'Most numbers in this game are house values. The rules follow a published quick ' +
        'reference, but the printed values of the heroes, tiles, markers and treasures were not ' +
        'available. Ours will differ from the box, as will most names of places, enemies and ' +
        'ordinary treasures, whose German is our own translation.',
      entries: goalEntries(),
    },
    { title: 'A turn', entries: turnEntries() },
    { title: 'Skills, life and items', entries: heroRuleEntries() },
    { title: 'Heroes', entries: idsOf(HEROES).map(heroEntry) },
    { title: 'Markers', entries: idsOf(MARKERS).map(markerEntry) },
    { title: 'Items', entries: idsOf(ITEMS).map(itemEntry) },
    { title: 'Tiles', entries: idsOf(TILES).map(tileEntry) },
    {
      title: 'Sources',
      entries: [
        {
          id: 'sources',
          name: 'Where the facts come from',
          text: 'Of the reviews and the rule book, only the opening parts were available.',
          table: { head: ['Address', 'What it gave'], rows: SOURCES },
        },
      ],
    },
  ]
}
