interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
  describe?: (value: Value) => string;
}

/** A row of buttons of which one is pressed. */
export function Choice<Value>({ label, options, value, onChange, describe = String }: Props<Value>) {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map((option) => (
        <button aria-pressed={option === value} data-option={String(option)} onClick={() => onChange(option)}>
          {describe(option)}
        </button>
      ))}
    </div>
  );
}
