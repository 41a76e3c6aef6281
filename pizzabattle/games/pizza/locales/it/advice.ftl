## PizzaBattle: i motivi di un consiglio. Con `$best` parlano del piano migliore accanto al secondo, altrimenti di uno peggiore.

pizza-reason-points = { $best ->
    [yes] La { $pizza } vale { $more }, contro { $fewer } con la seconda mossa.
   *[no] La { $pizza } vale { $fewer }, contro { $more } con la mossa migliore.
}
pizza-reason-attack = { $best ->
    [yes] { pizza-if-lead-cost }
   *[no] Rinuncia all’attacco con { $card }. { pizza-if-lead-cost }
}
pizza-reason-hostile = { $best ->
    [yes] La seconda mossa lascia { $cards } sulla { $pizza } come ostile.
   *[no] Lascia { $cards } sulla { $pizza } come ostile, e la mossa migliore no.
}
pizza-reason-lacking = { $best ->
    [yes] Assicura { $kinds } alla { $pizza }, e la seconda mossa no.
   *[no] Lascia la { $pizza } senza { $kinds }, e la mossa migliore no.
}
pizza-reason-further = { $best ->
    [yes] Assicura una copia in più di { $kinds }, e la seconda mossa no.
   *[no] Rinuncia a una copia in più di { $kinds }, e la mossa migliore no.
}
pizza-reason-search = { $best ->
    [yes] La ricerca trova una carta utile alla { $pizza } con probabilità { $more }, contro { $fewer } con la seconda mossa.
   *[no] Trova una carta utile alla { $pizza } con probabilità { $fewer }, contro { $more } con la mossa migliore.
}
pizza-reason-wasted = { $best ->
    [yes] Non spende { $card } in un attacco che
   *[no] Spende { $card } in un attacco che
} il rivale può respingere con probabilità { $often }.
pizza-reason-bakes = { $best ->
    [yes] Inforna subito la { $pizza } per { $points }, mentre la seconda mossa la lascia sul piano da lavoro.
   *[no] Lascia la { $pizza } sul piano da lavoro, mentre la mossa migliore la inforna per { $points }.
}
pizza-reason-waits = { $best ->
    [yes] Dà alla { $pizza } un altro turno, mentre la seconda mossa la inforna per { $points }.
   *[no] Inforna la { $pizza } per { $points }, mentre la mossa migliore le dà un altro turno.
}
pizza-reason-hand = { $best ->
    [yes] Le carte in mano restano { $more }, contro { $fewer } con la seconda mossa.
   *[no] Le carte in mano restano { $fewer }, contro { $more } con la mossa migliore.
}

## Ciò che la posizione non diceva, e che il consiglio ha dovuto dare per scontato

pizza-assumed-cards = { $count ->
    [one] della carta ignota
   *[other] delle carte ignote
}
pizza-assumed-pizzas = { $count ->
    [one] dell’ordinazione ignota
   *[other] delle ordinazioni ignote
}
pizza-assumed-hand = Suppone { $names } al posto { pizza-assumed-cards } in mano a chi muove.
pizza-assumed-fridge = Suppone { $names } al posto { pizza-assumed-cards } del frigo che chi muove ha visto.
pizza-assumed-worktop = Suppone { $names } al posto { pizza-assumed-pizzas } sul piano da lavoro.
pizza-assumed-orders = Suppone { $names } al posto { pizza-assumed-pizzas } in arrivo.

pizza-advice-stack = Impila { $under }, con { $top } in cima
