## PizzaBattle: perché una mossa è rifiutata

pizza-no-step = { $step ->
    [search] Per finire la ricerca bisogna prendere una carta.
    [defence] Prima bisogna respingere o subire l’attacco.
    [defence-draw] Prima chi ha difeso deve pescare una carta, o rinunciarvi.
    [spoils] Prima chi ha attaccato deve prendere il bottino.
    [stack] Prima le carte della pizza infornata vanno rimesse in frigo.
    [draw] La pizza si è già mossa: resta solo da pescare.
    [over] Questa sfida è finita.
   *[actions] Non ora: prima le azioni, poi si sposta la pizza, poi si pesca.
}
pizza-no-card = { $held ->
    [0] Non c’è nessuna carta { $card } { pizza-no-card-place }.
   *[other] Servono { $wanted } × { $card }, ma se ne contano solo { $held } { pizza-no-card-place }.
}
pizza-no-card-place = { $place ->
    [toppings] sulla pizza rivale
    [rival] nella mano rivale
    [hostile] tra gli ostili della tua pizza
   *[hand] nella tua mano
}
pizza-no-unlisted = La tua pizza non prevede { $ingredient }.
pizza-no-second-search = Hai già cercato in questo turno.
pizza-no-fridge-empty = Il frigo è vuoto.
pizza-no-fridge-busy = L’altra coppia sta cercando nel frigo.
pizza-no-unseen = Hai visto le carte da 1 a { $depth }, non la carta { $number }.
pizza-no-second-attack = Hai già attaccato in questo turno.
pizza-no-many-attackers = Si attacca con 1 carta, non con { $count }.
pizza-no-target = Non c’è una pizza rivale sul piano da lavoro.
pizza-no-attack-topping = La pizza rivale ha già { $ingredient }.
pizza-no-attack-listed = La pizza rivale prevede { $ingredient }.
pizza-no-own-kind = Mai { $ingredient } contro { $ingredient }.
pizza-no-too-weak = { $sum } non è più di { $against }.
pizza-no-hand-to-steal = La mano rivale è vuota.
pizza-no-hostile = Sulla tua pizza non ci sono ostili.
pizza-no-many-hostiles = Gli ostili si eliminano 1 alla volta, non { $count }.
pizza-no-incomplete = Ancora da mettere: { $missing }.
pizza-no-stack = Indica tutte le carte della pizza ({ $count }): { $cards }.
pizza-no-draw-most = Puoi pescarne al massimo { $most }, non { $number }.
pizza-no-draw-hand = { $held } + { $number } supera il limite di { $most } carte in mano.
pizza-no-draw-fridge = Il frigo ne contiene { $most }, non { $number }.
pizza-no-draw-full = Devi pescarne { $most }, non { $number }.

pizza-move-pair = «{ $pair }:» non indica nessuna coppia. { $pairs ->
    [1] In questa partita c’è solo la coppia A.
   *[other] Le coppie sono A e B.
}
pizza-move-bare-steal = Un file deve dire quale carta è stata rubata, come in «steal olive».

## Posizioni, set di carte e distribuzioni che non si possono giocare

pizza-defect-seats = Una posizione ha 2 giocatori in 1 coppia, o 4 in 2 coppie. Questa ne ha { $players } in { $pairs }.
pizza-defect-marks = Un’indicazione di chi ha visto una carta, o di una carta fittizia, punta a una carta o a un posto che non c’è.
pizza-defect-turn = Il turno spetta al posto { $first } o { $second }, non al posto { $turn }.
pizza-defect-two-searches = Entrambe le coppie stanno cercando, ma il frigo è uno solo.
pizza-defect-hand = { $who } ha { $count } carte in mano, e il massimo è { $most }.
pizza-defect-orders-remain = { $who } ha finito, ma restano delle ordinazioni.
pizza-defect-no-pizza = { $who } ha finito, quindi non può avere postazione, farcitura né ostili.
pizza-defect-station = { $oven ->
    [yes] La pizza di { $who } è in forno, quindi la sua postazione dev’essere 0.
   *[no] La pizza di { $who } deve stare su una postazione da 1 a { $most }.
}
pizza-defect-unlisted = { $who } ha farcito con { $card }, che la { $pizza } non prevede.
pizza-defect-finished = { $who } ha finito, quindi non può essere di turno.
pizza-defect-step = Le carte sul tavolo non sono compatibili con il passo «{ $step }» del turno di { $who }.

pizza-cards-staple = Le righe di «{ $name }» non concordano sul fatto che sia un ingrediente comune.
pizza-cards-recipe = La { $pizza } deve avere almeno due ingredienti, tutti diversi.
pizza-cards-too-many = Un set può avere al massimo { $most } carte ingrediente e { $most } pizze.

pizza-deal-players = A PizzaBattle si gioca in 2 o in 4, non in { $players }.
pizza-deal-cards = Per distribuire servono { $needed } carte, e il set ne ha { $cards }.
pizza-deal-pizzas = Una partita richiede da 2 a { $most } pizze, non { $count }.
