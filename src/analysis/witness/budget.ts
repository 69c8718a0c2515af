/** A bound on work, counted in steps so that the same input always gets the same answer. */
export class Budget {
  constructor(private steps = 3_000_000) {}

  /** Once true, whatever was being worked out is incomplete. */
  get exhausted(): boolean {
    return this.steps < 0;
  }

  /** Returns whether the steps could be afforded. */
  spend(steps: number): boolean {
    return (this.steps -= steps) >= 0;
  }
}
