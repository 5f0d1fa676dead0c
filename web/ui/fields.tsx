import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'
import type { Action } from '../api/use-action.ts'
import { Problem } from './notice.tsx'

interface FieldProps<Value> {
  label: string
  hint?: string
  value: Value
  onChange(value: Value): void
}

interface TextFieldProps extends FieldProps<string> {
  type?: 'text' | 'email' | 'url' | 'search'
  required?: boolean
  maxLength?: number
  placeholder?: string
  autocomplete?: string
}

export function TextField({ label, hint, onChange, type, ...input }: TextFieldProps): VNode {
  const id = useId()
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type={type as 'text'}
        aria-describedby={hint && `${id}-hint`}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  )
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly { value: Value; label: string }[]
}

export function Select<Value>({
  label,
  hint,
  value,
  options,
  onChange,
}: ChoiceProps<Value>): VNode {
  const id = useId()
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex((option) => option.value === value)}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => {
          const chosen = options[event.currentTarget.selectedIndex]
          if (chosen) onChange(chosen.value)
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  )
}

/** A few short options side by side, all in sight. */
export function Segments<Value>(props: ChoiceProps<Value>): VNode {
  const { label, hint, value, options, onChange } = props
  const name = useId()
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  )
}

export function Checkbox({ label, hint, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  )
}

interface FormProps {
  action: Action
  onSubmit(): Promise<unknown>
  children: ComponentChildren
}

/** Submits once however often it is tapped, and keeps what was typed if that fails. */
export function Form({ action, onSubmit, children }: FormProps): VNode {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault()
        void action.run(onSubmit)
      }}
    >
      {children}
      <Problem error={action.error} />
    </form>
  )
}
