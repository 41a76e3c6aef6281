## PizzaBattle: le fonti e le sezioni del regolamento

pizzabattle-rulebook-source = Riscritto a parole nostre dalle regole che gli autori di PizzaBattle pubblicano su ludodi.it. Questo esploratore non è ufficiale.
pizzabattle-rulebook-cards = Le regole ufficiali non elencano le carte. Valori, copie e ricette di questi esempi fanno le veci di quelli della scatola, che possono essere diversi.
pizzabattle-section-basics = Le basi
pizzabattle-section-fridge = Il frigo
pizzabattle-section-attack = Attaccare
pizzabattle-section-defence = Difesa e ostili
pizzabattle-section-oven = Il forno
pizzabattle-section-scoring = Il punteggio
pizzabattle-section-end = La fine, e altri modi di giocare

## Le discussioni

pizzabattle-argument-tie = Un pareggio respinge l’attacco?
pizzabattle-argument-tie-answer = No. La somma dei difensori deve superare l’attaccante: 2 + 1 non respinge un 3.
pizzabattle-argument-defend-with-toppings = Posso difendermi con la farcitura?
pizzabattle-argument-defend-with-toppings-answer = No. Per difendere, o per eliminare un ostile, valgono solo le carte in mano.
pizzabattle-argument-two-attackers = Posso attaccare con due carte, o due volte?
pizzabattle-argument-two-attackers-answer = No. Un attacco per turno, con una carta. Solo i difensori si sommano.
pizzabattle-argument-attack-with-listed = Posso attaccare con un suo ingrediente base?
pizzabattle-argument-attack-with-listed-answer = No. Le regole ufficiali lo vietano quando è già sulla pizza, e noi anche prima.
pizzabattle-argument-both-spoils = Posso sia rapire che rubare?
pizzabattle-argument-both-spoils-answer = Una cosa sola: un ingrediente a scelta dalla pizza, o una carta a caso dalla mano.
pizzabattle-argument-use-at-once = Posso usare subito una carta appena presa?
pizzabattle-argument-use-at-once-answer = Sì, se l’hai cercata, rapita o rubata. La pesca invece viene dopo le tue azioni.
pizzabattle-argument-take-nothing = Posso cercare e non prendere nulla?
pizzabattle-argument-take-nothing-answer = No. Devi prendere una, e una sola, delle carte viste, utile o no.
pizzabattle-argument-switch-end = Posso frugare dall’altro lato del frigo?
pizzabattle-argument-switch-end-answer = No. Si fruga più a fondo dal lato in cui è cominciata la ricerca.
pizzabattle-argument-two-hostiles = Posso eliminare due ostili in un colpo?
pizzabattle-argument-two-hostiles-answer = No. Vanno battuti uno alla volta, con carte diverse. Puoi farlo nello stesso turno.
pizzabattle-argument-bake-with-hostile = Posso infornare in anticipo con un ostile?
pizzabattle-argument-bake-with-hostile-answer = Sì, se ci sono tutti gli ingredienti base. Perdi 2 punti e il raddoppio.
pizzabattle-argument-wait = La pizza può aspettare un ingrediente?
pizzabattle-argument-wait-answer = No. Si sposta a ogni turno, e dalla postazione 1 entra in forno così com’è.
pizzabattle-argument-extra-mozzarella = Mozzarella e pomodoro in più danno punti?
pizzabattle-argument-extra-mozzarella-answer = No. Le altre copie in più valgono 2, e solo su una pizza perfetta.
pizzabattle-argument-double-abundance = Raddoppia anche l’abbondanza?
pizzabattle-argument-double-abundance-answer = Sì. Prima somma l’abbondanza, poi raddoppia tutto il totale.
pizzabattle-argument-must-draw = Devo pescare fino ad avere 5 carte?
pizzabattle-argument-must-draw-answer = No. Peschi quante ne vuoi: al massimo 3, e mai oltre le 5 in mano.
pizzabattle-argument-first-to-finish = Vince chi finisce per primo?
pizzabattle-argument-first-to-finish-answer = No. Il rivale ha ancora un turno e inforna a sua volta. Poi vince chi ha più punti.
pizzabattle-argument-level = Chi vince a parità di punti?
pizzabattle-argument-level-answer = Nessuno: la singola partita finisce in pareggio. Solo il campionato ha uno spareggio.
pizzabattle-argument-scoring = Come si calcola il punteggio?
pizzabattle-argument-scoring-answer = +1 per ogni ingrediente base, −1 per ognuno che manca e −2 per ogni ostile. Una pizza perfetta aggiunge l’abbondanza, e raddoppia.
pizzabattle-argument-three = Si gioca anche in tre?
pizzabattle-argument-three-answer = No. Si gioca in due, oppure in quattro a due coppie con il frigo in comune.

## Il promemoria. La croce segnala una scelta nostra.

pizzabattle-aid = PizzaBattle: il turno e i punti
pizzabattle-aid-actions = 1. Azioni, in qualsiasi ordine (o nessuna†)
pizzabattle-aid-top = Farcisci la pizza
pizzabattle-aid-top-text = con quante carte vuoi, ma solo con i suoi ingredienti base†.
pizzabattle-aid-search = Cerca nel frigo, una volta.
pizzabattle-aid-search-text = Gioca una carta e guardane tante quanto il suo valore di ricerca, dalla cima o dal fondo. Giocane altre per frugare. Prendine una; poi le carte giocate vanno in cima.
pizzabattle-aid-attack = Attacca, una volta,
pizzabattle-aid-attack-text = la pizza rivale con una sola carta.
pizzabattle-aid-remove = Elimina un ostile,
pizzabattle-aid-remove-text = uno alla volta†, con carte della mano la cui somma superi il suo attacco. Vanno tutte nel frigo.
pizzabattle-aid-attacked = Quando ti attaccano
pizzabattle-aid-repel = Respingi
pizzabattle-aid-repel-text = con carte della mano la cui somma superi l’attaccante: il pareggio non basta. Vanno tutte nel frigo, e puoi pescarne 1.
pizzabattle-aid-concede = Oppure subisci:
pizzabattle-aid-concede-text = l’attaccante resta come ostile. Il rivale rapisce un ingrediente dalla pizza, o ti ruba una carta a caso.
pizzabattle-aid-own-kind = Mai contro un simile.
pizzabattle-aid-own-kind-text = Una carta non attacca una pizza che la contiene o la prevede†, e non respinge† né elimina una sua uguale.
pizzabattle-aid-move = 2. Sposta la pizza
pizzabattle-aid-advance = Avanza
pizzabattle-aid-advance-text = di una postazione. Dalla 1 entra in forno, completa o no.
pizzabattle-aid-bake = Oppure inforna subito,
pizzabattle-aid-bake-text = se ha tutti gli ingredienti base.
pizzabattle-aid-stack = Dopo il forno,
pizzabattle-aid-stack-text = conta i punti e rimetti le carte in frigo nell’ordine che vuoi. La nuova pizza parte dalla postazione pari ai suoi ingredienti, al massimo la 5.
pizzabattle-aid-draw = 3. Pesca
pizzabattle-aid-bottom = Dal fondo del frigo:
pizzabattle-aid-bottom-text = fino a 3 carte, o meno†, e mai oltre le 5 in mano. Non si mescola mai.
pizzabattle-aid-last-turn = Ordinazioni finite?
pizzabattle-aid-last-turn-text = Il rivale ha ancora un turno, e inforna da qualsiasi postazione. Vince chi ha più punti.
pizzabattle-aid-scoring = I punti di una pizza
pizzabattle-aid-listed = +1
pizzabattle-aid-listed-text = per ogni ingrediente base presente, contato una volta†.
pizzabattle-aid-missing = −1
pizzabattle-aid-missing-text = per ogni ingrediente base mancante.
pizzabattle-aid-hostile = −2
pizzabattle-aid-hostile-text = per ogni ostile.
pizzabattle-aid-perfect = Perfetta (completa, senza ostili):
pizzabattle-aid-perfect-text = +2 per ogni copia in più†{ pizza-aid-staples }, poi raddoppia il totale.
pizza-aid-example = { $pizza }{ $own ->
    [yes] { "" }
   *[no] , ricetta nostra,
} con una carta in più ({ $spare }): perfetta{ $spoilt ->
    [yes] , e poi con un ostile
   *[no] { "" }
}.
pizza-aid-staples = { $named ->
    [none] { "" }
    [many] , tranne gli ingredienti che non danno abbondanza
   *[all] , tranne { $staples }
}

## La calcolatrice

pizza-calculator-pizza = Pizza
pizza-calculator-complete = Uno per tipo
pizza-calculator-clear = Svuota
pizza-calculator-toppings = Farcitura: un clic per ogni carta
pizza-calculator-hostiles = Ostili
pizza-calculator-find = Trova un ingrediente
pizza-calculator-no-kind = Nessun altro ingrediente corrisponde.
pizza-calculator-add-topping = { $ingredient }: aggiungi alla farcitura (ora { $count })
pizza-calculator-add-hostile = { $ingredient }: aggiungi un ostile (ora { $count })
pizza-calculator-drop = { $ingredient }: togli una carta

## Ciò che cambia con una scelta: KEY-when-RULING-READING prende il posto di KEY.

pizzabattle-argument-attack-with-listed-answer-when-listed_attack-allowed = Sì, in questa partita, finché non è sulla sua pizza. Da quel momento le regole ufficiali lo vietano.
pizzabattle-aid-own-kind-text-when-listed_attack-allowed = Una carta non attacca una pizza che la contiene (se la prevede soltanto, sì†), e non respinge† né elimina una sua uguale.
pizzabattle-argument-two-hostiles-answer-when-removal-pooled = Sì, in questa partita. La somma delle tue carte deve superare quella degli ostili.
pizzabattle-rule-one-target-when-removal-pooled = Più ostili in un colpo
pizzabattle-rule-one-target-text-when-removal-pooled = Una sola eliminazione può battere più ostili, con carte la cui somma superi la loro.
pizzabattle-aid-remove-text-when-removal-pooled = o più d’uno†, con carte della mano la cui somma superi il loro attacco. Vanno tutte nel frigo.
pizzabattle-argument-must-draw-answer-when-draw-full = Sì, in questa partita, per quanto puoi: al massimo 3 carte, e mai oltre le 5 in mano.
pizzabattle-rule-draw-limit-text-when-draw-full = Chiudi il turno pescando dal fondo del frigo tutte le carte che puoi: al massimo 3, e senza mai superare le 5 in mano. Il frigo non si mescola mai.
pizzabattle-aid-bottom-text-when-draw-full = 3 carte, o tutte quelle che puoi†, ma mai oltre le 5 in mano. Non si mescola mai.
pizzabattle-argument-extra-mozzarella-answer-when-abundance-per-kind = No. In questa partita ogni altro ingrediente con copie in più vale 2 una volta sola, e solo su una pizza perfetta.
pizzabattle-rule-score-abundance-text-when-abundance-per-kind = Su una pizza perfetta, un ingrediente base con copie in più vale 2 punti, quante che siano. Fanno eccezione pomodoro e mozzarella.
pizzabattle-aid-perfect-text-when-abundance-per-kind = +2 una volta per ogni ingrediente con copie in più†{ pizza-aid-staples }, poi raddoppia il totale.
pizzabattle-rule-unlisted-topping-when-unlisted_topping-allowed = Gli ingredienti non previsti
pizzabattle-rule-unlisted-topping-text-when-unlisted_topping-allowed = Puoi mettere sulla tua pizza qualsiasi ingrediente, ma se l’ordinazione non lo elenca diventa un ostile.
pizzabattle-aid-top-text-when-unlisted_topping-allowed = con quante carte vuoi. Se non è un ingrediente base, diventa un ostile†.
