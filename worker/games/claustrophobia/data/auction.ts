export const HIGHEST_BID = 21
export const MOST_GIFTS = 4
export const MOST_OF_A_KIND = 2
export const COSTS = { condemned: 3, gift: 2, object: 2, advantage: 1 }
