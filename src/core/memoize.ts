const MAX_TEXT_LENGTH = 2000;
/** Several times the trials that end together. */
const MAX_TEXTS = 1024;

/** For a part of a text that is to be kept: a slice would keep the whole text in memory. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

/** Remembers what a pure function gave for recent texts. Several steps read each reply, and a refusal comes thousands of times. */
export function memoizedByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    if (text.length > MAX_TEXT_LENGTH) return compute(text);
    if (known.has(text)) return known.get(text) as Value;
    if (known.size >= MAX_TEXTS) known.clear();
    const own = copyOf(text);
    const value = compute(own);
    known.set(own, value);
    return value;
  };
}
