## PizzaBattle: che cosa è successo. Lo ha fatto `$who`, e `$you` dice se è chi legge.
## Le carte non hanno articolo e nulla si accorda con loro: un set può dar loro qualsiasi genere e numero.

pizza-who-has = { $you ->
    [yes] Hai
   *[no] { $who } ha
}

pizzabattle-event-topped = { pizza-who-has } farcito la pizza con { $card }
pizzabattle-event-topped-detail = { $how ->
    [further] Una copia in più conta solo se la pizza esce perfetta.
    [staple] Una copia in più di questo ingrediente non dà punti.
   *[first] È un ingrediente base, quindi il suo −1 diventa +1.
}
pizzabattle-event-spoiled = { pizza-who-has } messo { $card } su una pizza che non prevede questo ingrediente
pizzabattle-event-spoiled-detail = Lì è un ostile, e costa 2 punti.
pizzabattle-event-searched = { pizza-who-has } cercato nel frigo { pizza-end } con { $card }
pizzabattle-event-searched-detail = { $known ->
    [0] Solo chi cerca vede { pizza-cards-deep }.
   *[other] La ricerca mostra { pizza-cards-deep }{ $unknown ->
        [0] : { $seen }.
       *[other] , tra cui { $seen }.
    }
}
pizzabattle-event-dug = { pizza-who-has } frugato più a fondo con { $card }
pizzabattle-event-dug-detail = Con { $more } in più, la ricerca arriva a { pizza-cards-deep }.
pizzabattle-event-took = { $known ->
    [0] { pizza-who-has } preso la carta { $number } { pizza-end }
   *[other] { pizza-who-has } preso { $seen }, la carta { $number } { pizza-end }
}
pizzabattle-event-took-detail = Poi, in cima al frigo: { $played }.
pizzabattle-event-attacked = { pizza-who-has } attaccato con { $card }
pizzabattle-event-attacked-detail = Per respingere l’attacco servono carte della mano con somma maggiore di { $attack }.
pizzabattle-event-repelled = { pizza-who-has } respinto { $enemies } con { $cards }
pizzabattle-event-repelled-detail = { $sum } è più di { $against }. L’attaccante e poi i difensori sono finiti in cima al frigo.
pizzabattle-event-conceded = { pizza-who-has } subìto l’attacco
pizzabattle-event-conceded-detail = Ora sulla pizza c’è un ostile, { $card }, che costa 2 punti. { $spoils ->
    [yes] Chi ha attaccato prende il bottino.
   *[no] Non c’è bottino da prendere.
}
pizzabattle-event-kidnapped = { pizza-who-has } rapito { $card }
pizzabattle-event-kidnapped-detail = La carta è passata dalla pizza alla mano di chi attacca, e si può usare subito.
pizzabattle-event-stole = { pizza-who-has } rubato { $card }
pizzabattle-event-stole-detail = La carta è stata presa a caso dalla mano di chi difende, e mostrata a tutti.
pizzabattle-event-removed = { pizza-who-has } eliminato { $enemies } con { $cards }
pizzabattle-event-removed-detail = { $sum } è più di { $against }. Tutte queste carte sono finite in cima al frigo.
pizzabattle-event-advanced = { pizza-who-has } spostato la pizza alla postazione { $station }
pizzabattle-event-advanced-detail = { $station ->
    [1] Al prossimo turno entra in forno, completa o no.
   *[other] Le restano { $station } turni.
}
pizzabattle-event-baked = { pizza-who-has } infornato la { $pizza }: { $signed }
pizzabattle-event-baked-detail = { $rule ->
    [early-bake] Era completa, quindi poteva entrare in anticipo.
    [last-turn] Nell’ultimo turno la pizza entra da qualsiasi postazione.
   *[worktop] Dalla postazione 1 entra in forno, completa o no.
} Ora il totale è { $score }.
pizzabattle-event-scored = { $rule ->
    [score-missing] { $signed } per la mancanza di { $cards }
    [score-hostile] { $signed } per gli ostili: { $cards }
    [score-abundance] { $signed } per l’abbondanza di { $cards }
    [score-double] Ancora { $signed }, perché la pizza perfetta vale doppio
   *[score-listed] { $signed } per { $cards }
}
pizzabattle-event-stacked = { pizza-who-has } rimesso in frigo le carte della pizza
pizzabattle-event-stacked-detail = Nell’ordine: { $cards }. In cima ora si vede { $card }.
pizzabattle-event-ordered = { pizza-who-has } preso la nuova ordinazione, { $pizza }
pizzabattle-event-ordered-detail = Parte dalla postazione { $station }.
pizzabattle-event-finished = { pizza-who-has } trovato vuoto il mazzo ordinazione
pizzabattle-event-finished-detail = A chi ha ancora una pizza resta un ultimo turno.
pizzabattle-event-ended = L’ultima pizza è infornata, e la sfida è finita
pizzabattle-event-drew = { $count ->
    [0] { pizza-who-has } concluso senza pescare
    [1] { pizza-who-has } pescato 1 carta dal fondo
   *[other] { pizza-who-has } pescato { $count } carte dal fondo
}
pizzabattle-event-drew-detail = { $known ->
    [0] { "" }
   *[other] { $unknown ->
        [0] Dal frigo alla mano: { $seen }.
       *[other] Di queste si conosce solo: { $seen }.
    }
}

pizza-end = { $end ->
    [bottom] dal fondo
   *[top] dalla cima
}
pizza-cards-deep = { $depth ->
    [1] 1 carta
   *[other] { $depth } carte
}
