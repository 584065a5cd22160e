import { useId, type InputHTMLAttributes, type ReactElement, type ReactNode, type SelectHTMLAttributes } from 'react';
import styles from './fields.module.css';

interface LabelledProps {
  label: string;
  className?: string | undefined;
  children: (id: string) => ReactNode;
}

function Labelled({ label, className = '', children }: LabelledProps): ReactElement {
  const id = useId();
  return (
    <div className={`grow ${styles.labelled} ${className}`}>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

type InputProps = Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> & {
  label: string;
  onChange?: (value: string) => void;
};

export function Input({ label, onChange, ...rest }: InputProps): ReactElement {
  const className = rest.type === 'range' ? styles.range : 'field';
  return (
    <Labelled label={label}>
      {(id) => (
        <input
          id={id}
          className={className}
          autoComplete="off"
          onChange={({ target }) => onChange?.(target.value)}
          {...rest}
        />
      )}
    </Labelled>
  );
}

interface SelectProps<T> extends Pick<SelectHTMLAttributes<HTMLSelectElement>, 'autoFocus' | 'disabled' | 'title'> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: NoInfer<T>) => void;
}

export function Select<T extends string | number | null>({
  label,
  value,
  options,
  onChange,
  ...rest
}: SelectProps<T>): ReactElement {
  return (
    <Labelled label={label} className={styles.choice}>
      {(id) => (
        <select
          id={id}
          className="field"
          {...rest}
          value={value ?? ''}
          onChange={({ target }) => onChange((options[target.selectedIndex] ?? [value])[0])}
        >
          {options.map(([option, text]) => (
            <option key={option} value={option ?? ''}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
