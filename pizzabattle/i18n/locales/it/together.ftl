## Playing on several devices

page-together = Giocare insieme
together-door = Gioca su più dispositivi
together-how = Da due a quattro persone possono giocare ciascuna sul proprio telefono, a casa o in classe. Questa pagina non fa entrare altri dispositivi. Su un computer dove è installato PizzaBattle, avvialo così:
together-how-then = Poi scegli lì «{ together-door }», apri un tavolo e fai inquadrare il suo codice agli altri.
together-join-title = Siediti a un tavolo
together-called = Giochi con il nome { $name }.
together-code = Il codice del tavolo
together-join = Siediti
together-open-title = Apri un tavolo
together-open = Aprilo
together-game = Gioco
together-kind = { $game } in { $players }
together-length = Durata
together-length-short = Breve
together-length-full = Intera
together-yours = Le tue partite
together-scan = Gli altri lo inquadrano, oppure digitano il codice del tavolo:
together-waiting = { $count ->
    [one] Manca un giocatore
   *[other] Mancano { $count } giocatori
}
together-free = Libero
together-computer = Computer
together-seat-computer = Fai sedere il computer
together-get-up = Lascia il tavolo
together-no-such-table = Nessun tavolo ha il codice «{ $code }». Controllalo sullo schermo di chi lo ha aperto.
together-table-full = La partita al tavolo { $code } è già cominciata e non ha posti liberi.
together-busy = Sei nel mezzo di una partita. Prima finiscila o lasciala.
together-too-many = Questa aula non può contenere altre partite. L’insegnante può iniziare una nuova classe.
together-back = Torna alla partita
together-no-advice = Quella pagina dà consigli, quindi resta chiusa fino alla fine della partita.
together-held-back = Potrai rivedere la partita quando tutti i tavoli avranno finito.
together-name-title = Come ti chiami?
together-name-text = Lo ha chiesto l’insegnante. La classe lo vedrà, e resterà con i risultati.
together-name = Nome
together-rename = Cambialo
together-name-empty = Prima scrivi il tuo nome.
together-name-taken = Qui c’è già qualcuno che si chiama { $name }. Aggiungi l’iniziale del cognome.

## At the table

tab-players = Giocatori
together-is-you = tu
together-is-away = assente
together-is-helped = gioca il computer
together-leave = Lascia la partita
together-leave-text = Il computer continua al tuo posto, e non potrai tornare. In un torneo, la partita non ti darà punti.
together-asked = Hai chiesto di ritirare la tua mossa.
together-asks = { $who } chiede di ritirare una mossa.
together-yes = Accetta
together-no = No
together-taken-back = La mossa è stata ritirata.
together-not-taken-back = La tua mossa resta.
together-absent = { $who } è assente.
together-stands-in = Ora il computer gioca al posto di { $who }.
together-other-goes-on = La tua altra partita continua. Potrai rivedere quelle del torneo quando sarà finita.
together-other-waits = È cominciato un turno del torneo. L’altra partita ti aspetta per dopo.
tournament-pairing = Turno { $number }: { $first } contro { $second }
together-replace = Fai giocare il computer
together-replaced = Il computer sta giocando per te.
together-sit-again = Riprendi il posto
served-replaced = Questa pagina è aperta in troppe schede. Toccala per continuare qui.

## The class’s tournament

page-tournament = Torneo
room-tournament = Organizza un torneo
tournament-title = Torneo
tournament-text = Chi è entrato viene abbinato, e le partite cominciano sui loro schermi. Chi resta dispari gioca contro il computer. Ogni tavolo compare poi qui, senza le carte in mano.
tournament-start = I tavoli partono da
tournament-start-own = Una distribuzione ciascuno
tournament-start-same = La stessa distribuzione
tournament-start-position = La posizione sul mio tavolo
tournament-position-text = Preparala prima in Gioca o in Analizza.
tournament-pair = Inizia il turno { $number } con { $count ->
    [one] un alunno
   *[other] { $count } alunni
}
tournament-invite = Fai entrare
tournament-real-names = Chiedi agli alunni il loro vero nome
tournament-needs-a-duel = Un turno richiede una partita a due non ancora finita, e quella sul tuo tavolo non lo è.
tournament-nobody = Non è ancora entrato nessun alunno.
tournament-round-number = Turno { $number }
tournament-playing = { $count ->
    [one] Un tavolo sta ancora giocando.
   *[other] { $count } tavoli stanno ancora giocando.
}
tournament-late = { $count ->
    [one] Fai sedere un ritardatario
   *[other] Fai sedere { $count } ritardatari
}
tournament-end = Chiudi il turno
tournament-end-text = Il computer finisce ogni partita in corso per entrambi i giocatori, e quei risultati valgono. Chi se n’è andato non vince nulla.
tournament-rename = Chiedi di nuovo il nome
tournament-rename-text = { $name } avrà un nome inventato finché non riscrive il suo. I suoi punti restano.
tournament-afresh = Nuovo torneo
tournament-afresh-text = Tutti ripartono da zero punti. Questi risultati restano nel file.
tournament-table-number = Tavolo { $number }
tournament-over = Finita
tournament-present = Presenta
tournament-all = Tutti i tavoli
tournament-replace = Fai giocare il computer per { $who }
tournament-mistake = L’errore più costoso
tournament-no-mistake = Il computer non trova errori evidenti in questo turno.
tournament-mistake-ask = Qui { $count ->
    [one] uno di voi ha
   *[other] { $count } di voi hanno
} sbagliato.
tournament-mistake-best = Questa è la scelta del computer. { $why }
tournament-mistake-played = Che cosa è stato giocato
tournament-mistake-cost = { $count ->
    [one] Uno di voi ha
   *[other] { $count } di voi hanno
} giocato così. { $why } Costa circa { $win } vittorie su cento, e { $points } nello scarto finale.
tournament-standings = Classifica
tournament-games = Partite
tournament-file = torneo
tournament-place = Posto
tournament-name = Nome
tournament-points = Punti
tournament-margin = Scarto
tournament-played = Partite
tournament-round = Turno
tournament-table = Tavolo
tournament-first = Primo posto al tavolo
tournament-second = Secondo posto al tavolo
tournament-score = Punteggio
tournament-note = Nota
tournament-helped = Il computer ha mosso per un alunno
