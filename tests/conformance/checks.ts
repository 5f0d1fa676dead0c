import assert from 'node:assert/strict'
import { quickMove } from '../../worker/engine/bot.ts'
import { eventsFor, type GameEvent } from '../../worker/engine/events.ts'
import type { Game } from '../../worker/engine/game.ts'
import { type Luck, type Random, seededLuck, seededRandom } from '../../worker/engine/luck.ts'
import type { Orders } from '../../worker/engine/orders.ts'
import { diff, patched } from '../../worker/engine/patch.ts'
import { play } from '../../worker/engine/play.ts'
import { promptFor, type Question, questionOf, waitingOn } from '../../worker/engine/question.ts'
import { redealt } from '../../worker/engine/redeal.ts'
import { copyOf, type State, type Viewer } from '../../worker/engine/state.ts'
import { scrambledOrders } from './scrambled-orders.ts'

const BROKEN_TEXT = /undefined|\bnull\b|NaN|\[object|Infinity/
const topicsByGame = new Map<Game, Set<string>>()

export function topicsOf(game: Game) {
  if (!topicsByGame.has(game)) {
    const entries = game.reference().flatMap((section) => section.entries)
    topicsByGame.set(game, new Set(entries.map((entry) => entry.id)))
  }
  return topicsByGame.get(game) as Set<string>
}

function checkTopic(game: Game, topic?: string) {
  if (topic && !topicsOf(game).has(topic)) assert.fail(`The reference has no entry ${topic}`)
}

function checkText(text: string) {
  if (!text || BROKEN_TEXT.test(text)) assert.fail(`Broken text: "${text}"`)
}

function assertSame(actual: unknown, expected: unknown, claim: string) {
  const difference = diff(expected, actual)
  if (difference) assert.fail(`${claim}: ${JSON.stringify(difference).slice(0, 600)}`)
}

export function checkEvents(game: Game, events: GameEvent[]) {
  for (const event of events) {
    checkText(event.text)
    checkTopic(game, event.topic)
  }
}

export function checkQuestion(game: Game, { offers, frame, decision }: Question) {
  const ids = new Set<string>()
  for (const choice of offers.flatMap((offer) => offer.choices)) {
    // A bare number would clash with the numbers of a turn mail, and "auto" with its command.
    if (!/^[a-z][a-z0-9-]{0,47}$/.test(choice.id) || choice.id === 'auto' || ids.has(choice.id)) {
      assert.fail(`${frame.step} has a bad or repeated choice id: ${choice.id}`)
    }
    ids.add(choice.id)
    checkText(choice.label)
  }
  assert.ok(ids.size <= 300, `${frame.step} offers ${ids.size} choices`)
  checkTopic(game, decision.topic)
}

function received(game: Game, state: State, viewer: Viewer) {
  return {
    view: game.view(state, viewer),
    goal: game.goal(state, viewer),
    position: game.describe(state, viewer),
    prompt: promptFor(questionOf(game, state), state, viewer),
    armable: viewer.map((seat) => game.armable?.(state, seat)),
    waitingOn: waitingOn(game, state),
    round: state.round,
    result: state.result,
  }
}

function viewersOf(state: State): Viewer[] {
  return [[], ...Array.from({ length: state.players }, (_, seat) => [seat])]
}

/** The state is plain JSON, looking changes nothing, and a redeal shows nowhere. */
export function checkPosition(game: Game, state: State, random: Random) {
  const stored = JSON.parse(JSON.stringify(state))
  assert.deepEqual(stored, state, 'The state is not plain JSON')
  for (const viewer of viewersOf(state)) {
    const real = received(game, state, viewer)
    const texts = [real.goal.text, ...real.goal.progress, ...real.position]
    for (const text of real.prompt ? [...texts, real.prompt.text] : texts) checkText(text)

    const other = redealt(game, state, viewer, random)
    assertSame(received(game, other, viewer), real, `A redeal shows to [${viewer}]`)
    const seed = random(2 ** 30)
    assertSame(
      redealt(game, other, viewer, seededRandom(seed)),
      redealt(game, state, viewer, seededRandom(seed)),
      `A redeal for [${viewer}] keeps a trace of the truth`,
    )
    if (real.prompt) {
      const [seat] = viewer
      assert.equal(quickMove(game, other, seat, seed), quickMove(game, state, seat, seed))
    }
  }
  assertSame(state, stored, 'Looking at the state changed it')
}

function tried(game: Game, from: State, seat: number, id: string, orders: Orders[], seed: number) {
  const state = copyOf(from)
  const seeded = seededLuck(seed)
  let draws = 0
  const luck: Luck = {
    roll(count, sides) {
      draws++
      return seeded.roll(count, sides)
    },
    order(deck, size) {
      draws++
      return seeded.order(deck, size)
    },
  }
  const played = play(game, state, { seats: [seat], choice: id }, { luck, orders })
  if ('refused' in played) assert.fail(`The listed choice ${id} was refused`)
  checkEvents(game, played.events)
  return { ...played, state, draws }
}

/** Every listed choice applies, and one that cannot be undone is marked. */
export function checkEveryChoice(game: Game, state: State, orders: Orders[], random: Random) {
  const prompt = promptFor(questionOf(game, state), state, [...orders.keys()])
  for (const { id, seat, final } of prompt?.choices ?? []) {
    const after = tried(game, state, seat, id, orders, random(2 ** 30))
    if (!final && !after.undoable && !after.state.result) {
      assert.fail(`At ${prompt?.step}, ${id} cannot be undone but is not marked final`)
    }
  }
}

/** Plays one move in the real world and in one that the mover cannot tell from it. */
export function checkMove(
  game: Game,
  state: State,
  { seat, id }: { seat: number; id: string },
  orders: Orders[],
  random: Random,
) {
  const seed = random(2 ** 30)
  const world = redealt(game, state, [seat], random)
  const otherOrders = orders.map((own, owner) =>
    owner === seat ? own : scrambledOrders(game, world, owner, random, own),
  )
  const real = tried(game, state, seat, id, orders, seed)
  const other = tried(game, world, seat, id, otherOrders, seed)
  const story = eventsFor(real.events, [seat])
  const otherStory = eventsFor(other.events, [seat])

  if (!diff(story, otherStory)) {
    const waiting = [real, other].map((after) => waitingOn(game, after.state))
    assertSame(waiting[1], waiting[0], `The pause after ${id} betrays a secret`)
    assert.equal(other.undoable, real.undoable, `The undo button after ${id} betrays a secret`)
  }
  if (!real.undoable) return
  assert.equal(real.draws, 0, `${id} can be undone after a roll`)
  assert.ok(
    real.answers.every((answer) => answer.seat === seat),
    `${id} can be undone after another player's answer`,
  )
  assertSame(otherStory, story, `${id} can be undone, yet its log revealed something`)
  assertSame(
    received(game, other.state, [seat]),
    received(game, real.state, [seat]),
    `${id} can be undone, yet it revealed something`,
  )
  assertSame(patched(real.state, diff(real.state, state)), state, `Undoing ${id} went wrong`)
}
