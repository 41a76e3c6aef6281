## The controls of a position editor

editor-undo = Annulla
editor-clear = Svuota il tavolo
editor-options = Giocatori e regole
editor-uncover = Mostra le carte coperte
editor-turn = A chi tocca
editor-step = Adesso
editor-less = { $what }: uno in meno
editor-more = { $what }: uno in più
editor-number = { $what }: scrivi un numero intero da { $least } a { $most }.
editor-fills = Si riempie da sé
editor-fill = Riempi con il resto
editor-unknown = Non so
editor-take = Togli: { $what }
editor-apart = Questo tavolo è di un solo giocatore, e l’editor potrebbe svelare le carte degli altri. Modifica la posizione al tavolo principale dello studio.
editor-forgotten = Alcune carte di questo tavolo passato ora non si vedono, e l’editor le svelerebbe. Vai all’ultima mossa, o attiva il promemoria.
