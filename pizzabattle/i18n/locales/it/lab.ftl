# Il laboratorio delle interpretazioni

analyse-lab = Lab
analyse-door-lab = Laboratorio delle regole
analyse-door-lab-text = Scopri che cosa cambia leggendo una regola nell’altro modo, qui o in migliaia di partite.
lab-half-position = Questa posizione
lab-half-position-text = Dove il regolamento tace, abbiamo dovuto scegliere. Ecco che cosa cambierebbe con l’altra scelta.
lab-half-games = Tante partite
lab-half-games-text = Fai giocare al computer due varianti e guarda in che cosa differiscono.

lab-mover = { $you ->
    [yes] Decidi tu
   *[no] Decide { $who }
}, { $move ->
    [0] all’inizio.
   *[other] dopo la mossa { $move }.
}
lab-over = La partita è finita: possono cambiare solo i punteggi.
lab-see-board = Guardala sul tavolo
lab-now = Questa partita
lab-other = Altra lettura
lab-matters = qui conta
lab-same = Qui sono permesse le stesse mosse e i punteggi non cambiano.
lab-would-end = { $over ->
    [yes] La partita sarebbe già finita.
   *[no] La partita continuerebbe.
}
lab-same-scores = I punteggi non cambiano.
lab-impossible = Con quella lettura non si potrebbe arrivare a questa posizione.
lab-gained = { $count ->
    [one] Una mossa diventa permessa
   *[other] { $count } mosse diventano permesse
}
lab-lost = { $count ->
    [one] Una mossa diventa vietata
   *[other] { $count } mosse diventano vietate
}
lab-gained-why = In questa partita: { $reason }
lab-lost-why = Con quella lettura: { $reason }
lab-scores = Punteggi finora
lab-pending = Pizze sul piano da lavoro, se infornate ora
lab-open = Aprila così, in un nuovo capitolo
lab-chapter = { $ruling }: { $reading }

lab-setting = Variante { $number }
lab-challenger = Sfidante
lab-rival = Il suo rivale
lab-games = Partite per variante
lab-run = Simula
lab-running = In gioco
lab-results = Risultati
lab-empty = Scegli due varianti, poi premi Simula.
lab-speed = I giocatori «Buon senso» fanno migliaia di partite al secondo. Con gli altri si va molto più piano: comincia con 100 partite, o 10 per il giocatore forte.
lab-count = Variante { $number }: partite { $done } su { $games }
lab-range = { $low } … { $high }
lab-decimal-mark = ,
lab-higher = di più nella 2
lab-lower = di meno nella 2
lab-unclear = nessuna differenza netta
lab-intervals = Le linee sono intervalli al 95%. Ogni grafico ha la sua scala.
lab-caveat = { lab-intervals } I numeri valgono per questi giocatori automatici: le persone possono giocare diversamente.
lab-stale = Hai cambiato un’impostazione. Questi numeri sono ancora quelli dell’ultima simulazione: premi Simula per averne di nuovi.
lab-games-of = Partite della
lab-download = Scarica il CSV
lab-game = Partita numero
lab-replay = Rivedila
lab-game-title = Partita simulata { $number }, seme { $seed }

pizzabattle-measure-challenger_wins = Vince lo sfidante
pizzabattle-measure-challenger_lead = Vantaggio dello sfidante
pizzabattle-measure-first_wins = Vince chi inizia
pizzabattle-measure-first_lead = Vantaggio di chi inizia
pizzabattle-measure-ties = Pareggi
pizzabattle-measure-turns = Durata in turni
pizzabattle-measure-points_per_pizza = Punti per pizza
pizzabattle-measure-perfect = Pizze perfette
pizzabattle-measure-attacks = Attacchi per duello
pizzabattle-measure-attacks_land = Attacchi a segno

lab-none = Questo gioco non si può simulare.
lab-bad-number = { $what } deve essere un numero intero da { $least } a { $most }, non «{ $given }».
lab-number-games = Il numero di partite
lab-number-game = Il numero della partita
lab-number-seed = Il seme
lab-number-workers = Il numero di processi
lab-bad-players = Indica il numero di giocatori, oppure una lista con il nome di un giocatore automatico o una funzione per ogni posto.
lab-bad-move = Nella partita { $game }, la mossa { $move } di { $player } è stata rifiutata.
lab-labels = Serve un’etichetta per variante. Varianti: { $settings }; etichette: { $labels }.
lab-no-dask = Per un cluster serve Dask. Installalo con: pip install "pizzabattle[dask]"
lab-no-cluster = Impossibile raggiungere il cluster Dask «{ $cluster }»: { $fault }

cli-simulate = Gioca molte partite tra giocatori automatici e scrive una riga CSV per ciascuna.
cli-simulate-games = Quante partite.
cli-simulate-game = pizzabattle o glastonbury.
cli-simulate-no-pizzas = Questo gioco non ha pizze da scrivere.
cli-simulate-output = Scrive le partite qui, anziché sullo standard output.
cli-simulate-pizzas-output = Scrive qui anche una riga per ogni pizza.
cli-simulate-seed = Lo stesso seme dà le stesse partite, con qualsiasi numero di processi.
cli-simulate-players = Quanti giocatori rule-of-thumb, oppure per ogni posto uno tra beginner, rule-of-thumb, strong ed expert.
cli-simulate-cards = Un mazzo incluso, oppure la cartella o il file .xlsx con le tue carte.
cli-simulate-pizzas = Quante pizze, o quali.
cli-simulate-rule = Un’altra lettura di una regola, come draw=full. Si può ripetere.
cli-simulate-workers = Quanti core usare. Se non lo indichi, tutti.
cli-simulate-cluster = L’indirizzo di uno scheduler Dask su cui giocare.
cli-simulate-replay = Scrive solo la partita con questo numero, come file di studio.
cli-simulate-replay-where = --replay richiede --output, il file di studio da scrivere.
cli-simulate-same-file = Partite e pizze vanno in due file diversi.
cli-simulate-stopped = Interrotto. Le partite già scritte sono complete.
cli-simulate-heading = Partite: { $games }. Giocatori: { $players }. Con intervalli al 95%:
