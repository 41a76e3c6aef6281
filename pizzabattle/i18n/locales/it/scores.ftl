## A championship

championship = Campionato
championship-new = Un campionato di tre partite
championship-standings = { $decided ->
    [yes] Classifica finale
   *[no] Classifica e prossima partita
}
championship-next = { $playoff ->
    [yes] Vai allo spareggio
   *[no] Vai alla partita { $number }
}
championship-how = Come si decide
championship-ours = Vince il totale più alto di tre partite, e si comincia a turno. Tra i primi a pari merito decide un’altra partita.
championship-game = Partita { $number }
championship-total = Totale
championship-play-off = Spareggio { $number }
championship-won = { $you ->
    [yes] Hai vinto il campionato!
   *[no] { $who } vince il campionato
}
championship-left = { $count ->
    [1] Manca 1 partita.
   *[other] Mancano { $count } partite.
}
championship-tied = Primi a pari merito: { $leaders }. Decide uno spareggio.

## The score sheet for real cards

score-pad-text = Clicca ciò che c’è su ogni pizza quando va in forno, e assegnala a chi l’ha fatta. Carte e interpretazioni sono quelle della partita sul tavolo. Il foglio resta in questo browser.
score-pad-none = Questo gioco non ha un segnapunti. Nel regolamento c’è un calcolatore.
score-pad-credit = { $points } a { $name }
score-pad-players = { $count } giocatori
score-pad-player = Giocatore { $number }
score-pad-name = Nome
score-pad-undo = Annulla
score-pad-clear = Ricomincia
score-pad-strike = Cancella { $entry }
score-pad-leads = { $alone ->
    [yes] in testa
   *[no] pari
}
score-pad-championship = Chiudi tre partite per un campionato: vince il totale più alto.
score-pad-game = { $playoff ->
    [yes] spareggio { $number }
   *[no] partita { $number }
}
score-pad-finish = Chiudi { $game }
score-pad-correct = Correggi { $game }
score-pad-corrected = Correzione finita
score-pad-starts = { $count ->
    [1] Questa partita la comincia { $names }.
   *[other] Questa partita la cominciano { $names }.
}
score-pad-most-games = Un foglio contiene al massimo { $most } partite.
score-pad-full = Un foglio contiene al massimo { $most } righe.
score-pad-unreadable = Il segnapunti salvato in questo browser è danneggiato, quindi si riparte da zero.
pizza-pad-entry = { $pizza }{ $missing ->
    [0] { "" }
    [1] , 1 mancante
   *[other] , { $missing } mancanti
}{ $hostile ->
    [0] { "" }
    [1] , 1 ostile
   *[other] , { $hostile } ostili
}
