# The tournament of players that users wrote

tournament-players = Indica un dict che associa nomi a giocatori, oppure una cartella di file Python.
tournament-count = Un torneo ha da 2 a { $most } giocatori, e questo ne ha { $given }. In una cartella, ogni file che finisce in .py è un giocatore.
tournament-bad-name = Ogni giocatore ha bisogno di un nome tutto suo, e «{ $name }» non lo è.
tournament-seconds = Il tempo per una mossa deve essere maggiore di 0 e al massimo di { $most } secondi, non «{ $given }».
tournament-broken = Non è stato possibile avviare il processo dei giocatori.
tournament-inside = Un giocatore non può avviare un torneo. Se questo file non è un giocatore, fai cominciare il suo nome con _.
tournament-left-out = { $name } non partecipa, perché ogni giocatore deve essere un file .py nella cartella stessa.
tournament-too-big = Il suo file supera { $most } MB.
tournament-no-play = Il suo file non definisce una funzione play(view, legal, rng).
tournament-unloadable = Non è stato possibile caricarlo. { $error }
tournament-raised = Ha sollevato un errore. { $error }
tournament-no-answer = Ha restituito None, e non una delle mosse lecite.
tournament-illegal = La sua risposta non è una mossa lecita.
tournament-slow = Ha impiegato più di { $seconds } s.
tournament-crashed = Ha fatto terminare Python.
tournament-out = È escluso, perché è stato fermato in { $count } partite.
tournament-forfeits = { $name } perde a tavolino.
tournament-line = { $file }, riga { $line }: { $code }
tournament-game = { $first } contro { $second }, partita { $number }
tournament-share = Quota di partite vinte, con il suo intervallo al 95%

cli-tournament = Fa giocare tra loro i file Python di una cartella. Vengono eseguiti con i tuoi permessi, quindi leggili prima.
cli-tournament-folder = Ogni file .py al suo interno definisce play(view, legal, rng).
cli-tournament-games = Quante partite gioca ogni coppia di giocatori.
cli-tournament-seconds = Il tempo massimo per pensare a una mossa.
cli-tournament-with = Fa partecipare un giocatore del computer, come rule-of-thumb. Si può ripetere.
cli-tournament-output = Scrive le tabelle in questa cartella e, per ogni giocatore che ha fallito, la partita come studio.
cli-tournament-where = È successo nella partita { $game }, dopo la mossa { $moves }.
