## Glastonbury: stand-ins in a study

glastonbury-sum-without = { $count ->
    [one] Un’altra carta è ignota, e non è contata.
   *[other] Altre { $count } carte sono ignote, e non sono contate.
}
glastonbury-sum-with = Carte fittizie contate qui: { $names }.
glastonbury-assumed-sight = Si suppone { $names } per { $count ->
    [one] la carta ignota
   *[other] le carte ignote
} in vista.
glastonbury-assumed-buried = { $count ->
    [one] Una carta fittizia sostituisce 1 carta ignota in un calderone.
   *[other] Carte fittizie sostituiscono { $count } carte ignote nei calderoni.
}
glastonbury-assumed-recipes = { $count ->
    [one] Una ricetta fittizia sostituisce 1 ricetta ignota.
   *[other] Ricette fittizie sostituiscono { $count } ricette ignote.
}
glastonbury-assumed-out = { $count ->
    [one] 1 carta ignota è fuori dal gioco.
   *[other] { $count } carte ignote sono fuori dal gioco.
}

## A half-remembered position

glastonbury-sketch-bare = Sul campo non ci sono ancora carte.
glastonbury-sketch-ended = Con questo mazzo e questo campo la partita è già finita. Scegli «La partita è finita», o un altro finale.
glastonbury-sketch-unknown = Ci sono più { $what ->
    [spells] incantesimi ignoti
    [recipes] ricette ignote
   *[cards] carte ignote nei calderoni
} ({ $count }) di quel che resta nel set ({ $free }).
glastonbury-sketch-under = Le carte messe sotto il mazzo ({ $under }) sono più di quelle che contiene ({ $size }).
glastonbury-sketch-too-many = La posizione richiede { $count } carte, ma il set ne ha { $cards }.
glastonbury-sketch-cast = Si lanciano solo gli incantesimi, e { $card } non lo è.
glastonbury-sketch-gaps = { $count ->
    [one] 1 casella è vuota
   *[other] { $count } caselle sono vuote
}, ma il mazzo avrebbe riempito ogni vuoto.
glastonbury-sketch-lost = { $count ->
    [one] 1 carta non è
   *[other] { $count } carte non sono
} da nessuna parte, e solo gli incantesimi escono dal gioco. I calderoni o il mazzo sono più grandi?
glastonbury-sketch-assume-field = { $count ->
    [one] 1 carta del campo è ignota.
   *[other] { $count } carte del campo sono ignote.
}
glastonbury-sketch-assume-cauldrons = { $count ->
    [one] 1 carta in un calderone è ignota.
   *[other] { $count } carte nei calderoni sono ignote.
}
glastonbury-sketch-assume-spells = { $count ->
    [one] 1 incantesimo accanto a un calderone è ignoto.
   *[other] { $count } incantesimi accanto ai calderoni sono ignoti.
}
glastonbury-sketch-assume-recipes = { $count ->
    [one] 1 ricetta è ignota.
   *[other] { $count } ricette sono ignote.
}
glastonbury-sketch-assume-deck = { $count ->
    [one] 1 carta del mazzo è ignota.
   *[other] { $count } carte del mazzo sono ignote, in ordine qualsiasi.
}
glastonbury-sketch-assume-out = { $count ->
    [one] 1 carta che non hai indicato è fuori dal gioco: un incantesimo, se ne resta uno.
   *[other] { $count } carte che non hai indicato sono fuori dal gioco: incantesimi, finché ce ne sono.
}
glastonbury-position-field = Il campo ha { $cells } caselle, e ne hai indicate { $count }. Scrivi «-» per una vuota e «?» per una carta ignota.
glastonbury-position-pile = Una pila ha al massimo { $most } carte.

## The editor

glastonbury-editor-step = { $step ->
    [take] Deve prendere una carta
    [spells] Incantesimi, o fine del turno
    [over] La partita è finita
   *[move] Prima di camminare
}
glastonbury-editor-seat = { $mine ->
    [yes] Tu
   *[no] Giocatore { $number }
}
glastonbury-editor-place = Si trova
glastonbury-editor-corner = Sull’angolo { $cell }
glastonbury-editor-side = { $side ->
    [top] Sopra la colonna { $line }
    [right] A destra, riga { $line }
    [bottom] Sotto la colonna { $line }
   *[left] A sinistra, riga { $line }
}
glastonbury-editor-size = Nel calderone
glastonbury-editor-size-of = Carte nel calderone di { $who }
glastonbury-editor-deck = Carte nel mazzo
glastonbury-editor-gap = Vuota
glastonbury-editor-rest = { $count ->
    [one] 1 ignota
   *[other] { $count } ignote
}

glastonbury-editor-caption-top = Cima
glastonbury-editor-caption-buried = Sotto
glastonbury-editor-caption-spells = Incantesimi
glastonbury-editor-caption-recipes = Ricette
glastonbury-editor-caption-cast = Già lanciati
glastonbury-editor-caption-under = Sotto il mazzo

glastonbury-editor-zone-cell = La carta in { $cell }
glastonbury-editor-zone-place = Il mago di { $who }
glastonbury-editor-zone-top = In cima al calderone di { $who }
glastonbury-editor-zone-buried = Più in fondo nel calderone di { $who }
glastonbury-editor-zone-spells = Gli incantesimi di { $who }
glastonbury-editor-zone-recipes = Le ricette di { $who }
glastonbury-editor-zone-cast = Gli incantesimi già lanciati
glastonbury-editor-zone-under = Le carte messe sotto il mazzo

glastonbury-editor-hint-cell = Scegli un ingrediente e poi il suo numero. Si passa da soli alla casella dopo.
glastonbury-editor-hint-place = Clicca il posto del percorso in cui si trova il mago.
glastonbury-editor-hint-top = La carta che si vede. Decide il prossimo passo.
glastonbury-editor-hint-buried = Aggiungi quelle che ricordi, dalla più recente. Poi indica quante carte ha il calderone.
glastonbury-editor-hint-spells = Aggiungi ogni incantesimo accanto al calderone. Un clic su uno del tavolo lo toglie.
glastonbury-editor-hint-recipes = Scegli quelle che conosci, e lascia le altre.
glastonbury-editor-hint-cast = Sono usciti dal gioco. Se non li ricordi, indica quante carte ha il mazzo.
glastonbury-editor-hint-under = Quelle messe lì da una sparizione, dalla meno recente.
