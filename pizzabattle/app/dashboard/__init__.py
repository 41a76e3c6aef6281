"""The explorer as a page of its own, with addresses, links, and a study that outlasts a reload."""
