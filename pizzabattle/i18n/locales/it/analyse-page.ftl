## La pagina Analizza

tab-what-if = E se…
tab-best = Migliori
tab-review = Revisione
analyse-headline = Che cosa avrei dovuto fare?
analyse-door-editor = Prepara una posizione
analyse-door-editor-text = Copia un tavolo vero con qualche clic. Tralascia ciò che non ricordi.
analyse-door-check = Si poteva fare?
analyse-door-check-text = Risolvi una discussione su un attacco, regola alla mano.
analyse-door-table = La partita sul tavolo
analyse-door-table-text = Scorrila, chiediti «e se…?» e scopri le mosse migliori.
analyse-hard = Posizioni difficili
analyse-positions = Posizioni
analyse-edit = Editor
analyse-check = Si può?
analyse-compare = Confronta
analyse-real = Torna alle carte vere
analyse-over = La partita è finita. Torna a una decisione.
analyse-hidden = Questa decisione è di un altro giocatore. Un consiglio ne svelerebbe le carte.
error-no-odds = Questo gioco non ha probabilità esatte da stampare.
cli-odds = Stampa la probabilità esatta che ogni attacco si possa respingere, dal punto di vista di chi muove.

## Il calcolo

job-running = Calcolo in corso…
job-compiling = La ricerca si sta preparando. Solo la prima volta è lenta, e intanto puoi usare la pagina.
job-cancelled = Annullato.
job-restart = Ricomincia
win-figure = { $case ->
    [won] Vittoria certa
    [lost] Sconfitta certa
    [exact] Vince esattamente { $chance }
   *[sampled] Vince { $chance }
}
win-range = ({ $low }–{ $high }), { $margin }
advice-basis-exact = I valori sono esatti: è stato valutato ogni modo di continuare, per entrambi.
advice-basis-playouts = { $deals } distribuzioni sono state giocate da { $policy }. Ogni ± è un intervallo al 95%.
advice-basis-evaluation = Una valutazione addestrata ha stimato ogni piano, e quelli vicini sono stati provati su { $deals } distribuzioni. Ogni ± è un intervallo al 95% per il suo errore misurato.
margin-figure = { $margin } punti

## E se…

if-title = E se…?
if-open = A confronto, con gli esiti
if-nothing = In questa decisione non ci sono attacchi, difese o ricerche da valutare.
if-topic = Che cosa esplorare
if-plain-label = E se: { $move }
if-play-out = Giocala come variante

## Le mosse migliori

best-all-cards = A carte scoperte
best-deeper = Approfondisci
best-hindsight = Senno di poi: usa carte che chi muove non può vedere.
best-play = Gioca questa mossa
best-played = Giocata
best-more = { $count ->
    [one] Un’altra mossa
   *[other] Altre { $count } mosse
}
best-only = C’è una sola mossa permessa.
best-level = Pari
best-play-plan = Gioca il piano
hint-ask = Consiglio

## La risposta: che cosa fare, e quanto è sicuro

answer-do = { $more ->
    [yes] { $first }, { $rest }.
   *[no] { $first }.
}
answer-then = Poi { $rest }.
answer-quoted = «{ $move }»
answer-first = È una prima occhiata, e la ricerca continua.
answer-without = { $verb ->
    [attack] Nessun attacco
   *[other] Senza { $verb }
}
answer-exact = { $case ->
    [won] Così la vittoria è certa.
    [lost] Contro il gioco migliore niente salva la partita.
   *[other] La probabilità di vincere è esattamente { $chance }, contando metà il pareggio.
}
answer-win = È chiaramente meglio di { $other }.
answer-margin = Vince all’incirca quanto { $other }, con più punti.
answer-close = Difficile dirlo: { $other } potrebbe valere altrettanto.
answer-level = { $count ->
    [one] { $moves } vale altrettanto.
   *[other] { $moves } valgono altrettanto.
}
answer-others = { $count ->
    [one] un’altra mossa
   *[other] altre { $count } mosse
}
answer-statistics = { $shown ->
    [yes] Nascondi le statistiche
   *[no] Mostra le statistiche
}
answer-columns = { $column ->
    [win] Prob. di vittoria
    [behind] Dalla migliore
   *[margin] Punti
}

## Due varianti

compare-title = Confronta due varianti
compare-branch = Variante { $side }
compare-place = { $named ->
    [yes] { $name } ({ $number }. { $move })
   *[no] { $number }. { $move }
}
compare-verdict = { $clear ->
    [yes] La variante { $side } è migliore
   *[no] Troppo vicine per scegliere. La variante { $side } è avanti
} (punto di vista: { $who }): { $win } punti percentuali di probabilità di vittoria, e { $margin } punti.
compare-go = Mettila sul tavolo

## La revisione

review-open = Rivedi la partita
review-title = Revisione della partita
review-chart = Probabilità di vittoria
review-larger = Ingrandisci
review-move = Mossa { $number }
review-who = { $who }, mossa { $number }
second-try-open = Riprova
second-try-title = Di nuovo la mossa { $number }
second-try-task = In partita si è giocato «{ $move }». Trova una mossa migliore, e giocala sul tavolo.
second-try-best = La mossa migliore è «{ $move }».
second-try-again = Prova ancora
second-try-tell = Mostra la mossa migliore
second-try-leave = Torna alla revisione
compare-hidden = Le varianti si confrontano dal punto di vista di un giocatore, e il tavolo sta nascondendo tutte le mani.
