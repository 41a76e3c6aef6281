"""The explorer, its pages and its panels. Messages go in, and a page and effects come out."""
