review-outcome = { $you ->
    [yes] Hai chiuso
   *[no] { $who } ha chiuso
} { $result ->
    [level] alla pari
   *[other] con { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } { $result ->
        [ahead] di vantaggio
       *[behind] di svantaggio
    }
}{ $many ->
    [yes] {" "}rispetto alla media degli altri
   *[no] {""}
}{ $cause ->
    [luck] , soprattutto per { $result ->
        [ahead] fortuna
       *[behind] sfortuna
    }
    [play] , soprattutto per { $result ->
        [ahead] le decisioni migliori
       *[behind] le decisioni peggiori
    }
    [start] , soprattutto per come è cominciata la partita
   *[none] {""}
}.
review-unfinished = La partita non è finita, quindi non c’è ancora un risultato da spiegare.
review-part-start = La partenza
review-part-luck = Fortuna delle carte
review-part-own = { $you ->
    [yes] Le tue decisioni
   *[no] Decisioni: { $who }
}
review-part-others = Decisioni degli altri
review-part-result = Risultato
review-accuracy = Precisione
review-mistakes = { $count ->
    [one] Un errore da riprovare
   *[other] { $count } errori da riprovare
}
review-turns = { $count ->
    [one] Il momento decisivo
   *[other] { $count } momenti decisivi
}
review-turn = La probabilità di vittoria è passata da { $before } a { $after }{ $cause ->
    [mistake] , soprattutto per un errore
    [cards] , per le carte che sono uscite
   *[unknown] {""}
}.
review-how = Come si calcola
review-method = Ogni decisione è giudicata su ciò che sapeva allora chi l’ha presa, e il grafico mostra la probabilità che aveva quel giocatore. La mossa migliore ha precisione 100%, e una mossa al limite dell’errore 50%. La partenza è chi ha cominciato e che cosa era scoperto. Per le barre il costo delle decisioni è misurato da capo, quindi non è la somma degli errori elencati. La fortuna è ciò che né la partenza né le decisioni spiegano. Le parti sono stime, valide a meno di qualche punto.
review-more = { $count ->
    [one] Un altro errore
   *[other] Altri { $count } errori
}
review-better = Era meglio «{ $move }».
review-cost-exact = È costata esattamente { $what ->
    [both] { $win }% di probabilità di vittoria e { $points } punti.
    [win] { $win }% di probabilità di vittoria.
   *[points] { $points } punti.
}
review-cost-sampled = È costata circa { $what ->
    [both] { $win }% di probabilità di vittoria e { $points } punti.
    [win] { $win }% di probabilità di vittoria.
   *[points] { $points } punti.
}
second-try-mistake = C’è di meglio di «{ $move }».
second-try-all-deals = Vale su tutte le distribuzioni, qualunque carta sia uscita qui.
second-try-sound = «{ $move }» è solida: nessuna mossa è molto migliore.
second-try-unclear = «{ $move }» può essere buona. Non si riesce a distinguerla dalla migliore.
compare-choice = Le varianti si separano alla mossa { $number }. Quella scelta è giudicata su tutte le distribuzioni, comunque sia andata.
