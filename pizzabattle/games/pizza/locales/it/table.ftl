## Il tavolo

pizza-table = { $pairs ->
    [1] Tavolo
   *[other] Tavolo della coppia { $pair }
}
pizza-over = { $pairs ->
    [1] La partita è finita
   *[other] Questa sfida è finita
}
pizza-other-pair-plays = La classifica si fa quando ha finito anche l’altra coppia.
pizza-phase-1 = Azioni
pizza-phase-2 = Sposta la pizza
pizza-phase-3 = Pesca
pizza-phase-moved = Fatto
pizza-phase-to = { $station ->
    [0] In forno
   *[other] Alla postazione { $station }
}
pizza-phase-room = { $count ->
    [0] Mano piena
   *[other] Posto per { $count }
}
pizza-left-add = { $left ->
    [open] Farcitura
   *[closed] Non farcisci
}
pizza-left-attack = { $left ->
    [open] 1 attacco
    [used] Attacco fatto
   *[closed] Non attacchi
}
pizza-left-search = { $left ->
    [open] 1 ricerca
    [used] Ricerca fatta
   *[closed] Non cerchi
}
pizza-last-baked = { $points } con la { $pizza }
pizza-hand-of = { $you ->
    [yes] La tua mano
   *[no] Mano di { $who }
}
pizza-hand-empty = Nessuna carta in mano
pizza-card = { $card }, attacco { $attack }, ricerca { $search }
pizza-card-unknown = Carta non vista
pizza-legend = In frigo, con attacco/ricerca:
pizza-stand-in = fittizia
pizza-stand-ins = fittizie: { $cards }
pizza-if-made-up = Le carte con il bordo tratteggiato sono fittizie.
pizza-next-order = Prossima (di { $count })
pizza-no-orders = Ordinazioni finite
pizza-order-unknown = Non nota
pizza-orders-below = { $hidden ->
    [yes] Sotto, in ordine ignoto: { $pizzas }
   *[no] Sotto: { $pizzas }
}
pizza-order-of = { $you ->
    [yes] La tua
   *[no] { $who }
}
pizza-finished = Ha finito
pizza-finished-note = Non c’erano più ordinazioni.
pizza-oven = Forno
pizza-station = { $station ->
    [0] In forno
   *[other] Postazione { $station }
}
pizza-turns-left = { $count ->
    [0] { "" }
    [1] ultimo turno
   *[other] { $last ->
        [yes] ultimo turno
       *[no] ancora { $count } turni
    }
}
pizza-picture = { $count ->
    [0] Una pizza vuota
   *[other] Una pizza con { $toppings }
}
pizza-listed = { $ingredient }: { $copies ->
    [0] manca
    [1] sulla pizza
   *[other] { $copies } sulla pizza
}
pizza-hostile = Ostile: { $card }, attacco { $attack }
pizza-hostiles = { $count ->
    [1] Ostile
   *[other] Ostili
}
pizza-attacker = Attacca

## Il punteggio

pizza-line-score-listed = { $count ->
    [1] 1 ingrediente base
   *[other] { $count } ingredienti base
}
pizza-line-score-missing = { $count ->
    [1] 1 mancante: { $cards }
   *[other] { $count } mancanti
}
pizza-line-score-hostile = { $count ->
    [1] 1 ostile: { $cards }
   *[other] { $count } ostili
}
pizza-line-score-abundance = Abbondanza: { $cards }
pizza-line-score-double = Perfetta: vale doppio
pizza-would-score = { $baked ->
    [yes] Vale
   *[no] Varrebbe
}
pizza-was = era { $points }
pizza-on-worktop = { $pizza }, se infornata ora
pizza-earlier = Pizze precedenti
pizza-to-come = { $pairs ->
    [1] Ordinazioni in arrivo: { $pizzas }.
   *[other] Ordinazioni in arrivo per la coppia { $pair }: { $pizzas }.
}

## Le decisioni

pizza-who-must = { $you ->
    [yes] Devi
   *[no] { $who } deve
}
pizza-waiting = { $step ->
    [search] { pizza-who-must } prendere una carta
    [defence] { pizza-who-must } respingere o subire
    [spoils] { pizza-who-must } prendere il bottino
    [stack] { pizza-who-must } rimettere le carte in frigo
    [actions] { pizza-who-must } giocare
   *[draw] { pizza-who-must } pescare
}
pizza-ask-actions = { $cards ->
    [0] La tua mano è vuota
   *[other] Scegli una carta
}
pizza-hint-actions = { $cards ->
    [0] Sposta la pizza, poi potrai pescare.
   *[other] Con una carta puoi farcire, cercare nel frigo o attaccare. Quando hai finito, sposta la pizza.
} { $last ->
    [yes] È l’ultimo turno: va in forno così com’è.
   *[no] { "" }
}
pizza-advance = { $station ->
    [0] In forno
   *[other] Avanza alla { $station }
}
pizza-bake = Inforna subito
pizza-bake-missing = { $count ->
    [1] senza { $missing }
   *[other] mancano { $count } ingredienti
}
pizza-top = Farcisci la pizza
pizza-top-effect = Passa da { $before } a { $after }.
pizza-search = Cerca nel frigo
pizza-search-end = { $end ->
    [bottom] Dal fondo
   *[top] Dalla cima
}
pizza-search-effect = Cerca: { pizza-cards-deep }.
pizza-attack = Attacca
pizza-attack-effect = Per respingere serve più di { $attack }.
pizza-remove = Elimina un ostile
pizza-remove-effect = Scegli carte che lo battano.
pizza-ask-remove = Da eliminare: { $cards }
pizza-other-hostile = Per sceglierne un altro, cliccalo sul piano da lavoro.
pizza-remove-now = Elimina
pizza-pick-cards = { $possible ->
    [yes] Scegli carte con somma maggiore di { $against }.
   *[no] La tua mano non supera { $against }.
}
pizza-enough = { $sum } è più di { $against }.
pizza-search-title = { $end ->
    [bottom] Dal fondo del frigo
   *[top] Dalla cima del frigo
}: { pizza-cards-deep }
pizza-search-played = Poi, in cima al frigo: { $cards }.
pizza-needed = serve
pizza-take = Prendi { $card }, carta { $number }{ $needed ->
    [yes] , che serve alla tua pizza
   *[no] { "" }
}
pizza-ask-take = Prendi una di queste carte
pizza-hint-take = { $cards ->
    [0] Non hai più carte con cui frugare.
   *[other] Oppure fruga: clicca una carta della mano per spenderla e vederne altre.
}
pizza-ask-defence = Attacco di { $card } ({ $attack })
pizza-defend = Respingi
pizza-concede = Subisci
pizza-concede-effect = Costa 2 punti, e perdi una carta.
pizza-ask-spoils = { $toppings ->
    [0] Prendi il bottino
   *[other] Rapisci dalla pizza, o ruba
}
pizza-steal = Ruba dalla mano
pizza-steal-effect = Una carta a caso, mostrata a tutti.
pizza-stack-title = La { $pizza } vale { $points }
pizza-ask-stack = Rimetti le carte in frigo
pizza-hint-stack = Cliccale nell’ordine in cui entrano. L’ultima resta in cima.
pizza-stack = Mettile in frigo
pizza-stack-effect = Nell’ordine: { $cards }.
pizza-ask-draw = { $defended ->
    [yes] Respinto! Puoi pescare una carta
   *[no] Pesca dal fondo
}
pizza-draw-limit = Il limite

## Le mosse in poche parole

pizza-move-add = Farcisci con { $cards }
pizza-move-search = Cerca { pizza-end } con { $cards }
pizza-move-dig = Fruga con { $cards }
pizza-move-take =
    { $count ->
        [0] Prendi la carta { $number }
       *[other] Prendi { $cards } (carta { $number })
    }
pizza-move-attack = Attacca con { $cards }
pizza-move-defend = Respingi con { $cards }
pizza-move-concede = Subisci l’attacco
pizza-move-kidnap = Rapisci { $cards }
pizza-move-steal = { $count ->
    [0] Ruba una carta
   *[other] Ruba { $cards }
}
pizza-move-remove = Elimina { $hostiles } con { $cards }
pizza-move-advance = { $station ->
    [0] Fai avanzare la pizza
   *[other] Avanza alla postazione { $station }
}
pizza-move-bake = Inforna subito
pizza-move-baked = Inforna la { $pizza }: { $points }
pizza-move-stack = { $count ->
    [0] Rimetti le carte in frigo
   *[other] Riponi in quest’ordine: { $cards }
}
pizza-move-draw = Pesca { $number }

## Il frigo

pizzabattle-inspector = Il frigo
pizza-fridge-count = { $count ->
    [0] vuoto
    [1] 1 carta
   *[other] { $count } carte, { $unseen ->
        [1] 1 non vista
       *[other] { $unseen } non viste
    }
}
pizza-fridge-busy = Occupato
pizza-fridge-top = Cima: qui entrano
pizza-fridge-bottom = Fondo: da qui escono
pizza-from-top = n°
pizza-draws-away = pescate
pizza-draw-number = { $number ->
    [1] 1ª pescata
    [2] 2ª pescata
   *[3] 3ª pescata
}
pizza-fridge-place = carta { $place } dalla cima, esce con la pescata { $draws }.
pizza-fridge-known = { $count ->
    [0] Nessuno l’ha vista.
   *[other] Chi la conosce: { $knowers }.
}
pizza-knows = { $seats ->
    [2] { $you ->
        [yes] La conosci
       *[no] { $who } la conosce
    }
   *[other] { $who }
}
pizza-reach = Portata: { $depth }
pizza-needs = { $you ->
    [yes] Ti serve ancora
   *[no] A { $who } serve ancora
}{ $used ->
    [yes] { " " }(ricerca fatta)
   *[no] { "" }
}
pizza-need-hand = { $you ->
    [yes] nella tua mano
   *[no] in mano a { $who }
}
pizza-need-fridge = { $depth }ª { pizza-end }, { $reach ->
    [yes] a portata
   *[no] fuori portata
}
pizza-need-unseen = { $count ->
    [0] per ora introvabile
   *[other] { $count } tra le carte non viste
}

## Una nuova partita

pizza-new-players = Giocatori
pizza-new-player-count = { $count ->
    [2] Due
   *[4] Quattro, in due coppie
}
pizza-new-cards = Set di carte
pizza-set-classic = Classico: attacchi da 1 a 3
pizza-set-fierce = Feroce: attacchi da 1 a 9
pizza-new-pizzas = Pizze
pizza-new-random = { $count } a caso
pizza-new-choose = Scelgo io…
pizza-new-chosen = Spuntane almeno due
pizza-cards-are-ours = Le regole ufficiali non elencano le carte, quindi entrambi i set sono nostri e fanno le veci di quelle della scatola.
