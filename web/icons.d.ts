/** One icon of game-icons.net, as SVG path data in a 512 × 512 square. */
declare module 'icon:*' {
  const path: string
  export default path
}
