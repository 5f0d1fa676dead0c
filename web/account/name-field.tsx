import type { VNode } from 'preact'
import { GUEST, isNameless, useMe } from '../api/me.ts'
import { TextField } from '../ui/fields.tsx'

export const LONGEST_NAME = 60

interface NameFieldProps {
  value: string
  /** Other people will see it. */
  required: boolean
  onChange(name: string): void
}

/** Asks for a name, unless this browser already has one. */
export function NameField({ value, required, onChange }: NameFieldProps): VNode | null {
  if (!isNameless(useMe())) return null
  return (
    <TextField
      label={required ? 'Your name' : 'Your name (optional)'}
      placeholder={required ? 'What the others will call you' : GUEST}
      autocomplete="nickname"
      maxLength={LONGEST_NAME}
      required={required}
      value={value}
      onChange={onChange}
    />
  )
}
