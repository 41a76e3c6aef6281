## PizzaBattle: una posizione ricordata a metà

pizza-sketch-step = { $step ->
    [search] Per una ricerca, a { $who } servono una carta giocata, posto in mano per un’altra, e un frigo non vuoto.
    [defence] Per un attacco, a { $who } servono una carta attaccante, al massimo 4 carte rimaste in mano, e un rivale con una pizza.
    [defence-draw] Non c’è stata difesa, perché il rivale di { $who } non ha una pizza.
    [spoils] Per prendere il bottino, a { $who } servono posto in mano, e un rivale con un ostile e qualcosa da perdere.
    [stack] La pizza di { $who } non ha carte da rimettere in frigo.
    [draw] { $who } non può pescare quando il rivale ha già finito.
   *[over] La sfida è finita solo quando hanno finito entrambi.
}
pizza-sketch-attacker = La pizza di { $who } non si può attaccare con { $card }: un ingrediente non combatte mai un suo simile.
pizza-sketch-pins = Il frigo ha più carte fissate ({ $pinned }) di quante ne contiene ({ $size }).
pizza-sketch-too-many = La posizione richiede { $count } carte, e il set ne ha { $cards }.
pizza-sketch-orders = Le ordinazioni ignote ({ $count }) sono più delle pizze rimaste nel set ({ $free }).
pizza-sketch-no-pizza = Nessuna delle pizze rimaste prevede tutta la farcitura di { $who }.
pizza-sketch-early = La { $pizza } di { $who } parte dalla postazione { $station }, quindi non è mai più lontana dal forno.
pizza-sketch-twice = La { $pizza } compare più volte, ma un mazzo ordinazione ne ha una per tipo.
pizza-sketch-assume-hand = { $count ->
    [one] { $who } ha in mano 1 carta ignota.
   *[other] { $who } ha in mano { $count } carte ignote.
}
pizza-sketch-assume-order = Una pizza fittizia prende il posto dell’ordinazione di { $who }.
pizza-sketch-assume-deck = { $count ->
    [one] Una pizza fittizia prende il posto di 1 ordinazione in arrivo.
   *[other] Delle pizze fittizie prendono il posto di { $count } ordinazioni in arrivo.
}
pizza-sketch-assume-fridge = { $count ->
    [one] 1 carta del frigo è ignota.
   *[other] { $count } carte del frigo sono ignote, in un ordine qualsiasi.
}
pizza-sketch-assume-out = { $count ->
    [one] 1 carta del set, tra quelle che non hai indicato, è fuori dal gioco.
   *[other] { $count } carte del set, tra quelle che non hai indicato, sono fuori dal gioco.
}
pizza-sketch-assume-last = Non restano ordinazioni, quindi queste sono le ultime pizze.

## Le parole chiave di una posizione

what-step = i passi del turno
what-turn = i giocatori che possono muovere
what-end = i lati del frigo
what-pile = le mani e i lati del frigo
pizza-position-played = «attacker» è una sola carta, nel passo «defence», e «search_with» appartiene al passo «search».
pizza-position-face-up = Le carte di «{ $keyword }» sono scoperte, quindi ognuna deve avere un nome.
pizza-position-oven = Le postazioni vanno da 1 a 5. Per una pizza in forno, indica il passo «stack».

## L’editor

pizza-editor-own-set = Le tue carte
pizza-editor-pairs = Tavolo
pizza-editor-pair = Coppia { $pair }
pizza-editor-step-name = { $step ->
    [search] In una ricerca
    [defence] Attacco: risponde { $rival }
    [defence-draw] Respinto: { $rival } può pescare
    [spoils] Il bottino
    [stack] Infornata: carte in frigo
    [draw] La pesca
    [over] La sfida è finita
   *[actions] Azioni
}
pizza-editor-attacked = Ha attaccato
pizza-editor-searched = Ha cercato
pizza-editor-seat = { $you ->
    [yes] { $who } (tu)
   *[no] { $who }
}
pizza-editor-points = Punti
pizza-editor-score = Punti di { $who }
pizza-editor-station = Postazione
pizza-editor-station-of = Postazione di { $who }
pizza-editor-oven = In forno
pizza-editor-size = Carte nel frigo
pizza-editor-end = Lato della ricerca
pizza-editor-from-top = Dalla cima
pizza-editor-from-bottom = Dal fondo
pizza-editor-finished = Ha finito
pizza-editor-take-unknown = Togli una carta ignota
pizza-editor-take-order = Togli questa ordinazione
pizza-editor-top = Metti sulla pizza: { $ingredient }
pizza-editor-left = ancora { $count }
pizza-editor-find = Cerca per nome
pizza-editor-no-match = Niente ha quel nome.
pizza-editor-knowers = Chi lo sapeva?
pizza-editor-knowers-me = Io
pizza-editor-knowers-all = Tutti
pizza-editor-knowers-nobody = Saputo dopo
pizza-editor-mark-all = nota a tutti
pizza-editor-mark-nobody = non vista

pizza-editor-caption-hand = Mano
pizza-editor-caption-toppings = Farcitura
pizza-editor-caption-hostile = Ostili
pizza-editor-caption-played = { $step ->
    [search] Per cercare
   *[defence] Attaccante
}
pizza-editor-caption-top = Cima del frigo
pizza-editor-caption-bottom = Fondo, da cui si pesca

pizza-editor-zone-hand = { $you ->
    [yes] La tua mano
   *[no] La mano di { $who }
}
pizza-editor-zone-order = { $you ->
    [yes] La tua ordinazione
   *[no] L’ordinazione di { $who }
}
pizza-editor-zone-toppings = { $you ->
    [yes] La tua farcitura
   *[no] La farcitura di { $who }
}
pizza-editor-zone-hostile = { $you ->
    [yes] Ostili sulla tua pizza
   *[no] Ostili sulla pizza di { $who }
}
pizza-editor-zone-deck = Ordinazioni in arrivo
pizza-editor-zone-played = { $step ->
    [search] Le carte giocate per cercare
   *[defence] La carta che attacca
}
pizza-editor-zone-top = La cima del frigo
pizza-editor-zone-bottom = Il fondo del frigo

pizza-editor-hint-hand = Aggiungi le carte che ricordi. Un clic su una carta del tavolo la toglie.
pizza-editor-hint-order = Scegli la pizza. Poi clicca un altro punto del tavolo per riempirlo.
pizza-editor-hint-toppings = Aggiungi ogni carta che è sulla pizza, anche le copie in più.
pizza-editor-hint-hostile = Aggiungi ogni carta il cui attacco è andato a segno.
pizza-editor-hint-deck = Prima quella visibile. Nessuno conosce l’ordine delle altre.
pizza-editor-hint-played = Ha già lasciato la mano.
pizza-editor-hint-top = Dalla carta in cima, a scendere. Il «?» ne salta una che non conosci.
pizza-editor-hint-bottom = Dalla prossima carta da pescare, a salire. Il «?» ne salta una.

## Si poteva fare?

pizza-check-ask = Scegli la carta che ha attaccato e l’ordinazione attaccata. Il verdetto arriva subito.
pizza-check-clear = Ricomincia
pizza-check-source = Carte e regole sono quelle della partita sul tavolo ({ $cards }).
pizza-check-reset = Ripristina valori e ricette
pizza-check-zone-attacker = Attaccante
pizza-check-zone-order = L’ordinazione attaccata
pizza-check-zone-recipe = Cambia la ricetta
pizza-check-zone-defenders = Eventuali difensori
pizza-check-hint-attacker = Quale carta ha attaccato? Se la tua ha un altro valore, cambialo sotto la carta.
pizza-check-hint-order = Se la tua non c’è, scegli la più simile e poi cambiane la ricetta.
pizza-check-hint-recipe = Un clic aggiunge un ingrediente all’ordinazione, o lo toglie.
pizza-check-hint-defenders = Aggiungi ogni carta giocata contro l’attaccante.
pizza-check-listed = base
pizza-check-toppings = Clicca ciò che era sulla pizza
pizza-check-value = Valore di attacco: { $card }
pizza-check-hand = La difesa viene dalla mano, che ha al massimo { $most } carte.
pizza-check-attack = { $legal ->
    [yes] L’attacco era valido.
   *[no] L’attacco non era valido.
}
pizza-check-defence = { $legal ->
    [yes] Tutto valido: l’attacco è respinto.
   *[no] L’attacco era valido, ma la difesa no.
}
pizza-check-may-attack = La pizza non ha { $ingredient } nella farcitura.
pizza-check-beats = { $sum } è più di { $against }.
pizza-check-needs = Per respingerlo servono carte con somma maggiore di { $against }.
pizza-check-rule = { $ours ->
    [yes] Scelta nostra, alla voce «{ $title }»
   *[no] Regola: { $title }
}
pizza-check-decided = { $ruling }: le regole ufficiali non lo dicono, quindi ecco entrambe le letture.
pizza-check-in-force = (usata qui)
pizza-check-own-kind = Difendere da un proprio simile
pizza-check-own-kind-forbidden = Non permesso
pizza-check-own-kind-allowed = Permesso
