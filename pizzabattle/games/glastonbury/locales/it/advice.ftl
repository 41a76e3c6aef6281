## Glastonbury: i motivi di un consiglio. Con `$best` parlano del piano migliore accanto al secondo, altrimenti di uno peggiore.

glastonbury-reason-colour = { $own ->
    [yes] {" "}del tuo colore
   *[no] {""}
}
glastonbury-reason-growth = { $change } ora, { $left ->
    [0] e non ne restano altre
    [one] { $most } con l’ultima che resta
   *[other] fino a { $most } con le { $left } che restano
}
glastonbury-reason-gain = { $card }, che { $case ->
    [single] apre una serie{ glastonbury-reason-colour } ({ glastonbury-reason-growth })
    [pair] fa una coppia{ glastonbury-reason-colour } ({ glastonbury-reason-growth })
    [three] fa un tris{ glastonbury-reason-colour } ({ $change })
    [four] completa una serie{ glastonbury-reason-colour } ({ $change })
    [recipe] completa la ricetta { $recipe } ({ $change })
    [powder] fa da jolly in ogni serie ({ $change })
    [summon] dà una carta in più da tutto il campo
    [vanish] toglie a un rivale la carta in cima
    [detour] salva un turno su un angolo
   *[peek] non dà punti
}
glastonbury-reason-takes = { $best ->
    [yes] Prende { $good }, mentre la seconda mossa prende { $bad }.
   *[no] Prende { $bad }, mentre la mossa migliore prende { $good }.
}
glastonbury-reason-extra = { $best ->
    [yes] Prende { $good }, e la seconda mossa no.
   *[no] Rinuncia a { $good }.
}
glastonbury-reason-nowhere = { $corner ->
    [yes] un angolo
   *[no] una fila vuota
}
glastonbury-reason-corner = { $best ->
    [yes] Ti fa avanzare di { $steps } fino a una fila con carte, mentre la seconda mossa di { $other } fino a { glastonbury-reason-nowhere }.
   *[no] Ti fa avanzare di { $other } fino a { glastonbury-reason-nowhere }, senza carte da prendere, mentre la mossa migliore di { $steps } fino a una fila con carte.
}
glastonbury-reason-next = { $best ->
    [yes] Prepara il prossimo turno: avanzando di { $steps }, e non di { $other }, trovi { $good }.
   *[no] Ti fa avanzare di { $other }, mentre con la mossa migliore avanzi di { $steps } e trovi { $good }.
}
glastonbury-reason-denies = { $best ->
    [yes] Toglie { $card } a un rivale
   *[no] Lascia { $card } a un rivale
}{ $soon ->
    [yes] , che al prossimo turno avrà davanti quella fila
   *[no] {""}
}{ $size ->
    [0] .
    [1] : gli darebbe { $change }.
    [2] : gli farebbe una coppia ({ $change }).
    [3] : gli farebbe un tris ({ $change }).
   *[4] : gli completerebbe la serie ({ $change }).
}
glastonbury-reason-vanish = { $best ->
    [yes] Manda sotto il mazzo { $card } di un rivale finché è in cima, il che gli costa { $loss }.
   *[no] Lascia { $card } a un rivale, anche se ora l’incantesimo gli costerebbe { $loss }.
}
glastonbury-reason-early-vanish = { $best ->
    [yes] Tiene l’incantesimo per un bersaglio migliore:
   *[no] Consuma l’incantesimo troppo presto:
} perdere { $card } { $effect ->
    [costs] costa al rivale solo { $loss }
    [helps] fa persino guadagnare { $loss } al rivale
   *[nothing] non costa nulla al rivale
}{ $several ->
    [yes] , e a nessun altro va peggio
   *[no] {""}
}{ $secret ->
    [yes] , a parte le ricette segrete.
   *[no] .
}
glastonbury-reason-early-summon = { $best ->
    [yes] Tiene il richiamo, che più tardi può prendere qualsiasi carta, mentre la seconda mossa lo spende per { $bad }.
   *[no] Spende il richiamo per { $bad }. Se lo tieni, più tardi può prendere qualsiasi carta.
}
glastonbury-reason-detour = { $best ->
    [yes] Prosegue oltre l’angolo, dove non ci sono carte da prendere.
   *[no] Resta sull’angolo senza carta, mentre l’incantesimo fa proseguire.
}
glastonbury-reason-keeps = { $best ->
    [yes] Tiene l’incantesimo per un altro angolo.
   *[no] Consuma l’incantesimo, che la mossa migliore tiene per un altro angolo.
}
