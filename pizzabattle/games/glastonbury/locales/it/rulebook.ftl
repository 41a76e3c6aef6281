## Glastonbury: the rulebook's sources and sections

glastonbury-rulebook-source = Con parole nostre, da descrizioni e recensioni pubblicate di Glastonbury di Günter Burkhardt (franjos, 2013). Non ne abbiamo visto il regolamento. Questo esploratore non è ufficiale.
glastonbury-rulebook-cards = Le quantità sono pubblicate: 18 ingredienti nei valori da 1 a 4, 2 polveri e 10 incantesimi. Nomi e colori degli ingredienti, la ripartizione degli incantesimi, i 2 passi della polvere e le 12 ricette sostituiscono quelli della scatola.
glastonbury-section-basics = Le basi
glastonbury-section-spells = Gli incantesimi
glastonbury-section-sets = Le serie
glastonbury-section-more = Colore, polvere e ricette
glastonbury-section-end = La fine

## Common arguments

glastonbury-argument-pass = Non voglio nessuna di queste carte. Posso passare?
glastonbury-argument-pass-answer = No. Se nella tua fila c’è una carta, devi prenderne una.
glastonbury-argument-look = Posso guardare nel mio calderone?
glastonbury-argument-look-answer = Solo con una sbirciata. Altrimenti tutti ne vedono solo la carta in cima.
glastonbury-argument-corner = L’angolo conta come un passo?
glastonbury-argument-corner-answer = Sì. E se ti ci fermi non prendi carte, a meno di lanciare una deviazione o un richiamo.
glastonbury-argument-spell-pace = Ho preso un incantesimo. Di quanto avanzo?
glastonbury-argument-spell-pace-answer = Come prima: l’incantesimo resta accanto al calderone, e la carta in cima non cambia.
glastonbury-argument-at-once = Posso lanciare un incantesimo appena preso?
glastonbury-argument-at-once-answer = Sì, e anche gli altri che hai, dopo aver preso la tua carta.
glastonbury-argument-whom = Chi colpisce la sparizione?
glastonbury-argument-whom-answer = Tutti gli avversari. Le loro carte in cima vanno sotto il mazzo, in ordine di turno a partire da te.
glastonbury-argument-bonus = Il bonus raddoppia nel mio colore?
glastonbury-argument-bonus-answer = No. Quattro carte del tuo colore fanno 10 × 2 + 5 = 25. Una carta sola del tuo colore invece costa il doppio.
glastonbury-argument-powder = Quanto vale una polvere?
glastonbury-argument-powder-answer = Aggiunge a una serie una carta di valore 0: una coppia diventa un tris, e un tris prende il bonus. Non aiuta mai una ricetta.
glastonbury-argument-when = Il mazzo è finito. La partita è finita?
glastonbury-argument-when-answer = Non ancora. Le descrizioni non concordano: finisce quando è vuoto anche il campo, oppure appena si svuota una fila. Decidetelo prima di cominciare.

## The printed aid. A dagger marks a ruling of ours.

glastonbury-aid = Glastonbury: il turno e i punti
glastonbury-aid-turn = Il turno
glastonbury-aid-walk = 1. Cammina
glastonbury-aid-walk-text = in senso orario del numero della carta in cima, o di 2 con il calderone vuoto. Con la polvere in cima, di { $powder }†.
glastonbury-aid-take = 2. Prendi
glastonbury-aid-take-text = una carta della fila che hai davanti (è obbligatorio†) e riempi il vuoto. Un angolo non dà nulla.
glastonbury-aid-cast = 3. Lancia
glastonbury-aid-cast-text = gli incantesimi che vuoi†. Poi escono dal gioco.
glastonbury-aid-spells = Incantesimi
glastonbury-aid-detour = Deviazione:
glastonbury-aid-detour-text = su un angolo, cammina di nuovo secondo la carta in cima† e prendi.
glastonbury-aid-summon = Richiamo:
glastonbury-aid-summon-text = prendi un’altra carta, dove vuoi.
glastonbury-aid-vanish = Sparizione:
glastonbury-aid-vanish-text = la carta in cima di ogni† avversario va sotto il mazzo.
glastonbury-aid-peek = Sbirciata:
glastonbury-aid-peek-text = guarda nel tuo calderone, in qualsiasi fase†.
glastonbury-aid-sets = Alla fine, per ogni ingrediente
glastonbury-aid-single = 1 carta:
glastonbury-aid-single-text = meno il suo valore.
glastonbury-aid-pair = 2 carte:
glastonbury-aid-pair-text = niente.
glastonbury-aid-three = 3 carte:
glastonbury-aid-three-text = la loro somma.
glastonbury-aid-four = 4 carte:
glastonbury-aid-four-text = la loro somma più 5.
glastonbury-aid-more = E poi
glastonbury-aid-colour = Il tuo colore
glastonbury-aid-colour-text = vale doppio, anche in negativo, ma il bonus no.
glastonbury-aid-powder = La polvere
glastonbury-aid-powder-text = si unisce a una serie come carta di valore 0†.
glastonbury-aid-recipe = Una ricetta
glastonbury-aid-recipe-text = aggiunge i suoi punti se ne hai tutte le carte.

## The calculator

glastonbury-calculator-colour = Il tuo colore
glastonbury-calculator-cards = Clicca ogni carta del calderone
glastonbury-calculator-recipe = Ricetta { $number }
glastonbury-calculator-none = Nessuna
glastonbury-calculator-clear = Svuota

## Ciò che cambia con una scelta: KEY-when-RULING-READING prende il posto di KEY.

glastonbury-argument-when-answer-when-ending-all-cards = Non ancora. Questa partita finisce quando è vuoto anche il campo. Per alcune descrizioni basta che si svuoti una fila.
glastonbury-argument-when-answer-when-ending-empty-line = In questa partita sì, appena è vuota anche una fila. Per alcune descrizioni si continua finché è vuoto tutto il campo.
glastonbury-rule-the-end-text-when-ending-empty-line = La partita finisce quando sono vuoti il mazzo e una fila del campo. Poi si dividono i calderoni per ingrediente e si contano i punti: vince chi ne ha di più. Gli incantesimi non lanciati non valgono nulla.
