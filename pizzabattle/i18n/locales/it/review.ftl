review-finding = { $mistake ->
    [0] Nessun errore trovato.
    [one] Una decisione è stata un errore.
   *[other] { $mistake } decisioni sono state errori.
} { $sound ->
    [0] Nessuna si è dimostrata solida.
    [one] Una era solida.
   *[other] { $sound } erano solide.
}{ $unclear ->
    [0] {""}
    [one] {" "}Una è troppo incerta per dirlo.
   *[other] {" "}{ $unclear } sono troppo incerte per dirlo.
}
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
second-try-sound = «{ $move }» è solida: nessuna mossa è molto migliore.
second-try-unclear = «{ $move }» può essere buona. Non si riesce a distinguerla dalla migliore.
compare-choice = Le varianti si separano alla mossa { $number }. Quella scelta è giudicata su tutte le distribuzioni, comunque sia andata.
