// Some hosts answer for `quartets` with the page of `quartets/`, whose relative addresses then all miss.
// This file lies in every page's folder and in the one above, so such a page still finds it.
{
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A host that redirected us here may be one that takes slashes off, and would do so for ever.
  if (!/\/(index\.html)?$/.test(location.pathname) && arrival?.redirectCount === 0) {
    location.replace(`${location.pathname}/${location.search}${location.hash}`);
  }
}
