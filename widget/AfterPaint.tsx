import { type ReactNode, useEffect, useState } from 'react';

/** Its children change a frame late, so that what the user is waiting for is painted without them. */
export function AfterPaint({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(children);
  useEffect(() => setShown(children), [children]);
  return shown;
}
