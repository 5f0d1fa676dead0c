/** A call can take only so many arguments. */
const BYTES_AT_ONCE = 8192

export function toBase64(bytes: Uint8Array): string {
  let text = ''
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + BYTES_AT_ONCE))
  }
  return btoa(text)
}

export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
}

/** Takes either alphabet. */
export function fromBase64(text: string): Uint8Array {
  const characters = atob(text.replaceAll('-', '+').replaceAll('_', '/'))
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index))
}
