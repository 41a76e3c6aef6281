## Glastonbury: the first screen and a new game

glastonbury-new-recipes = Due ricette segrete a testa
glastonbury-cards-are-ours = Il numero delle carte è quello pubblicato. Nomi, colori e ricette sono nostri sostituti.

## Cards

glastonbury-card = { $value ->
    [0] { $kind }
   *[other] { $kind } { $value }
}
glastonbury-card-colour = { $card } ({ $colour })
glastonbury-card-covered = una carta ora coperta
glastonbury-card-invented = { $card }, fittizia
glastonbury-recipes-invented = Ricette (fittizie)
glastonbury-kind-toadstool = fungo
glastonbury-kind-ember = brace
glastonbury-kind-moonstone = selenite
glastonbury-kind-raindrop = goccia
glastonbury-kind-toad = rospo
glastonbury-kind-nettle = ortica
glastonbury-kind-pumpkin = zucca
glastonbury-kind-honey = miele
glastonbury-kind-cobweb = ragnatela
glastonbury-kind-bat = pipistrello
glastonbury-kind-eye = occhio
glastonbury-kind-feather = piuma
glastonbury-kind-bone = osso
glastonbury-kind-root = radice
glastonbury-kind-snake = serpente
glastonbury-kind-beetle = scarabeo
glastonbury-kind-snail = lumaca
glastonbury-kind-acorn = ghianda
glastonbury-kind-powder = polvere
glastonbury-kind-detour = deviazione
glastonbury-kind-summon = richiamo
glastonbury-kind-vanish = sparizione
glastonbury-kind-peek = sbirciata
glastonbury-recipe-flight = Volo
glastonbury-recipe-night-sight = Vista notturna
glastonbury-recipe-sleep = Sonno
glastonbury-recipe-courage = Coraggio
glastonbury-recipe-growth = Crescita
glastonbury-recipe-itching = Prurito
glastonbury-recipe-shrinking = Riduzione
glastonbury-recipe-fog = Nebbia
glastonbury-recipe-harvest = Raccolto
glastonbury-recipe-luck = Fortuna
glastonbury-recipe-silence = Silenzio
glastonbury-recipe-fright = Spavento

## The table

glastonbury-over = La partita è finita
glastonbury-field = Il campo e il percorso
glastonbury-corner = angolo
glastonbury-to-corner = all’angolo
glastonbury-sends = { $corner ->
    [yes] Poi: niente carta!
   *[no] Poi qui
}
glastonbury-stands = { $corner ->
    [yes] { $who }, su un angolo
   *[no] { $who }, davanti alla fila da { $first } a { $last }
}
glastonbury-take = Prendi { $card } da { $cell }{ $corner ->
    [yes] . Al prossimo turno finirai su un angolo
   *[no] { "" }
}
glastonbury-phase-move = Cammina
glastonbury-phase-move-detail = { $step ->
    [move] Di { $steps }, in senso orario
   *[other] Fatto
}
glastonbury-phase-take = Prendi una carta
glastonbury-phase-take-detail = { $step ->
    [spells] Fatto
   *[other] Dalla fila che hai davanti
}
glastonbury-phase-spells = Incantesimi
glastonbury-phase-spells-detail = { $count ->
    [0] Nessuno
   *[other] { $count } da parte
}
glastonbury-held = { $count ->
    [1] 1 carta
   *[other] { $count } carte
}
glastonbury-pace = { $corner ->
    [yes] Passo { $steps }: angolo
   *[no] Passo { $steps }
}
glastonbury-deck = Mazzo: { $count }
glastonbury-deck-next = Prossima: { $card }
glastonbury-waiting = { $you ->
    [yes] { $step ->
        [take] Devi prendere una carta
        [spells] Puoi lanciare incantesimi
       *[move] Devi camminare
    }
   *[no] { $step ->
        [take] { $who } deve prendere una carta
        [spells] { $who } può lanciare incantesimi
       *[move] { $who } deve camminare
    }
}
glastonbury-ask-take = Prendi una carta dalla fila illuminata
glastonbury-ask-summon = Richiama una carta qualsiasi del campo
glastonbury-hint-take = Il suo numero è il prossimo passo: arriverai a quel numero sul percorso.
glastonbury-walk = Avanza di { $steps }
glastonbury-walk-effect = { $corner ->
    [yes] Finisci su un angolo, senza carta.
   *[no] Fino al posto segnato.
}
glastonbury-end-effect = Gli incantesimi restano per dopo.
glastonbury-cast = Lancia { $spell }
glastonbury-effect-detour = Cammina ancora e prendi una carta.
glastonbury-effect-summon = Prendi un’altra carta, dove vuoi.
glastonbury-effect-vanish = Ogni avversario perde la carta in cima.
glastonbury-effect-peek = Guarda nel tuo calderone.

## Moves in a few words

glastonbury-move-move = Cammina
glastonbury-move-end = Chiudi il turno
glastonbury-move-take = { $shown ->
    [yes] Prendi { $card } ({ $cell })
   *[no] Prendi { $cell }
}
glastonbury-move-summon = { $shown ->
    [yes] Richiama { $card } ({ $cell })
   *[no] Richiama { $cell }
}
glastonbury-move-detour = Lancia deviazione
glastonbury-move-vanish = Lancia sparizione
glastonbury-move-peek = Lancia sbirciata

## The cauldron

glastonbury-inspector = Il calderone
glastonbury-mode = Quanto ricorda il tavolo
glastonbury-as-table = Come al tavolo
glastonbury-memory-aid = Promemoria
glastonbury-cauldron-of = { $you ->
    [yes] Il tuo calderone
   *[no] Calderone: { $who }
}
glastonbury-shut = { $count ->
    [0] Per ora è vuoto.
    [1] Contiene solo questa carta.
   *[other] Contiene { $count } carte, e si vede solo quella in cima. Il resto è affidato alla memoria.
}
glastonbury-peeking = La sbirciata lo tiene aperto fino alla tua prossima mossa.
glastonbury-sheet-shut = Il calderone resta chiuso fino alla fine.
glastonbury-line = { $rule ->
    [score-single] da sola
    [score-pair] coppia
    [score-three] tris
   *[score-four] quattro, +5
}{ $own ->
    [yes] , proprio colore ×2
   *[no] { "" }
}{ $powders ->
    [0] { "" }
    [1] , con una polvere
   *[other] , con { $powders } polveri
}
glastonbury-powder-unused = Polvere non usata: { $count }
glastonbury-recipe-line = Ricetta: { $recipe }
glastonbury-total = Totale
glastonbury-recipes = Ricette segrete
glastonbury-recipes-secret = Le sue ricette sono segrete, e qui non contano.
glastonbury-recipe-lacks = { $count ->
    [0] Pronta.
    [1] Ne manca 1: { $kinds }.
   *[other] Ne mancano { $count }: { $kinds }.
}
glastonbury-out-there = Ancora in giro
glastonbury-where-held = { $you ->
    [yes] { $card }: nel tuo calderone
   *[no] { $card }: in un calderone ({ $who })
}
glastonbury-where = { $card }: { $where ->
    [field] sul campo
    [deck] nel mazzo
    [unplaced] nel mazzo, o tra le carte ignote di un calderone
   *[away] fuori dal gioco
}
glastonbury-key-field = sul campo
glastonbury-key-deck = nel mazzo
glastonbury-key-unplaced = non vista
glastonbury-key-held = già presa

## What happened

glastonbury-has = { $you ->
    [yes] hai
   *[no] { $who } ha
}
glastonbury-event-walked = { $rule ->
    [detour-corner] { glastonbury-has } lanciato una deviazione e camminato di { $steps }
   *[walk] { glastonbury-has } camminato di { $steps }
}
glastonbury-event-walked-detail = { $corner ->
    [yes] Un angolo non ha una fila davanti, quindi non si prende nulla.
   *[no] { $offer ->
        [0] La fila è vuota, quindi non si prende nulla.
        [1] Nella fila resta 1 carta.
       *[other] Nella fila ci sono { $offer } carte tra cui scegliere.
    }
}
glastonbury-event-took = { $rule ->
    [summon] { glastonbury-has } richiamato { $card } da { $cell }
   *[take-in-line] { glastonbury-has } preso { $card } da { $cell }
}
glastonbury-event-took-detail = { $last ->
    [yes] Era l’ultima presa della partita.
   *[no] { $spell ->
        [yes] Un incantesimo resta accanto al calderone, quindi il passo non cambia.
       *[no] Va in cima al calderone, quindi il prossimo passo è { $steps }.
    }
}
glastonbury-event-peeked = { glastonbury-has } lanciato una sbirciata e guardato nel calderone
glastonbury-event-vanished = { glastonbury-has } lanciato una sparizione
glastonbury-event-vanished-detail = La carta in cima di ogni avversario va sotto il mazzo.
glastonbury-event-lost = { glastonbury-has } perso { $card }
glastonbury-event-passed = { glastonbury-has } chiuso il turno
glastonbury-event-ended = La partita è finita
glastonbury-event-ended-detail = { $why ->
    [empty-line] Il mazzo è vuoto, e anche una fila.
    [stuck] Nessun mago avrebbe mai più una carta davanti.
   *[all-cards] Tutte le carte sono state prese.
}
glastonbury-event-scored = { glastonbury-has } totalizzato { $signed }
glastonbury-event-counted = { $rule ->
    [score-single] carte sole: { $names } ({ $signed })
    [score-pair] coppie: { $names } ({ $signed })
    [score-three] tris: { $names } ({ $signed })
    [score-four] serie di quattro: { $names } ({ $signed })
    [score-colour] proprio colore, di nuovo: { $names } ({ $signed })
    [score-powder] polvere unita a: { $names }
   *[score-recipe] ricette: { $names } ({ $signed })
}

## Why a move ranks as it does

## Refusals

glastonbury-no-step = { $step ->
    [take] Prima devi prendere una carta.
    [spells] Puoi solo lanciare incantesimi o chiudere il turno.
    [over] La partita è finita.
   *[move] Prima devi camminare.
}
glastonbury-no-spell = Non hai l’incantesimo «{ $spell }».
glastonbury-no-corner = Non sei su un angolo.
glastonbury-no-line = Hai davanti la fila da { $first } a { $last }, e { $cell } non ne fa parte.
glastonbury-no-card = In { $cell } non c’è nessuna carta.
glastonbury-no-such-cell = «{ $cell }» non è una casella. Vanno da a1 a f6.
glastonbury-defect-seats = Glastonbury si gioca da 2 a 4, non in { $players }.
glastonbury-defect-cell = «{ $cell }» non può contenere una carta. Le caselle vanno da a1 a f6, esclusi i quattro angoli.
glastonbury-defect-place = Il posto di un mago va da 0 a { $most }.
glastonbury-defect-take = La fase è «take», ma il mago di turno non ha carte davanti.
glastonbury-defect-under = Sotto questo mazzo possono essere finite da 0 a { $most } carte.
glastonbury-defect-pile = { $spell ->
    [yes] Un calderone contiene { $card }, che è un incantesimo e va accanto.
   *[no] Tra gli incantesimi c’è { $card }, che va in un calderone.
}
glastonbury-defect-stand-in = «stand_ins» indica il posto { $at } di «{ $pile }», dove non c’è una carta.
glastonbury-cards-powder = La polvere deve avere il suo numero di passi, da 1 a 19.
glastonbury-deal-recipes = Servono { $needed } ricette, e le carte ne hanno { $count }.
