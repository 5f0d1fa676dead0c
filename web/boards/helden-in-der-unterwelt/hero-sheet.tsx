import type { VNode } from 'preact'
import type { HeroView, SkillView } from '../../../worker/games/helden-in-der-unterwelt/view.ts'
import { Icon } from '../../ui/icon.tsx'
import { CharacterSheet } from '../kit/character-sheet.tsx'
import { Chip, Stats } from '../kit/gauges.tsx'
import { Thing } from '../kit/thing.tsx'
import { aboutHero, aboutItem, aboutMarker } from './abouts.ts'
import { HERO_ART, SKILL_ART } from './art.ts'
import { ITEM_ICONS } from './item-icons.ts'
import { MARKER_ICONS } from './marker-icons.ts'

function CubeTrack({ track, length }: { track: SkillView; length: number }): VNode {
  const { skill, german, number, coloured, black, dice } = track
  const about = {
    name: `${skill} (${german}) ${number}, ${dice} dice`,
    topics: ['tests', 'experience', 'black-cubes'],
    facts: { 'Coloured cubes': coloured, 'Black cubes': black },
  }
  return (
    <Thing class="cube-track" style={{ '--colour': SKILL_ART[skill].colour }} about={about}>
      <span>
        <Icon path={SKILL_ART[skill].icon} /> {skill} <b>{number}</b>
      </span>
      <span class="cubes">
        {Array.from({ length }, (_, index) => (
          <i
            key={index}
            class={index < coloured ? 'coloured' : index < coloured + black ? 'black' : ''}
          />
        ))}
      </span>
      <small>{dice} dice</small>
    </Thing>
  )
}

interface HeroSheetProps {
  hero: HeroView
  player: string | null
  /** Choices name the items of the active hero only. */
  active: boolean
  trackLength: number
}

function Belongings({ hero, active }: Pick<HeroSheetProps, 'hero' | 'active'>): VNode {
  const slots = `Items ${hero.items.length}/${hero.itemSlots}, tasks ${hero.tasks.length}/${hero.taskSlots}`
  return (
    <div class="chips">
      {hero.items.map((item, index) => (
        <Chip
          key={index}
          id={active ? item.id : undefined}
          icon={ITEM_ICONS[item.id]}
          about={aboutItem(item)}
        />
      ))}
      {hero.tasks.map((task) => (
        <Chip key={task.id} icon={MARKER_ICONS[task.id]} about={aboutMarker(task)}>
          {task.name} → {task.destination?.name}
        </Chip>
      ))}
      <small>{slots}</small>
    </div>
  )
}

export function HeroSheet({ hero, player, active, trackLength }: HeroSheetProps): VNode {
  const numbers = { Life: `${hero.life}/${hero.fullLife}`, Gold: hero.gold, Move: hero.movement }
  return (
    <CharacterSheet
      id={hero.id}
      {...HERO_ART[hero.id]}
      about={aboutHero(hero)}
      caption={[hero.german, player].filter(Boolean).join(' · ')}
      corner={<Stats of={numbers} />}
    >
      <div class="cube-tracks">
        {hero.skills.map((track) => (
          <CubeTrack key={track.skill} track={track} length={trackLength} />
        ))}
      </div>
      {hero.seat === null ? (
        <small>{hero.ability}</small>
      ) : (
        <Belongings hero={hero} active={active} />
      )}
    </CharacterSheet>
  )
}
