import { Tooltip } from 'antd';

export interface Series {
  name: string;
  /** One for each label. */
  values: number[];
  /** In place of the colour of its position, where the colour has a meaning. */
  color?: string;
}

interface Props {
  title: string;
  labels: string[];
  series: Series[];
  format?: (value: number) => string;
}

const COLORS = [
  '#2f62b8',
  '#e08a1e',
  '#2a9d8f',
  '#8a63c7',
  '#7d8796',
  '#c2527a',
  '#4aa3df',
  '#7a9a2e',
  '#b5651d',
  '#5b4b8a',
  '#d4b106',
  '#1d6b5f',
];

/** Stacked bars. A series keeps the colour of its position, and one with nothing in it is left out of the legend. */
export function BarChart({ title, labels, series, format = String }: Props) {
  const coloured = series.map((one, position) => ({
    ...one,
    background: one.color ?? COLORS[position % COLORS.length],
  }));
  const bars = labels.map((label, index) => {
    const parts = coloured
      .map((one) => ({ ...one, value: one.values[index] ?? 0 }))
      .filter(({ value }) => value > 0);
    const told = parts.map(({ name, value }) => `${name} ${format(value)}`).join(', ') || format(0);
    return { parts, total: parts.reduce((sum, { value }) => sum + value, 0), text: `${label}: ${told}` };
  });
  const highest = Math.max(1, ...bars.map(({ total }) => total));
  return (
    <figure className="bar-chart" aria-label={title}>
      <figcaption className="row">
        <b>{title}</b>
        {coloured
          .filter(({ values }) => values.some(Boolean))
          .map(({ name, values, background }) => (
            <span key={name} className="muted">
              <i style={{ background }} /> {name} {format(values.reduce((sum, value) => sum + value))}
            </span>
          ))}
      </figcaption>
      <div className="bars">
        {bars.map(({ parts, text }) => (
          <Tooltip key={text} title={text}>
            <div role="img" aria-label={text}>
              {parts.map(({ name, value, background }) => (
                <i key={name} style={{ background, height: `${(100 * value) / highest}%` }} />
              ))}
            </div>
          </Tooltip>
        ))}
      </div>
      <div className="bar-ends muted" aria-hidden>
        <span>{labels[0]}</span>
        <span>{labels.at(-1)}</span>
      </div>
    </figure>
  );
}
