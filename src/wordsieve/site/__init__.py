"""The app as a static site, on which the same engine runs in the browser. See docs/site.md."""
