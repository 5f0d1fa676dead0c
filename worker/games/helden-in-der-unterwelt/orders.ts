import { orderKind } from '../../engine/orders.ts'

export const defence = orderKind({
  id: 'defence',
  name: 'The skill that defends in a duel',
  policies: {
    highest: 'Defend with the highest number',
    lowest: 'Defend with the lowest number, and let the attacker win',
  },
  default: 'highest',
})

export const secondChance = orderKind({
  id: 'second-chance',
  name: 'Whether a Gladiator who loses as defender pays a life for a new roll',
  policies: {
    guard: 'Once, to guard a special item, with 3 or more life and a target of 7 or less',
    stubborn: 'Again and again, with 3 or more life and a target of 8 or less',
    never: 'Never',
  },
  default: 'guard',
})

export const spoils = orderKind({
  id: 'spoils',
  name: 'What a winning defender takes',
  policies: {
    wealth: 'A special item, else gold, an item, a life or a black cube',
    blood: 'A life, else the best of the rest',
    cube: 'A black cube, else the best of the rest',
  },
  default: 'wealth',
})

export const room = orderKind({
  id: 'room',
  name: 'What a winning defender drops to make room',
  policies: {
    plainest: 'The ordinary item that comes last in the list of treasures',
    oldest: 'The ordinary item that was carried longest',
  },
  default: 'plainest',
})

export const wounds = orderKind({
  id: 'wounds',
  name: 'Where a life lost in defence comes from',
  policies: {
    armour: 'From the sturdiest armour first',
    natural: 'From natural life first, which can be healed',
  },
  default: 'armour',
})

export const cleansing = orderKind({
  id: 'cleansing',
  name: 'Which black cube a beaten defender gives up',
  policies: {
    weapon: "From a special weapon's skill, else from the track that is nearest to clean",
    weakest: 'From the skill with the lowest number',
  },
  default: 'weapon',
})

export const struggle = orderKind({
  id: 'struggle',
  name: 'A turn spent in a trap',
  policies: { roll: 'Roll for me with every bonus, and call me when I am free' },
  default: 'roll',
})
