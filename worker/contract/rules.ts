import * as v from 'valibot'
import type { Prompt } from '../engine/choice.ts'
import type { SeenEvent } from '../engine/events.ts'
import type { Goal } from '../engine/game.ts'
import type { ReferenceSection } from '../engine/reference.ts'
import type { Result } from '../engine/state.ts'

const text = v.optional(v.string())
const flag = v.optional(v.boolean())
const dice = v.optional(v.array(v.number()))

export const PromptSchema: v.GenericSchema<Prompt> = v.object({
  text: v.string(),
  choices: v.array(
    v.object({
      id: v.string(),
      label: v.string(),
      seat: v.number(),
      piece: text,
      card: text,
      target: text,
      place: text,
      variant: text,
      odds: text,
      final: flag,
      confirm: text,
      pass: flag,
    }),
  ),
  step: v.string(),
  topic: text,
  lesson: text,
  orderKind: text,
})

export const EventSchema: v.GenericSchema<SeenEvent> = v.object({
  text: v.string(),
  dice,
  against: dice,
  piece: text,
  target: text,
  place: text,
  path: v.optional(v.array(v.string())),
  wounds: v.optional(v.number()),
  topic: text,
  heading: v.optional(v.literal(true)),
  order: v.optional(v.object({ seat: v.number(), kind: v.string() })),
})

export const GoalSchema: v.GenericSchema<Goal> = v.object({
  text: v.string(),
  progress: v.array(v.string()),
})

export const ResultSchema: v.GenericSchema<Result> = v.object({
  outcome: v.picklist(['win', 'draw', 'loss', 'abandoned']),
  winners: v.array(v.number()),
  ranks: v.array(v.number()),
  scores: v.array(v.nullable(v.number())),
  summary: v.string(),
})

const SectionSchema: v.GenericSchema<ReferenceSection> = v.object({
  title: v.string(),
  intro: text,
  entries: v.array(
    v.object({
      id: v.string(),
      name: v.string(),
      text: v.string(),
      facts: v.optional(v.record(v.string(), v.string())),
      table: v.optional(
        v.object({ head: v.array(v.string()), rows: v.array(v.array(v.string())) }),
      ),
      house: text,
    }),
  ),
})

/** GET /api/rules/:game */
export const Rules = v.object({
  game: v.string(),
  name: v.string(),
  sections: v.array(SectionSchema),
})
export type Rules = v.InferOutput<typeof Rules>
