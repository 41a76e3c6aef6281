## PizzaBattle: i motivi di un consiglio. `$other` è il dato della mossa migliore o, se `$best`, della seconda.

pizza-reason-other-move = { $best ->
    [yes] con la seconda mossa
   *[no] con la mossa migliore
}
pizza-reason-lands = L’attacco va a segno in { $chance } casi su 100, e la { $pizza } rivale vale in media { $points }.
pizza-reason-finishes = Completa la { $pizza } in questo turno in { $ours } casi su 100, contro { $other } { pizza-reason-other-move }.
pizza-reason-perfect = La { $pizza } esce perfetta in { $ours } casi su 100, contro { $other } { pizza-reason-other-move }.
pizza-reason-points = La { $pizza } vale in media { $ours }, contro { $other } { pizza-reason-other-move }.
pizza-reason-rival-perfect = La { $pizza } rivale esce perfetta in { $ours } casi su 100, contro { $other } { pizza-reason-other-move }.
pizza-reason-rival-points = { $best ->
    [yes] Tiene
   *[no] Lascia arrivare
} la { $pizza } rivale a { $ours } di media, contro { $other } { pizza-reason-other-move }.
pizza-reason-hand = Chiude il turno in media con { $ours } carte in mano, contro { $other } { pizza-reason-other-move }.
pizza-reason-later = Le pizze dopo la { $pizza } valgono in media { $ours }, contro { $other } { pizza-reason-other-move }.
pizza-reason-rival-later = Le pizze rivali dopo la { $pizza } valgono in media { $ours }, contro { $other } { pizza-reason-other-move }.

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
