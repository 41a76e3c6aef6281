## Reading typed notes. The lists of words are written afresh for each language, and keep their tags.

# Who a line may start with
notes-speakers =
    me: me, I, you
    rival: he, she, they, rival, opponent, opp
    article: the, my
# What may stand before the number of a line, as in "Turn 3:"
notes-numbering =
    number: move, turn
# The keys of the lines that say what game it was
notes-keys =
    title: title
    cards: cards, card set
    rules: rules, rulings
notes-words =
    idle: the, and, then, also, too, plus, my, his, her, their, your, its, it, him, them, this, that, some
    idle link: from, to, on, onto, into, at, for, by
    idle: of, in, up, out, again, now, just, only, more, another
    idle: has, have, had, is, was, did, do, does, will, st, nd, rd, th, number, rival, opponent, s
    idle: me, n, down, finally, still, successfully, right away, straight, own, other, single, extra, be, been, are, were
    article: a, an
    card: card, cards
    with: with, using, w
    no: no, not, none, nothing, never, without, didn't, doesn't, don't, can't, cannot, couldn't, didnt, cant
    shown: saw, I saw, see, I see, sees, seeing, shows, showed, showing, found, revealed, reveals, revealing
    shown: there was, there were
    0: zero
    1: one
    2: two, both, a couple of
    3: three
    4: four
    5: five
    1 place: first
    2 place: second
    3 place: third
    4 place: fourth
    5 place: fifth
    6 place: sixth

notes-unknown-word = “{ $word }” is no card, and no word that notes know. Put remarks after “#”.
notes-stray = “{ $word }” does not fit this move. Put remarks after “#”.
notes-no-move = This names no move. The moves are: { $verbs }. Put remarks after “#”, and a title after “title:”.
notes-two-moves = { $words } do not make one move. Give each move a line of its own, or put “;” between them.
notes-which-move = This could be more than one move: { $verbs }. Start it with the one that you mean.
notes-which-card = “{ $name }” could mean more than one card: { $cards }.
notes-number-or-count = “{ $number }” could number the line or count the cards. Put the verb first, or a full stop after the number.
notes-not-of-deal = The line “{ $line }” is no part of the deal. Its lines start with one of these: { $keys }.
notes-not-exact = In “{ $line }”, what follows “=” must be JSON.
notes-other-seat = The line gives this move to { $said }, but it is for { $mover } to make. Check who started, and that no move is missing.
