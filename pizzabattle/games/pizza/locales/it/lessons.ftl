## PizzaBattle: the goals and parts that a lesson can name, and why a goal was missed

pizza-goal-complete = Completare la pizza
pizza-goal-bake = Infornare per almeno tanti punti
pizza-goal-get = Procurarsi una carta
pizza-goal-find = Trovare una carta cercando nel frigo
pizza-goal-draw = Pescare almeno tante carte
pizza-goal-repel = Respingere l’attacco (e tenere una carta)
pizza-goal-land = Mettere a segno un attacco
pizza-goal-clean = Eliminare tutti gli ostili
pizza-goal-stack = Riporre una pizza cotta con una carta in cima
pizza-goal-finish = Finire con almeno tanti punti
pizza-goal-win = Vincere la partita

pizza-missed-incomplete = La pizza è andata avanti senza { $missing }.
pizza-missed-unbaked = La pizza non è arrivata in forno in tempo.
pizza-missed-points = La pizza vale { $points }, e l’obiettivo era { $goal }.
pizza-missed-card = Il turno è finito senza ottenere { $card }.
pizza-missed-taken = La ricerca è finita senza { $card }.
pizza-missed-drawn = Ne hai pescate { $count }, e l’obiettivo era { $goal }.
pizza-missed-conceded = Hai subito l’attacco, quindi l’attaccante resta sulla tua pizza.
pizza-missed-spent = L’hai respinto, ma hai speso { $card }.
pizza-missed-repelled = Il tuo attacco è stato respinto.
pizza-missed-no-attack = La pizza si è mossa prima che un attacco andasse a segno.
pizza-missed-hostile = La pizza è andata avanti con un ostile.
pizza-missed-top = In cima c’è { $card }.
pizza-missed-score = Hai finito a { $score }, e l’obiettivo era { $goal }.
pizza-missed-win = Hai finito a { $score } contro { $best }.

pizza-hint-taught = Clicca una carta per vedere che cosa può fare. Quando hai finito, muovi la pizza.

pizza-part-hand = La mano
pizza-part-ticket = L’ordinazione
pizza-part-pizza = La pizza e le sue postazioni
pizza-part-rival-ticket = L’ordinazione del rivale
pizza-part-rival-pizza = La pizza del rivale
pizza-part-rival-hand = La mano del rivale
pizza-part-hostiles = Gli ostili
pizza-part-oven = Il forno
pizza-part-decision = Il riquadro delle scelte
pizza-part-turn = Le fasi del turno
pizza-part-score = I punteggi
pizza-part-sum = Quanto varrebbe ogni pizza
pizza-part-orders = Il mazzo ordinazione
pizza-part-add = Farcire
pizza-part-search = Cercare nel frigo
pizza-part-attack = Attaccare
pizza-part-remove = Eliminare un ostile
pizza-part-advance = Avanzare
pizza-part-bake = Infornare in anticipo
pizza-part-fridge = Il frigo
pizza-part-fridge-guide = Chi sa che cosa del frigo
pizza-part-fridge-bottom = Le prossime carte da pescare
pizza-part-card = In mano: { $card }
pizza-part-place = Carta { $place } del frigo dalla cima
