import { useEffect, useState } from 'preact/hooks'
import type { Table } from '../../worker/contract/table.ts'
import type { SeenEvent } from '../../worker/engine/events.ts'
import type { ReferenceEntry } from '../../worker/engine/reference.ts'
import { useLoad } from '../api/use-load.ts'
import { loadReference } from './reference.ts'
import { recall, remember } from './remembered.ts'

export interface Lesson {
  /** What is remembered once it has been read. */
  key: string
  title?: string
  text: string
  topic?: string
}

export interface Guide {
  on: boolean
  /** What a newcomer should read now. */
  lesson: Lesson | null
  /** The lesson has been read, or the player has moved on without it. */
  dismiss(): void
  /** Switching it on again starts the lessons afresh. */
  switchTo(on: boolean): void
}

/** Older rules are dropped: by then the moment at which they mattered has passed. */
const MOST_RULES_WAITING = 3

function lessonOf({ id, name, text }: ReferenceEntry): Lesson {
  const opening = text.split(/(?<=\.)\s|\n/).slice(0, 2)
  return { key: id, title: name, text: opening.join(' '), topic: id }
}

/** Explains a step the first time it is met, and a rule the first time the log names it. */
export function useGuide({ game, prompt, you }: Table, events: readonly SeenEvent[]): Guide {
  const [on, setOn] = useState(() => recall<boolean>('guide') ?? true)
  const [taught, setTaught] = useState(() => recall<string[]>(`taught:${game}`) ?? [])
  const [met, setMet] = useState<string[]>([])
  const guiding = on && you.length > 0
  const untaught = (key: string): boolean => !taught.includes(key)

  useEffect(() => {
    const topics = events.flatMap(({ topic }) => topic ?? [])
    setMet((before) =>
      [...new Set([...before, ...topics])].filter(untaught).slice(-MOST_RULES_WAITING),
    )
  }, [events])

  const needsRules = guiding && met.length > 0
  const { value: reference } = useLoad(
    async () => (needsRules ? loadReference(game) : undefined),
    [game, needsRules],
  )
  const lessons = met.flatMap((topic) => reference?.get(topic) ?? []).map(lessonOf)
  if (prompt?.lesson) {
    lessons.unshift({ key: `step:${prompt.step}`, text: prompt.lesson, topic: prompt.topic })
  }
  const lesson = (guiding && lessons.find(({ key }) => untaught(key))) || null

  function learn(keys: string[]): void {
    setTaught(keys)
    remember(`taught:${game}`, keys)
  }

  return {
    on,
    lesson,
    dismiss() {
      if (lesson) learn([...new Set([...taught, lesson.key, lesson.topic ?? lesson.key])])
    },
    switchTo(wanted) {
      setOn(wanted)
      remember('guide', wanted)
      if (wanted) learn([])
    },
  }
}
