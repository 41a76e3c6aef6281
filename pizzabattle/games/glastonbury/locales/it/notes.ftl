## Glastonbury: la lettura degli appunti. Le etichette sono spiegate in `spec/spoken.py`.

glastonbury-notes-words =
    move (detour): cammino, muovo, mosso, avanzo, sposto, vado, va, faccio, fa
    (move) (detour): passi, caselle, avanti, mago, angolo
    take (summon): prendo, preso, raccolgo, raccoglie, raccolto, scelgo, scelto
    end: fine, finisco, chiudo, chiuso, passo, fatto, termino
    (detour) (summon) (vanish) (peek): lancio, lancia, lanciato, gioco, gioca, giocato, uso, usa, usato, incantesimo
    detour: deviazione
    summon: richiamo, richiama, evoco
    vanish: sparizione
    peek: sbircio, sbirciata, guardo
    shown: nuova, nuovo, entra, arriva, sostituita, sostituito, al suo posto
    idle: turno, calderone, casella, mazzo, al prossimo turno finirai su un angolo

glastonbury-notes-pace = Questo mago avanza di { $steps }. Controlla l’ultima carta presa, oppure togli il numero.
glastonbury-notes-which-cell = { $count ->
    [0] Lì non c’è «{ $name }» da prendere. Se è uscita dal mazzo, scrivila dopo «=».
   *[other] «{ $name }» si trova su { $count } caselle. Indica quale, come in «c2».
}
