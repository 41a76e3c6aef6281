"""Card sets as spreadsheets, in and out."""
