const OWN_SOFTWARE = /^(?:WordPress|Jetpack.*|Apache|ELB-HealthChecker|GoogleHC|kube-probe)$/i;

/** Whether a robot's name is one under which a site calls itself, or its host checks that it is up. */
export function mayBeOwnSoftware(name: string): boolean {
  return OWN_SOFTWARE.test(name);
}
