/** This browser's share of a game's luck, so that the host cannot choose the dice alone. */
export function browserEntropy(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
