## Che cosa ha fatto un giocatore, in poche parole dopo il suo nome

glastonbury-deed-walked = { $rule ->
    [detour-corner] ha fatto una deviazione
   *[walk] ha camminato di { $steps }
}{ $corner ->
    [yes] { " " }fino a un angolo
   *[no] { "" }
}
glastonbury-deed-took = { $rule ->
    [summon] ha evocato
   *[other] ha preso
} { $shown ->
    [yes] { $card }
   *[no] una carta
} da { $cell }
glastonbury-deed-vanished = ha lanciato la sparizione
glastonbury-deed-lost = senza più { $shown ->
    [yes] { $card }
   *[no] la carta in cima
}
glastonbury-deed-peeked = ha sbirciato
glastonbury-drop = Prendila
