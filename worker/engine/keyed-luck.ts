import { chacha20 } from '@noble/ciphers/chacha.js'
import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { DICE_STREAM, type Luck, luckFrom, type Random } from './luck.ts'

export interface DiceSeed {
  /** 32 bytes in hex, kept from everyone until the game ends. */
  secret: string
  /** Public values, fixed before the first draw. */
  entropy: string[]
  /** Games that share a secret and set this get the same decks, but their own dice. */
  sharedDecks?: boolean
}

/** How many 32-bit words of each stream are spent. They only grow. */
export type Cursors = Record<string, number>

export type Draw = { sides: number; dice: number[] } | { deck: string; order: number[] }

const WORDS_PER_BLOCK = 16
const WORD_RANGE = 2 ** 32
const NONCE = new Uint8Array(12)
const ZERO_BLOCK = new Uint8Array(WORDS_PER_BLOCK * 4)

export function commitmentTo(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)))
}

function streamKey(seed: DiceSeed, name: string): Uint8Array {
  const entropy = seed.sharedDecks && name !== DICE_STREAM ? [] : seed.entropy
  return hmac(sha256, hexToBytes(seed.secret), utf8ToBytes(JSON.stringify([name, ...entropy])))
}

function openStream(seed: DiceSeed, name: string, cursors: Cursors): Random {
  const key = streamKey(seed, name)
  let block: { number: number; words: DataView } | null = null

  function nextWord(): number {
    const spent = cursors[name] ?? 0
    const number = Math.floor(spent / WORDS_PER_BLOCK)
    if (block?.number !== number) {
      const bytes = chacha20(key, NONCE, ZERO_BLOCK, undefined, number)
      block = { number, words: new DataView(bytes.buffer, bytes.byteOffset) }
    }
    cursors[name] = spent + 1
    return block.words.getUint32((spent % WORDS_PER_BLOCK) * 4, true)
  }

  return (bound) => {
    // Words past the last whole multiple of the bound would favour low results.
    const limit = WORD_RANGE - (WORD_RANGE % bound)
    let word = nextWord()
    while (word >= limit) word = nextWord()
    return word % bound
  }
}

/** A real game's luck. It advances `cursors` and appends each draw to `draws`. */
export function keyedLuck(seed: DiceSeed, cursors: Cursors, draws: Draw[]): Luck {
  const streams = new Map<string, Random>()
  const luck = luckFrom((name) => {
    const stream = streams.get(name) ?? openStream(seed, name, cursors)
    streams.set(name, stream)
    return stream
  })
  return {
    roll(count, sides) {
      const dice = luck.roll(count, sides)
      draws.push({ sides, dice: [...dice] })
      return dice
    },
    order(deck, size) {
      const order = luck.order(deck, size)
      draws.push({ deck, order: [...order] })
      return order
    },
  }
}

/** The index of the first draw that the seed does not give, or -1. It needs no game's rules. */
export function firstFalseDraw(seed: DiceSeed, draws: readonly Draw[]): number {
  const luck = keyedLuck(seed, {}, [])
  return draws.findIndex((draw) =>
    'dice' in draw
      ? String(luck.roll(draw.dice.length, draw.sides)) !== String(draw.dice)
      : String(luck.order(draw.deck, draw.order.length)) !== String(draw.order),
  )
}
