## I problemi di PizzaBattle. Il file di un problema contiene queste parole com’erano quando è stato creato.

theme-last-turn = Ultimo turno
theme-last-turn-text = Trova la vittoria che non dipende dalla fortuna.
theme-search = Ricerca
theme-search-text = Fruga fino alla carta che fa rendere di più la tua pizza.
theme-fridge = Frigo
theme-fridge-text = Segui una carta lungo il mazzo, e scopri chi la pesca.
theme-attack = Attacco
theme-attack-text = Scegli l’attaccante migliore, e calcolane le probabilità.
theme-defence = Difesa
theme-defence-text = Respingi un attacco senza rifornire il rivale.
theme-stack = Pila
theme-stack-text = Seppellisci ciò che serve al rivale.

pizza-goal-hold = Limita la prossima pizza del rivale a tanti punti, senza cedere
pizza-missed-held = La pizza del rivale ha fatto { $points }, e l’obiettivo era al massimo { $goal }.

pizza-puzzle-win = È l’ultimo turno. Vinci la partita, senza contare su carte che non hai visto.
pizza-puzzle-bake = Hai già attaccato. Inforna per { $points } punti in questo turno, senza contare su carte che non hai visto.
pizza-puzzle-hint-hand = Conta quanto vale ogni carta che hai in mano sulla pizza, e quanto in uno scontro.
pizza-puzzle-hint-card = Dal frigo ti serve: { $card }. Di quali carte puoi fare a meno per arrivarci?
pizza-puzzle-end = { $end ->
    [top] dall’alto
   *[bottom] dal fondo
}
pizza-puzzle-took = La carta { $number } { pizza-puzzle-end } è { $card }, alla portata di { $played } (ricerca { $sum }).
pizza-puzzle-removed = L’ostile { $enemies } si toglie con { $cards } ({ $sum } contro { $against }).
pizza-puzzle-baked = Così la pizza vale { $points }, per un totale di { $score }.

pizza-puzzle-stack = Il rivale ha ancora un turno, e ha in mano { $hand }. Impila e pesca in modo che la sua pizza non possa valere più di { $points }.
pizza-puzzle-defence = Il rivale deve infornare in questo turno, e può ancora cercare. Ha in mano { $hand }. Respingi l’attacco in modo che la sua pizza non possa valere più di { $points }.
pizza-puzzle-hint-reach = Gli serve: { $card }. Con tutta la mano cerca fino a { $reach } carte. Conta l’ordine delle tue carte, e anche quante ne peschi.
pizza-puzzle-stack-plain = Impilando le carte così come stanno avrebbe fatto { $scored }.
pizza-puzzle-defence-plain = Con la difesa più economica avrebbe fatto { $scored }.
pizza-puzzle-held = { $place ->
    [0] Così vicino alla cima non resta alcuna copia di { $card }.
   *[other] Così la prima copia di { $card } è la carta { $place } dall’alto.
}
pizza-puzzle-out-of-reach = Con tutta la mano cerca solo fino a { $reach }.
pizza-puzzle-too-dear = Può arrivarci, ma una carta usata per cercare non può né farcire né combattere. Nel caso migliore spende { $spent }, { $listed ->
    [0] e fa
   *[other] togliendo { $toppings } alla sua pizza, e fa
} solo { $scored }.

pizza-puzzle-attack = Trova il tuo attacco più difficile da respingere. Qual è la probabilità che il rivale non possa respingerlo?
pizza-puzzle-unseen = { $blanks ->
    [1] La sua carta nascosta è una
   *[other] Le sue { $blanks } carte nascoste sono prese a caso
} tra le { $count } che non hai visto, qui con il loro attacco: { $cards }.
pizza-puzzle-copies = { $count } × { $card } ({ $attack })
pizza-puzzle-hint-attack = Le mani possibili sono { $hands }. Conta quelle la cui somma non supera il tuo attacco, e ricorda che nessuna carta combatte i suoi simili.
pizza-puzzle-slip-kind = Sarebbe giusto se una carta potesse difendere dai suoi simili.
pizza-puzzle-slip-tie = Sarebbe giusto se un pareggio respingesse l’attacco. La difesa deve superarlo.
pizza-puzzle-slip-other-way = Questa è la probabilità che possa respingerlo.
pizza-puzzle-attack-with = Con { $card } la probabilità è { $chance }%.
pizza-puzzle-attack-best = Attacca con { $card } ({ $attack }). In difesa i suoi simili contano 0{ $held ->
    [0] {""}
   *[other] , e le carte che sai che ha contano { $held }
}. Le carte non viste sono quindi { $groups }. Queste mani sono troppo deboli:
pizza-puzzle-case = • { $size ->
    [1] valore
   *[other] valori
} { $values }: { $count }
pizza-puzzle-attack-lands = Mani troppo deboli: { $landing } su { $hands }, cioè { $chance }%.

pizza-puzzle-follow = La carta segnata, { $card }, è la numero { $place } { pizza-puzzle-end } del frigo. Supponi che ora succeda questo:
pizza-puzzle-step = { $step }. { $what }
pizza-puzzle-step-took = { $you ->
    [yes] Cerchi { pizza-puzzle-end } con { pizza-puzzle-cards }, e prendi la carta { $number }.
   *[no] Il rivale cerca { pizza-puzzle-end } con { pizza-puzzle-cards }, e prende la carta { $number }.
}
pizza-puzzle-step-repelled = { $you ->
    [yes] Respingi
   *[no] Il rivale respinge
} un attacco con { pizza-puzzle-cards }.
pizza-puzzle-step-removed = { $you ->
    [yes] Togli
   *[no] Il rivale toglie
} { $hostiles ->
    [1] un ostile
   *[other] { $hostiles } ostili
} con { pizza-puzzle-cards }.
pizza-puzzle-step-stacked = { $you ->
    [yes] Impili
   *[no] Il rivale impila
} una pizza sfornata di { pizza-puzzle-cards }.
pizza-puzzle-step-drew = { $you ->
    [yes] Peschi
   *[no] Il rivale pesca
} { pizza-puzzle-cards }.
pizza-puzzle-cards = { $cards ->
    [1] 1 carta
   *[other] { $cards } carte
}
pizza-puzzle-follow-top = A quel punto, quante carte deve vedere una ricerca dall’alto per arrivare a quella carta ({ $card })?
pizza-puzzle-follow-bottom = In questi passi, chi pesca quella carta ({ $card })?
pizza-puzzle-you = Tu
pizza-puzzle-rival = Il rivale
pizza-puzzle-nobody = Nessuno
pizza-puzzle-hint-top = Una carta battuta va sul frigo insieme a quelle che la battono. Una carta presa da sopra avvicina la tua.
pizza-puzzle-hint-bottom = Si pesca dal fondo. Anche una carta presa da sotto con una ricerca avvicina la tua.
pizza-puzzle-places = { $end ->
    [top] Le carte che vanno in cima la spingono giù, e ci va anche la carta battuta. Una carta presa da sopra la fa salire.
   *[bottom] Ogni carta che esce da sotto, pescata o cercata, la avvicina al fondo.
}
pizza-puzzle-place = • Passo { $step }:{ $put_on ->
    [0] {""}
   *[other] {" "}+{ $put_on }
}{ $out ->
    [0] {""}
   *[other] {" "}−{ $out }
} → { $place ->
    [0] pescata
   *[other] carta { $place }
}
pizza-puzzle-laid = { $count ->
    [one] Un modo è posare { $cards } e pescare { $drawn }.
   *[other] Un modo è posare { $cards }, in quest’ordine, e pescare { $drawn }.
}
pizza-puzzle-one-way = Un modo:
pizza-puzzle-topped = Per la pizza restano: { $cards }.
pizza-puzzle-group = { $count } di valore { $value }
pizza-puzzle-barred = Non puoi attaccare con { $cards }: l’ordinazione del rivale ha i loro simili.
pizza-puzzle-choose = C(n, k) è il numero di modi di scegliere k carte su n.
