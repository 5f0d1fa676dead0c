import airplane from 'icon:airplane'
import bank from 'icon:bank'
import barn from 'icon:barn'
import basketballBall from 'icon:basketball-ball'
import bookshelf from 'icon:bookshelf'
import carWheel from 'icon:car-wheel'
import church from 'icon:church'
import envelope from 'icon:envelope'
import factory from 'icon:factory'
import gasPump from 'icon:gas-pump'
import gears from 'icon:gears'
import graduateCap from 'icon:graduate-cap'
import healthNormal from 'icon:health-normal'
import house from 'icon:house'
import knifeFork from 'icon:knife-fork'
import medicines from 'icon:medicines'
import policeBadge from 'icon:police-badge'
import porcelainVase from 'icon:porcelain-vase'
import revolver from 'icon:revolver'
import shop from 'icon:shop'
import shoppingCart from 'icon:shopping-cart'

interface BuildingLook {
  /** Painted on its floor. */
  icon: string
  floor: 'planks' | 'flagstones' | 'rock' | 'tiles'
  colour: string
}

const LOOKS: Record<string, BuildingLook> = {
  'gun-shop': { icon: revolver, floor: 'planks', colour: '#6b4f35' },
  'general-store': { icon: shop, floor: 'planks', colour: '#735a36' },
  plant: { icon: gears, floor: 'flagstones', colour: '#4f5560' },
  junkyard: { icon: carWheel, floor: 'rock', colour: '#5c4c3c' },
  bank: { icon: bank, floor: 'tiles', colour: '#56604f' },
  'gas-station': { icon: gasPump, floor: 'flagstones', colour: '#5a5652' },
  church: { icon: church, floor: 'flagstones', colour: '#66566b' },
  'police-station': { icon: policeBadge, floor: 'tiles', colour: '#44566e' },
  hospital: { icon: healthNormal, floor: 'tiles', colour: '#55746f' },
  diner: { icon: knifeFork, floor: 'tiles', colour: '#7d4a42' },
  hangar: { icon: airplane, floor: 'flagstones', colour: '#525a60' },
  barn: { icon: barn, floor: 'planks', colour: '#74452e' },
  farmhouse: { icon: house, floor: 'planks', colour: '#70573a' },
  'high-school': { icon: graduateCap, floor: 'tiles', colour: '#6a6045' },
  gym: { icon: basketballBall, floor: 'planks', colour: '#86632f' },
  supermarket: { icon: shoppingCart, floor: 'tiles', colour: '#66694e' },
  'drug-store': { icon: medicines, floor: 'tiles', colour: '#4f6a5a' },
  'post-office': { icon: envelope, floor: 'planks', colour: '#5d5350' },
  factory: { icon: factory, floor: 'flagstones', colour: '#5e4c46' },
  library: { icon: bookshelf, floor: 'planks', colour: '#5f4034' },
  'antique-shop': { icon: porcelainVase, floor: 'planks', colour: '#634756' },
}

export function buildingLook(id: string): BuildingLook {
  return LOOKS[id] ?? { icon: house, floor: 'planks', colour: '#6b4f35' }
}
