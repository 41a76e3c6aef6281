## PizzaBattle: i motivi di un consiglio. Con `$best` parlano del piano migliore accanto al secondo, altrimenti di uno peggiore.

pizza-reason-flaw = { $flaw ->
    [missing] senza { $cards }
    [hostile] con { $cards } come ostile
   *[none] così com’è
}
pizza-reason-flawed = { $best ->
    [yes] Inforna la { $pizza } per { $more }, mentre la seconda mossa la inforna { pizza-reason-flaw } per { $fewer }:
   *[no] Inforna la { $pizza } { pizza-reason-flaw } per { $fewer }, mentre la mossa migliore fa { $more }:
} { $perfect ->
    [yes] solo una pizza perfetta raddoppia.
   *[no] ogni difetto costa punti.
}
pizza-reason-lays = { $best ->
    [yes] Mette { $card } sulla { $pizza } e la inforna per { $points }, mentre la seconda mossa spende quella carta.
   *[no] Spende { $card }, che la mossa migliore mette sulla { $pizza } per infornarla a { $points }.
}
pizza-reason-copies = { $best ->
    [yes] Inforna la { $pizza } con una copia in più di { $card }, per { $more } e non { $fewer }: su una pizza perfetta ogni copia in più vale 4.
   *[no] Inforna la { $pizza } senza una copia in più di { $card }, per { $fewer } e non { $more }: su una pizza perfetta ogni copia in più vale 4.
}
pizza-reason-waits = { $best ->
    [yes] Dà alla { $pizza } un altro turno, mentre la seconda mossa la inforna { pizza-reason-flaw } per { $fewer }.
   *[no] Inforna la { $pizza } { pizza-reason-flaw } per { $fewer }, anche se potrebbe aspettare un turno.
} { $flaw ->
    [none] Una copia in più aggiungerebbe 4.
   *[other] Solo una pizza perfetta raddoppia.
}
pizza-reason-bakes = { $best ->
    [yes] Inforna la { $pizza } per { $points } prima che il rivale possa attaccarla, e
   *[no] Lascia la { $pizza } esposta agli attacchi. Infornarla ora assicura { $points }, e
} { $race ->
    [next] prende prima di lui la prossima ordinazione, la { $next }.
   *[last] lascia al rivale un solo altro turno.
}
pizza-reason-attack = { $best ->
    [yes] Contro { $card },
   *[no] { $other ->
        [none] Risparmia al rivale un attacco con { $card }:
        [later] Rimanda l’attacco con { $card }:
       *[weaker] Attacca con una carta che fa meno danno di { $card }: in quel caso
    }
} { $cost ->
    [none] con probabilità { $often } il rivale non ha difesa, e la carta finisce come ostile sulla sua { $theirs }.
    [listed] con probabilità { $often } il rivale può difendersi solo spendendo un ingrediente della sua { $theirs }.
    [several] con probabilità { $often } il rivale deve spendere almeno due carte per difendersi{ pizza-reason-and-lacks }.
   *[one] con probabilità { $often } la difesa costa al rivale uno scarto{ pizza-reason-and-lacks }.
}
pizza-reason-and-lacks = { $count ->
    [0] {""}
   *[other] , e gli resta meno per cercare mentre la sua { $theirs } è senza { $lacks }
}
pizza-reason-wasted = { $best ->
    [yes] Non spreca { $card } in un attacco che
   *[no] Spreca { $card } in un attacco che
} il rivale respinge con i soli scarti con probabilità { $often }.
pizza-reason-hostile = { $best ->
    [yes] Toglie { $card } dalla { $pizza }:
   *[no] Lascia { $card } sulla { $pizza }:
} un ostile costa 2, e impedisce il raddoppio.
pizza-reason-concedes = { $best ->
    [yes] Tiene { $card } fuori dalla { $pizza }:
   *[no] Lascia arrivare { $card } sulla { $pizza }:
} un ostile costa 2 e impedisce il raddoppio, e chi attacca prende il bottino.
pizza-reason-kidnaps = { $best ->
    [yes] Toglie l’unica carta { $card } alla { $theirs } del rivale,
   *[no] Lascia l’unica carta { $card } alla { $theirs } del rivale,
} che senza non può raddoppiare.
pizza-reason-steals = { $best ->
    [yes] Ruba dalla mano, il che
   *[no] Rinuncia al furto, che
} porta qualcosa che ti manca ({ $kinds }) con probabilità { $often }.
pizza-reason-spends = { $best ->
    [yes] Tiene { $card } per la tua { $pizza }, mentre la seconda mossa spende la tua ultima copia.
   *[no] Spende la tua ultima carta { $card }, che serve alla tua { $pizza }.
} { $place ->
    [0] { $unseen ->
        [0] Nel frigo non ce ne sono altre.
       *[other] Nel frigo non ne conosci altre.
    }
   *[other] La più vicina che conosci è al posto { $place } del frigo, contando { pizza-reason-from }.
}
pizza-reason-from = { $end ->
    [bottom] dal fondo
   *[top] dalla cima
}
pizza-reason-gets = { $best ->
    [yes] { $drawn ->
        [yes] Pesca dal fondo
       *[no] Procura
    } { $card } per la tua { $pizza }, e la seconda mossa no{ $count ->
        [0] : è tutto ciò che serve a completarla.
       *[other] : una pizza incompleta non raddoppia.
    }
   *[no] Lascia la tua { $pizza } senza { $card }, che la mossa migliore { $drawn ->
        [yes] pesca dal fondo
       *[no] procura
    }: una pizza incompleta non raddoppia.
}
pizza-reason-further = { $best ->
    [yes] { $spent ->
        [yes] Tiene
       *[no] Procura
    }
   *[no] { $spent ->
        [yes] Spende
       *[no] Rinuncia a
    }
} una copia in più di { $card }, che su una { $pizza } perfetta vale 4.
pizza-reason-sought = { $count ->
    [one] { $kinds }
   *[other] uno tra { $kinds }
}
pizza-reason-find = probabilità { $more } di trovare { $lacks ->
    [yes] ciò che ti manca ({ pizza-reason-sought })
   *[no] una copia in più ({ pizza-reason-sought })
}
pizza-reason-search = { $best ->
    [yes] Guarda fino al posto { $depth } { pizza-reason-from }, con { pizza-reason-find }
   *[no] Rinuncia a guardare fino al posto { $depth } { pizza-reason-from }, con { pizza-reason-find }
}{ $both ->
    [yes] { $best ->
        [yes] , contro { $fewer } della seconda mossa.
       *[no] . La sua ricerca ha { $fewer }.
    }
   *[no] .
}
pizza-reason-long-shot = { $best ->
    [yes] Non spende { $card } in una ricerca
   *[no] Spende { $card } in una ricerca
} che trova { pizza-reason-sought } solo con probabilità { $often }.
pizza-reason-wanted = { $lacks ->
    [yes] che la { $theirs } del rivale non ha ancora
   *[no] che la { $theirs } del rivale può usare come copia in più
}
pizza-reason-place = al posto { $place } del frigo { pizza-reason-from }{ $drawn ->
    [yes] , dove basta pescare
   *[no] {""}
}
pizza-reason-gift = { $best ->
    [yes] Tiene più lontana la carta { $card }, { pizza-reason-wanted }: la seconda mossa la lascia { pizza-reason-place }.
   *[no] Lascia { $card }, { pizza-reason-wanted }, alla sua portata { pizza-reason-place }.
}
pizza-reason-feeds = { $best ->
    [yes] Non spende { $card },
   *[no] Spende { $card },
} { pizza-reason-wanted }: una carta spesa va in cima al frigo, dove lui può cercarla.
pizza-reason-handy = { $best ->
    [yes] Lascia { $card }, che la tua { $pizza } non ha ancora, alla tua portata { pizza-reason-place }.
   *[no] Allontana la carta { $card }, che la tua { $pizza } non ha ancora: dopo la mossa migliore è { pizza-reason-place }.
}
pizza-reason-room = { $best ->
    [yes] Mette subito { $card }, e così fa posto in mano: ne peschi { $more } e non { $fewer }.
   *[no] Trattiene { $card }, e così occupa un posto in mano: ne peschi { $fewer } e non { $more }.
}
pizza-reason-hand = { $best ->
    [yes] Le carte per difenderti e cercare restano { $more }, e non { $fewer }.
   *[no] Le carte per difenderti e cercare restano solo { $fewer }, e non { $more }.
}
pizza-reason-keeps = { $best ->
    [yes] Ti lascia in mano la carta { $card },
   *[no] Ti lascia senza la carta { $card },
} { $use ->
    [attack] che attacca o difende con { $value }.
   *[search] che cerca fino a profondità { $value }.
}
pizza-reason-saves = { $best ->
    [yes] Ti lascia in mano la carta { $card },
   *[no] Ti lascia senza la carta { $card },
} che serve alla prossima ordinazione, la { $next }.

## Ciò che la posizione non diceva, e che il consiglio ha dovuto dare per scontato

pizza-assumed-cards = { $count ->
    [one] della carta ignota
   *[other] delle carte ignote
}
pizza-assumed-pizzas = { $count ->
    [one] dell’ordinazione ignota
   *[other] delle ordinazioni ignote
}
pizza-assumed-hand = Suppone { $names } al posto { pizza-assumed-cards } in mano a chi muove.
pizza-assumed-fridge = Suppone { $names } al posto { pizza-assumed-cards } del frigo che chi muove ha visto.
pizza-assumed-worktop = Suppone { $names } al posto { pizza-assumed-pizzas } sul piano da lavoro.
pizza-assumed-orders = Suppone { $names } al posto { pizza-assumed-pizzas } in arrivo.

pizza-advice-stack = Impila { $under }, con { $top } in cima
