## Le mosse migliori e la revisione, per qualsiasi gioco

level-beginner = Principiante
level-rule-of-thumb = Buon senso
level-strong = Forte
level-expert = Esperto

# Chi porta a termine le partite simulate. Ognuno segue le parole «giocate da».
advice-policy-beginner = principianti
advice-policy-rule-of-thumb = giocatori di buon senso
advice-policy-strong = giocatori forti
advice-policy-expert = giocatori esperti
advice-policy-evaluation = la valutazione
advice-policy-own = un tuo giocatore, «{ $name }»
advice-policy-slips = { $policy }, con circa una mossa su { $every } fatta a caso

advice-reason-same = Porta allo stesso risultato della mossa migliore.
advice-reason-both = { $first } { $second }
advice-reason-level = La differenza è minima: { $best ->
    [yes] la seconda mossa vale all’incirca altrettanto.
   *[no] vale all’incirca quanto la mossa migliore.
}
advice-reason-close = { $cause } La differenza è comunque piccola.
advice-reason-slight = La differenza è piccola, e non dipende da una carta sola.
advice-reason-none = Nessuna carta, da sola, spiega la differenza.
advice-reason-show = Mostra
advice-reason-withheld = Il motivo sta in carte ora coperte, quindi serve il promemoria.
advice-reason-outlook = { $exact ->
    [yes] Giocando al meglio, aspettati
   *[no] Aspettati
} di chiudere { $case ->
    [ahead] avanti di { $points }.
    [behind] indietro di { $points }.
   *[level] a pari punti.
}

advice-too-few-deals = Per un consiglio servono almeno { $fewest } distribuzioni, non { $deals }.
advice-unfinished = Si può rivedere solo una partita finita, e questa è ancora in corso.
advice-over = Qui la partita è finita, quindi non c’è una mossa da consigliare.

cli-analyse = Classifica le mosse alla fine della linea principale di uno studio, in base a ciò che sa chi muove.
cli-analyse-file = Il file di uno studio.
cli-analyse-json = Stampa una riga di JSON.
cli-analyse-seed = Lo stesso seme dà lo stesso consiglio.
cli-analyse-deals = Su quante distribuzioni provare ogni piano vicino al migliore.
cli-analyse-move = Analizza invece la posizione prima di questa mossa della linea principale. Le mosse si contano da 1.
cli-analyse-all-cards = Lascia che l’analisi veda tutte le carte.
cli-analyse-no-move = La mossa { $number } non c’è: la linea principale ne ha { $moves }.
cli-analyse-compiling = Caricamento della ricerca. La prima volta su un computer va compilata, e ci vuole un po’.
cli-analyse-heading = Le mosse migliori per { $who }, { $all_cards ->
    [yes] a carte scoperte.
   *[no] in base a ciò che sa.
}
cli-analyse-played = { $move } (giocata)
cli-analyse-level = Le prime due si equivalgono.
cli-analyse-columns = { $column ->
    [move] mossa
    [win] prob. di vittoria
    [margin] scarto di punti
   *[reason] motivo
}
cli-analyse-too-close = Le prime due sono troppo vicine per scegliere.
advice-no-candidates = L’elenco delle mosse da confrontare è vuoto.

cli-solve = Stampa il valore esatto e il gioco migliore verso la fine di una partita, per chi muove.
cli-solve-all-cards = Lascia che entrambi i giocatori vedano tutte le carte.
cli-solve-value = Giocando al meglio, { $who } ha esattamente il { $win }% di probabilità di vincere. Il miglior scarto medio è { $margin }.
cli-solve-line = Mosse: { $line }.
cli-solve-inexact = Non c’è una risposta esatta: la fine è troppo lontana, o dipende da carte coperte.
