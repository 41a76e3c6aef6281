## The names of cards and of seats.

error-name-for-id = “{ $name }” is a name, but moves and views hold ids. Write “{ $id }” in its place.
error-names-study = For “study”, give a study or a view that has the cards, not { $given }.
error-names-shape = Give one card or move, a list of them or one column of a frame, not { $given }.
error-names-which = “{ $name }” could mean any of { $ids }.
error-seat-name-count = Names given: { $given }. The game has { $seats } seats.
error-seat-name-long = The name “{ $name }…” is too long. A name has up to { $most } letters.
error-seat-name-twice = Two players are called “{ $name }”. Add a letter to tell them apart.
