## Che cosa ha in mano?

beliefs-title = Che cosa si nasconde lì?
beliefs-where = Dove
beliefs-card = Carta
beliefs-counted = Contando
beliefs-inferred = Viste le mosse
beliefs-finding = { $card }: { $inferred }, mentre il conteggio dà { $counted }.
beliefs-no-clue = { $hand ->
    [yes] Nessuna mossa ha tradito qualcosa di questa mano: contare è più o meno la stima migliore.
   *[no] Nessuna mossa ha tradito questa carta: contare è più o meno la stima migliore.
}
beliefs-dated = Ma nella mano ci sono anche altre carte, come quelle pescate dopo.
beliefs-see = Vedi la mossa { $number }
beliefs-more = { $shown ->
    [yes] Mostra meno
   *[no] Tutte le carte, e perché
}
beliefs-basis = Per una mano, ogni cifra è la probabilità di almeno una carta di quel tipo. Il conteggio è esatto e non deduce nulla, come le probabilità di «E se». L’altra cifra è una stima basata sulle mosse viste, e mette in conto gli errori.
beliefs-all-seen = Qui non ci sono carte non viste.
beliefs-not-offered = Questo gioco non ha modo di stimare le carte non viste.

## La barra della vittoria

win-bar-of = { $you ->
    [yes] Vinci
   *[no] { $who } vince
}
win-bar-basis = { $you ->
    [yes] La tua probabilità di vincere, per quel che sai qui
   *[no] La probabilità che { $who } vinca, per quel che sa qui
}
win-bar-nobody = Per la probabilità di vincere serve la vista di un giocatore di cui si conoscono le carte.
win-bar-switch = { $shown ->
    [yes] Nascondi la probabilità di vincere
   *[no] Mostra la probabilità di vincere
}
