## PizzaBattle: trascrivere una partita vera

pizzabattle-record-example =
    add pomodoro
    advance
    draw 1 = olive
pizza-record-first = Chi ha cominciato
pizza-record-pizzas = Pizze in gioco
pizza-record-order = La tua ordinazione
pizza-record-rival_order = Quella del rivale
pizza-record-next_order = In cima alle ordinazioni
pizza-record-fridge_top = In cima al frigo
pizza-record-hand = La tua mano
pizza-record-menu-rest = Le altre pizze del mazzo ordinazione, se le ricordi
pizza-record-other_orders = In quattro, le ordinazioni dell’altra coppia: di chi comincia, del rivale, in cima al loro mazzo
pizza-record-menu = Hai indicato { $named } pizze diverse per una partita da { $count }.

pizza-record-ask = { $step ->
    [search] quale carta è stata presa?
    [defence] l’attacco è stato respinto?
    [spoils] quale bottino?
    [stack] le carte della pizza vanno nel frigo
    [draw] quante carte sono state pescate?
    [defence-draw] è stata pescata una carta?
   *[actions] che cosa è successo poi?
}
pizza-record-verb = { $verb ->
    [add] farcisce
    [search-top] cerca dalla cima
    [search-bottom] cerca dal fondo
    [dig] fruga ancora
    [attack] attacca
    [defend] respinge
    [concede] cede
    [kidnap] rapisce
    [steal] ruba una carta
    [remove] toglie un ostile
    [advance] avanza
    [bake] inforna prima
   *[stack] impila
}
pizza-record-take = carta { $number }
pizza-record-draw = pesca { $number }
pizza-record-with = battuto con…
pizza-record-ask-card = { $verb ->
    [steal] quale carta è stata rubata?
    [kidnap] quale ingrediente?
    [remove] quale ostile?
    [fight] con quali carte, in ordine?
    [stack] in che ordine? “È tutto” le prende come erano state messe.
   *[other] con quale carta?
}
pizza-record-ask-shown = { $kind ->
    [drew] quale carta è stata pescata? ({ $number } di { $new })
    [took] che carta era?
   *[other] qual era la carta { $place } { $end ->
        [bottom] dal fondo
       *[top] dalla cima
    }?
}
pizza-record-ask-order = quale ordinazione è ora in cima al mazzo?

pizza-record-unsaid = { $new ->
    [one] Ti ha mostrato una carta nuova. Scrivila dopo “=”, o metti “?” se non l’hai annotata.
   *[other] Ti ha mostrato { $new } carte nuove. Scrivile dopo “=”, con “?” per quelle che non hai annotato.
}
pizza-record-unsaid-order = Ha scoperto la prossima ordinazione. Scrivila, come in “= { $example }”.
pizza-record-bare-steal = Di’ quale carta è stata rubata, come in “steal olive”.
pizza-record-count = Ne hai indicate { $said }, ma questa mossa te ne ha mostrate { $shown }, di cui nuove { $new }.
pizza-record-other-card = Quella carta non può essere { $said }: hai già visto che è { $known }.
pizza-record-other-order = L’ordinazione scoperta dev’essere una tra { $possible }.
pizza-record-none-left = Nessuna carta nascosta può essere { $card }: il mazzo ne ha { $copies }, e hai già visto dove sono tutte.
pizza-record-not-held = { $you ->
    [yes] La tua mano
   *[no] Quella mano
} non può avere { $cards }: { $count ->
    [0] { $blanks ->
        [0] è vuota
        [one] ha una sola carta
       *[other] ha solo { $blanks } carte
    }
   *[other] ha { $known }{ $blanks ->
        [0] {""}
        [one] , e una carta ignota
       *[other] , e { $blanks } carte ignote
    }
}.
