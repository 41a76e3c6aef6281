## File, mosse e scelte rifiutati, in qualsiasi gioco

list-and = { $head } e { $last }
list-copies = { $count } × { $name }
head-and-detail = { $head }. { $detail }

what-card = le carte
what-card-set = i set di carte
what-colour = colore
what-recipe = ricetta
what-spell = incantesimo
what-game = i giochi
what-ingredient = gli ingredienti
what-move = le mosse
what-option = le opzioni
what-pizza = le pizze
what-player = i giocatori automatici
what-reading = le letture di quella interpretazione
what-ruling = le interpretazioni
what-seat = i posti

error-illegal = { $reason } (regola: { $rule })
error-unknown = Tra { $what } non c’è «{ $name }».
error-unknown-near = { error-unknown } Intendevi «{ $near }»?
error-unknown-among = { error-unknown } Puoi scegliere tra: { $known }.
error-move-form = Quella mossa si scrive «{ $form }».
error-chance-chosen = La carta la decide il caso. Chi gioca può scegliere solo «{ $move }».
error-no-decision = In questo momento non tocca a quel posto.
error-other-seat = «{ $move }» è una mossa di un altro posto.
error-other-game = Tutti i capitoli di uno studio appartengono allo stesso gioco.
error-foreign-node = Quel punto non fa parte di questo studio.
error-supposition = Un’ipotesi può ridistribuire solo le carte che non sono pubbliche.
error-supposed-state = Un’ipotesi parte da un campione di questo studio, o da uno stato del suo gioco.
error-promote-supposition = Una linea che poggia su un’ipotesi non può diventare la principale.
error-delete-start = L’inizio di un capitolo non si può eliminare.

error-unreadable = Impossibile leggere { $path }: { $cause }.
error-unwritable = Impossibile salvare { $path }: { $cause }.
error-in-use = Impossibile salvare { $path }, perché è aperto in un altro programma. Chiudilo e riprova.
error-kept-beside = Impossibile sostituire { $path }, forse perché è aperto in un altro programma. Il risultato è in { $spare }.
error-system = Il comando non è arrivato alla fine: { $cause }.
error-other-kind = { $path } esiste già e non è { $kind ->
    [page] una pagina web
    [simulation] il risultato di una simulazione
    [tournament] il risultato di un torneo
    [homework] un compito
   *[study] uno studio
}, quindi è rimasto com’era. Scegli un altro nome.
error-exists = { $path } esiste già, quindi è rimasto com’era. Scegli un altro nome.
error-other-file = Non è uno studio, ma { $kind ->
    [homework] un compito. Lo apre l’esploratore.
    [hand_in] la consegna di un alunno. Si corregge in Insegna, con il suo compito.
   *[progress] un file di progressi. Lo apre la pagina Allenati.
}
error-would-not-open = Lo studio non è stato salvato, perché il suo file non si riaprirebbe.
error-not-storable = Contiene un valore che non è né un testo né un numero.
warning-own-player = Un file non può contenere la funzione che gioca al posto { $seat }, quindi lì quel posto è del giocatore rule-of-thumb. Dopo averlo caricato, indica di nuovo players=.
error-no-fridge = Questo gioco non ha un frigo.
error-too-big = Il file supera i { $megabytes } MB, il massimo per uno studio.
error-too-many-moves = Uno studio può avere al massimo { $most } mosse.
error-too-many-positions = Uno studio può avere al massimo { $most } tra capitoli e ipotesi.
error-too-deep = Il file ha troppi livelli annidati per essere uno studio.
error-not-json = Questo non è uno studio integro: è illeggibile alla riga { $line }, colonna { $column }.
error-not-study = Questo file non è uno studio.
error-format = { $newer ->
    [yes] Il file è nel formato { $found }, di una versione più recente. Questa legge il formato { $known }: aggiornala.
   *[no] Il file è nel formato { $found }, che non esiste. Questa versione legge il formato { $known }.
}
error-key-twice = «{ $key }» compare due volte, scritto in due modi.
error-key-not-number = Ogni chiave di { $where } deve essere un numero intero.
error-key-missing = Manca «{ $key }» in { $where }.
error-wrong-type = { $where } dovrebbe essere { $wanted ->
    [int] un numero intero
    [str] un testo
    [bool] true o false
    [array] un elenco
   *[object] un gruppo di chiavi e valori
}.
error-not-among = { $where } dovrebbe essere uno di questi: { $known }.
error-below-least = { $where } dovrebbe essere almeno { $least }.
error-above-most = { $where } dovrebbe essere al massimo { $most }.
error-most-letters = { $where } { $most ->
    [0] non dovrebbe contenere testo
   *[other] dovrebbe avere al massimo { $most } caratteri
}.
error-most-entries = { $where } dovrebbe avere al massimo { $most } voci.
error-wrong-value = { $where } ha un valore non ammesso: { $fault }.
error-no-node = { $where } rimanda alla mossa { $id }, che nel file non compare prima.
error-variation = { $where } deve avere un id tutto suo, e una mossa oppure un’ipotesi.
error-in-chapter = Impossibile aprire il capitolo { $number }.
error-in-move = La mossa { $number }, «{ $move }», non si può giocare.
error-in-variation = La variante con id { $id } non si può giocare.

## Il campionato

chapter-game = Partita { $number }
chapter-play-off = Spareggio { $number }
error-not-championship = Questo studio non è un campionato.
error-game-unfinished = Finisci questa partita prima di distribuire la prossima.
error-championship-over = Il campionato ha già un vincitore.
error-championship-chapters = Le partite di un campionato devono essere capitoli diversi del file, con gli stessi giocatori.
error-bad-name = «{ $name }» non può essere il nome di una carta.
error-twice = «{ $name }» compare due volte.
error-copies = La posizione ha { $count } × { $card }, ma il set ne ha solo { $copies }.

## Un argomento sbagliato in Python

error-argument = Per «{ $name }», { $call } vuole { $wanted }, non { $given }.
error-call-form = Questi argomenti non vanno bene per { $call }. Si chiama così: { $form }.
error-not-path = { $path } non può essere il nome di un file.
argument-or = { $one } o { $other }
argument-int = un numero intero
argument-bool = True o False
argument-str = un testo
argument-mapping = un dict con un testo per ogni lingua
argument-sequence = una lista in cui ogni elemento è { $each }
argument-callable = { $count ->
    [one] una funzione di un argomento
   *[other] una funzione di { $count } argomenti
}
argument-pathlike = un percorso
argument-move = una mossa
argument-node = un nodo
argument-chapter = un capitolo
argument-study = uno studio (come quelli di pb.new_game o pb.load)
argument-state = lo stato di uno studio
argument-document = un nostro dato interno (uno studio si crea con pb.new_game o pb.load)
argument-simulation = un risultato di pb.simulate
