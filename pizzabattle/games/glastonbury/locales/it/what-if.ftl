## Glastonbury: the what-if

glastonbury-if-next = { $corner ->
    [yes] Prossimo turno: { $steps } fino a un angolo, senza carta.
   *[no] Prossimo turno: { $steps } fino alla fila { $first }–{ $last }.
}
glastonbury-if-change = Il tuo calderone passa da { $before } a { $after }.
glastonbury-if-offer = Lì ci sono, se nessuno le prende prima
glastonbury-if-shut = I calderoni sono chiusi, quindi le serie non si vedono. Le probabilità vengono comunque da una memoria perfetta.
glastonbury-if-summons = Si vedono solo i { $count } richiami più promettenti. Gli altri sono tra le mosse migliori.
glastonbury-if-label = Supponi un altro mazzo: { $verb ->
    [take] prendi { $card }
    [summon] richiama { $card }
    [move] cammina
    [end] chiudi il turno
   *[other] lancia { $card }
}
