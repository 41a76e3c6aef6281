## I problemi, e la pagina Allenati

what-theme = tema
puzzle-title = { $theme } { $number }
puzzles-mining = Cerco problemi
puzzles-count = Chiedi da 1 a { $most } problemi.
puzzles-none-found = In { $games } partite di fila non c’era alcun problema su questo tema: con queste carte e queste regole potrebbero non essercene.
grade-1 = Facile
grade-2 = Medio
grade-3 = Difficile

practise-title = Problemi
practise-intro = Posizioni tratte da partite del computer, ognuna con una risposta dimostrata. Diventano più difficili man mano che li risolvi, e quelli che sbagli ritornano.
practise-none = Questo gioco non ha problemi.
practise-start = Problemi misti
practise-map = Tutti i problemi
practise-finish = Prossimo
practise-tally = Risolti { $solved } su { $count }{ $again ->
    [0] {""}
   *[other] , { $again } da riprovare
}
practise-well = Giocare bene
practise-save = Salva i miei progressi
practise-open = Apri progressi o problemi
practise-merged = I progressi salvati sono stati aggiunti a quelli di questo browser.
practise-added = { $count ->
    [1] Un problema è stato aggiunto ai tuoi.
   *[other] { $count } problemi sono stati aggiunti ai tuoi.
}
practise-clear = Metti via i miei problemi
practise-cleared = I tuoi problemi non sono più in questa pagina. Sono nel file appena salvato: aprilo per riaverli.
practise-too-many = Il browser conserva al massimo { $most } problemi tuoi. Prima metti via quelli vecchi.
practise-no-puzzle = Questo studio non è un problema.
practise-one-game = Indica uno o più problemi, tutti dello stesso gioco.
theme-own = I miei
theme-own-text = Gli errori delle tue partite, e i problemi che hai aperto.
theme-mistakes = Errore

mistake-practise = Allenati sui miei errori
mistake-title = La tua mossa { $move }
mistake-prompt = Qui in partita hai sbagliato. Trova una mossa migliore.
mistake-figures = «{ $move }» vince il { $win }% delle volte, con uno scarto medio di { $margin }{ $is_best ->
    [yes] {""}
   *[no] , mentre la mossa migliore vince il { $best }%
}. { $reason }
mistake-best = La mossa migliore: { $told }

cli-puzzles = Cerca in partite con un seme problemi dalla risposta dimostrata, e scrivi uno studio per ciascuno.
cli-puzzles-theme = last-turn, search, fridge, attack, defence o stack; per Glastonbury cauldron o last-cards.
cli-puzzles-output = La cartella per i file.
cli-puzzles-count = Quanti problemi.
cli-puzzles-seed = Lo stesso seme dà gli stessi problemi.
cli-puzzles-written = { $count ->
    [1] Scritto 1 problema
   *[other] Scritti { $count } problemi
} in { $path }.
