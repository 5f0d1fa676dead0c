function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // Without a mark, the Latin letters of the addresses show as zeros in every other byte.
  const zerosAt = (parity: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length
  if (zerosAt(1) > bytes.length / 5 && zerosAt(1) > zerosAt(0) * 4) return 'utf-16le'
  if (zerosAt(0) > bytes.length / 5 && zerosAt(0) > zerosAt(1) * 4) return 'utf-16be'
  return null
}

function decodeAs(encoding: string, bytes: Uint8Array, fatal: boolean): string {
  // A streaming decode takes Node 20's full decoder, whose shortcut misreads Windows-1252.
  const decoder = new TextDecoder(encoding, { fatal, ignoreBOM: false })
  return decoder.decode(bytes, { stream: true }) + decoder.decode()
}

/** Text as spreadsheets save it: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes)
  if (order) return decodeAs(order, bytes, false)
  try {
    return decodeAs('utf-8', bytes, true)
  } catch {
    return decodeAs('windows-1252', bytes, false)
  }
}
