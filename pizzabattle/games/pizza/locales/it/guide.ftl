## La guida alla preparazione. La croce segnala una scelta nostra.

pizzabattle-guide = PizzaBattle: si prepara per { $players }
pizzabattle-guide-goal = Farcisci le tue pizze prima che arrivino al forno, e rovina quelle del rivale. Finite le ordinazioni, vince chi ha più punti.
pizzabattle-guide-cards = { $own ->
    [yes] Le tue carte sono disegnate da noi, e possono essere impaginate diversamente.
   *[no] Queste carte sostituiscono quelle della scatola, che possono avere altri valori, ricette e grafica.
}
pizzabattle-step-deal = Distribuisci.
pizzabattle-step-deal-text = { $players ->
    [4] Formate due coppie di rivali.
   *[other] Sedete di fronte.
} Mescola le{ $own ->
    [yes] { " " }{ $cards }
   *[no] { "" }
} carte ingrediente e danne 5 a testa, coperte. Ognuno vede solo le sue.
pizzabattle-step-fridge = Riempi il frigo.
pizzabattle-step-fridge-text = Gira le altre{ $own ->
    [yes] { " " }{ $fridge }
   *[no] { "" }
} a faccia in su, in un solo mazzo{ $players ->
    [4] { " " }per tutti e quattro
   *[other] { "" }
}. Si vede solo la prima, e non si mescola mai.
pizzabattle-step-orders = Prendi un’ordinazione.
pizzabattle-step-orders-text = { $players ->
    [4] Ogni coppia mescola { $pizzas } carte pizza† sue.
   *[other] Mescola { $pizzas } carte pizza†.
} Una a caso a testa, e le altre in un mazzo a faccia in su.
pizzabattle-step-worktop = Piazzala.
pizzabattle-step-worktop-text = Va scoperta alla postazione pari ai suoi ingredienti, al massimo la 5. { $pizza } ne ha { $listed }, quindi parte dalla { $station }.
pizzabattle-step-table = Controlla il tavolo.
pizzabattle-step-table-text = { $players ->
    [4] Ogni coppia gioca la sua sfida al proprio ritmo, e aspetta solo mentre l’altra cerca nel frigo†. Cominciano i giocatori 1 e 3†.
   *[other] Le mani sono nascoste, e tutto il resto è scoperto. Le pizze avanzano sul piano da lavoro verso il forno. Comincia il giocatore 1†.
}

pizza-guide-hands = 5 a testa, coperte
pizza-guide-face-up = a faccia in su
pizza-guide-in = entra in cima
pizza-guide-out = esce dal fondo
pizza-guide-oven = forno
pizza-guide-orders = ordinazioni
pizza-guide-fridge = frigo
pizza-guide-player = Giocatore { $number }
pizza-guide-key-attack = Valore di attacco: la sua forza quando attacca, difende o elimina un ostile.
pizza-guide-key-search = Valore di ricerca: quante carte del frigo ti fa vedere.
pizza-guide-key-order = Un’ordinazione elenca i suoi ingredienti base. Hai tanti turni quanti sono, al massimo 5.

pizzabattle-speech-story = Siamo pizzaioli rivali. Ognuno lavora a un’ordinazione alla volta, che a ogni turno si avvicina al forno di una postazione, pronta o no.
pizzabattle-speech-top = Nel tuo turno fai prima le azioni, nell’ordine che vuoi. Puoi farcire la pizza con i suoi ingredienti base.
pizzabattle-speech-top-when-unlisted_topping-allowed = Nel tuo turno fai prima le azioni, nell’ordine che vuoi. Puoi farcire la pizza, ma ciò che non è un ingrediente base diventa un ostile.
pizzabattle-speech-search = Una volta per turno puoi cercare nel frigo: giochi una carta, ne guardi tante quanto il suo valore di ricerca, dalla cima o dal fondo, e ne tieni una.
pizzabattle-speech-attack = Una volta per turno puoi attaccare, con una carta. Il rivale la respinge con carte della mano che sommate valgano di più. Altrimenti resta sulla sua pizza come ostile, e tu gli prendi un ingrediente dalla pizza o una carta a caso dalla mano. Un ostile sulla tua pizza si elimina allo stesso modo: superandolo.
pizzabattle-speech-move = Poi sposti la pizza, o la inforni subito se è completa. Infine peschi fino a tre carte dal fondo del frigo, senza superare le cinque in mano.
pizzabattle-speech-move-when-draw-full = Poi sposti la pizza, o la inforni subito se è completa. Infine devi pescare tre carte dal fondo del frigo, fermandoti a cinque in mano.
pizzabattle-speech-score = In forno ogni ingrediente base vale un punto, ognuno che manca ne toglie uno, e ogni ostile due. Una pizza completa e senza ostili è perfetta: ogni copia in più vale altri due punti{ pizza-aid-staples }, e poi il totale raddoppia.
pizzabattle-speech-score-when-abundance-per-kind = In forno ogni ingrediente base vale un punto, ognuno che manca ne toglie uno, e ogni ostile due. Una pizza completa e senza ostili è perfetta: ogni ingrediente con copie in più vale altri due punti{ pizza-aid-staples }, e poi il totale raddoppia.
pizzabattle-speech-end = Le carte usate vanno in cima al frigo e prima o poi tornano: ricordale. Quando inforni e non trovi più ordinazioni, il rivale ha un ultimo turno. Vince chi ha più punti.
