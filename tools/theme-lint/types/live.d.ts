// The messages that `anchorpress serve` sends to live.js.

interface Finding {
  severity: string;
  code: string;
  place: string;
  message: string;
  excerpt: string | null;
  fix: string;
}

interface LiveState {
  /** Changes whenever the site does. Empty until a build has succeeded. */
  site: string;
  /** Whether the latest build failed. */
  stale: boolean;
  summary: string;
  findings: Finding[];
}
