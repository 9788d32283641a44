"""One router for each view of the page. They parse, call the library, and shape the reply."""
