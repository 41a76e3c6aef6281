## What the rulebook's search knows of players' words. None of this is shown.

# A line for each meaning. The stemmer covers a word's regular forms.
glastonbury-search-synonyms =
    camminare, muovere, muovo, avanzare, spostare, passi, movimento
    mago, maghi, pedina, segnalino, strega
    posto, casella, spazio, posizione
    calderone, pentolone, pentola, paiolo
    prendere, preso, scegliere, scelgo, raccogliere, pescare
    fila, riga, colonna
    campo, griglia, tabellone, tavolo
    guardare, controllare, vedere
    lanciare, usare, giocare
    incantesimo, magia, sortilegio
    polvere, jolly, polvere magica
    punti, punteggio, vale, valgono
    costare, costa, penalità, perdere, perdo, negativo, malus
    finire, fine, finisce, terminare, termina
    partita, gioco
    iniziare, inizio, cominciare, parte, partono, partenza
    preparare, preparazione, disporre, dispongono, sistemare
    vincere, vinto, vincitore, vittoria
    pareggio, pari, parità, stessi punti
    rivale, avversario, altro giocatore
    devo, devi, obbligato, obbligatorio, per forza
    extra, in più, un’altra, seconda
    inutilizzati, non lanciati, non usati, rimasti
    incompleta, non completo, non completata, fallita
    sola, 1, singola, unica
    due, 2, coppia
    tre, 3, tris
    quattro, 4, poker, serie completa, quartetto
    riempire, rimpiazzare, sostituire
    quanti, quante, quanto

# What each rule is asked about, beyond its own words. A semicolon ends a topic.
glastonbury-search-set-up = inizio; chi inizia; dove partono i maghi; preparare le carte; quanti giocatori; distribuire; scoperte
glastonbury-search-turn-order = turno; ordine del turno; quanti incantesimi; quando lanciare un incantesimo; più incantesimi; lanciare subito
glastonbury-search-walk = di quanto camminare; direzione; indietro; prima mossa; stesso posto; due maghi; occupato; numero sulla carta
glastonbury-search-take-in-line = carta da prendere; devo prendere; da dove prendere; riempire il vuoto; fila vuota; saltare
glastonbury-search-card-not-there = riusare un incantesimo; riutilizzare; lanciare di nuovo; incantesimo due volte; scartare un incantesimo
glastonbury-search-no-looking = guardare nel calderone; calderone del rivale; ricordare; dimenticato; memoria
glastonbury-search-detour-corner = bloccato in un angolo; incantesimo su un angolo; uscire da un angolo
glastonbury-search-summon = incantesimo per una carta in più; prendere una carta in più; prendere due carte; carta qualsiasi
glastonbury-search-vanish = il rivale perde una carta; togliere una carta al rivale; attaccare; rubare
glastonbury-search-peek = incantesimo per guardare
glastonbury-search-the-end = fine del gioco; chi vince; pareggio; incantesimi inutilizzati; punti degli incantesimi; mazzo esaurito
glastonbury-search-score-single = una sola carta di un ingrediente; punti negativi; contare i punti
glastonbury-search-score-pair = punti di una coppia; due uguali
glastonbury-search-score-three = punti di un tris; tre uguali
glastonbury-search-score-four = punti di quattro; quattro uguali; tutte e quattro; bonus
glastonbury-search-score-colour = colore; doppio; raddoppia
glastonbury-search-score-powder = polvere; punti della polvere
glastonbury-search-score-recipe = ricetta; ricetta incompleta; punti della ricetta; obiettivo segreto
